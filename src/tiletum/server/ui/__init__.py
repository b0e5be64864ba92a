"""The private routes that only the page uses: its words, and each position ready to draw."""

from fastapi import APIRouter

from tiletum.server.ui import messages, scene

router = APIRouter(prefix="/ui", include_in_schema=False)
router.include_router(messages.router)
router.include_router(scene.router)
