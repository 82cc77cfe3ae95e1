"""The web page."""

from fastapi import APIRouter

router = APIRouter()
public_router = APIRouter()
