"""The LangGraph Agent Server API."""

from fastapi import APIRouter

router = APIRouter()
