"""Private routes that teach the game."""

from fastapi import APIRouter

from tiletum.server.learn import rules

router = APIRouter(prefix="/ui")
router.include_router(rules.router)
