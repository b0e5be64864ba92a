"""The rule book and its search, for the page."""

from functools import cache
from typing import Literal

from fastapi import APIRouter, BackgroundTasks

from tiletum.formats.pack import base_pack
from tiletum.text.rulebook import MAX_QUESTION, Answer, Rulebook
from tiletum.text.rulebook.markup import for_page

Language = Literal["en", "es"]

router = APIRouter()


@router.get("/rules/{lang}")
def rule_book(lang: Language, afterwards: BackgroundTasks) -> dict[str, object]:
    afterwards.add_task(_book().prepare_search)  # ready by the time that a question has been typed
    return _whole_book(lang)


@router.get("/rules/{lang}/search")
def search(lang: Language, q: str = "") -> list[dict[str, str]]:
    return [_shown(answer) for answer in _book().search(q, lang)]


@cache
def _book() -> Rulebook:
    return Rulebook(base_pack())


@cache
def _whole_book(lang: str) -> dict[str, object]:
    chapters = [
        {
            "id": chapter.id,
            "part": chapter.part,
            "icon": chapter.icon,
            "title": chapter.title,
            "html": for_page(chapter.markdown, lang),
        }
        for chapter in _book().chapters(lang)
    ]
    answers = [_shown(answer) for answer in _book().answers(lang)]
    return {"chapters": chapters, "answers": answers, "max_question": MAX_QUESTION}


def _shown(answer: Answer) -> dict[str, str]:
    return {"id": answer.id, "topic": answer.topic, "title": answer.title, "text": answer.text}
