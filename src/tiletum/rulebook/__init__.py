"""The rule book, its FAQ and the search over them: one source for the page and the terminal."""

from tiletum.rulebook.book import Rulebook, prepare_search
from tiletum.rulebook.chapters import Chapter
from tiletum.rulebook.faq import Answer
from tiletum.rulebook.question import MAX_QUESTION, QuestionError

__all__ = ["MAX_QUESTION", "Answer", "Chapter", "QuestionError", "Rulebook", "prepare_search"]
