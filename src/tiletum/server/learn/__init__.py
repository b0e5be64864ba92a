"""Private routes that teach the game."""

from fastapi import APIRouter

from tiletum.server.learn import hint, lesson, review, rules

router = APIRouter(prefix="/ui")
router.include_router(rules.router)
router.include_router(lesson.router)
router.include_router(hint.router)
router.include_router(review.router)
