"""Readiness and metrics."""

from fastapi import APIRouter

router = APIRouter()
public_router = APIRouter()
