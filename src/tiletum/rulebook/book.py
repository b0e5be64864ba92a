"""The rule book for one pack and its options."""

import threading
from functools import cache, cached_property
from typing import TYPE_CHECKING

from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.formats.pack import base_pack, standard_pack
from tiletum.rulebook.chapters import Chapter, read_chapters
from tiletum.rulebook.edition import Edition
from tiletum.rulebook.faq import Answer, read_answers
from tiletum.rulebook.markup import plain
from tiletum.rulebook.question import check, words_of
from tiletum.text.message import LANGUAGES
from tiletum.text.names import town

if TYPE_CHECKING:
    from tiletum.rulebook.search import Search

_preparing = threading.Lock()


class Rulebook:
    def __init__(self, pack: Pack, options: Options | None = None) -> None:
        self._pack = pack
        editions = [Edition(pack, options or Options(), lang) for lang in LANGUAGES]
        self._chapters = {edition.lang: read_chapters(edition) for edition in editions}
        self._answers = {edition.lang: read_answers(edition) for edition in editions}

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
        return [self._answers[lang][place] for place in prepare_search().find(question, lang, self.towns)]

    @cached_property
    def towns(self) -> list[str]:
        """Their names in every language."""
        named = [town(self._pack, each.id) for each in self._pack.towns if not each.is_road_space]
        return sorted({name.say(lang) for name in named for lang in LANGUAGES})


def prepare_search() -> "Search":
    """Build the index, once. Every book has the same entries in the same order, so all share it."""
    with _preparing:
        return _index()


@cache
def _index() -> "Search":
    from tiletum.rulebook.search import Search  # reading a chapter needs none of its libraries

    book = Rulebook(standard_pack())
    prose = {lang: " ".join(plain(each.markdown) for each in book.chapters(lang)) for lang in LANGUAGES}
    answers = {lang: book.answers(lang) for lang in LANGUAGES}
    return Search(answers, prose, book.towns + Rulebook(base_pack()).towns)
