"""The rule book for one pack."""

import threading
from typing import TYPE_CHECKING

from tiletum.text.message import LANGUAGES
from tiletum.text.rulebook.chapters import Chapter, read_chapters
from tiletum.text.rulebook.faq import Answer, read_answers
from tiletum.text.rulebook.figures import figures
from tiletum.text.rulebook.markup import plain
from tiletum.text.rulebook.question import check, words_of

if TYPE_CHECKING:
    from tiletum.engine.components import Pack
    from tiletum.text.rulebook.search import Search


class Rulebook:
    def __init__(self, pack: "Pack") -> None:
        self._pack = pack
        self._search: Search | None = None
        self._preparing = threading.Lock()
        filling = {lang: figures(pack, lang) for lang in LANGUAGES}
        self._chapters = {lang: read_chapters(lang, filling[lang]) for lang in LANGUAGES}
        self._answers = {lang: read_answers(lang, filling[lang]) for lang in LANGUAGES}

    def chapters(self, lang: str) -> list[Chapter]:
        return list(self._chapters[lang])

    def chapter(self, name: str, lang: str) -> Chapter | None:
        """The chapter with that id, number or title, the title being in either language."""
        for place, versions in enumerate(zip(*self._chapters.values(), strict=True)):
            names = [versions[0].id, str(place + 1), *(version.title for version in versions)]
            if words_of(name) in map(words_of, names):
                return self._chapters[lang][place]
        return None

    def answers(self, lang: str) -> list[Answer]:
        """Everything that a search can return."""
        return list(self._answers[lang])

    def search(self, question: str, lang: str) -> list[Answer]:
        """Answers in `lang`, best first, to a question in either language. Raises QuestionError."""
        check(question)
        return [self._answers[lang][place] for place in self.prepare_search().find(question, lang)]

    def prepare_search(self) -> "Search":
        """Build the index, once. The first search does so if nobody has."""
        with self._preparing:
            self._search = self._search or self._index()
            return self._search

    def _index(self) -> "Search":
        from tiletum.text.rulebook.search import Search  # reading a chapter needs none of its libraries

        prose = {
            lang: " ".join(plain(chapter.markdown) for chapter in chapters)
            for lang, chapters in self._chapters.items()
        }
        towns = [town["name"] for town in self._pack.data["map"]["towns"].values()]
        return Search(self._answers, prose, towns)
