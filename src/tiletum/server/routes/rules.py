"""The rule book and its search, for the page: with the figures of a `table`, or of a pack that is posted."""

from typing import Annotated

from fastapi import APIRouter, BackgroundTasks, Depends

from tiletum.box.editor import OwnPack
from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.formats.pack import standard_pack
from tiletum.rulebook import prepare_search
from tiletum.rulebook.page import book_data, search_data, table_data
from tiletum.server.language import Language
from tiletum.server.routes.deps import TablesDep
from tiletum.tables.table import Table

router = APIRouter()


def _table(tables: TablesDep, table: str | None = None) -> Table | None:
    return None if table is None else tables.get(table)


OptionalTable = Annotated[Table | None, Depends(_table)]


@router.get("/rules/{lang}")
def rule_book(lang: Language, found: OptionalTable, afterwards: BackgroundTasks) -> object:
    afterwards.add_task(prepare_search)  # ready by the time that a question has been typed
    pack, options = _played_with(found)
    if found is None:
        return book_data(pack, options, lang)
    return book_data(pack, options, lang, table_data(pack, options, lang, found.id, found.names(lang)))


@router.get("/rules/{lang}/search")
def search(lang: Language, found: OptionalTable, q: str = "") -> object:
    return search_data(*_played_with(found), lang, q)


@router.post("/rules/{lang}")
def own_rule_book(lang: Language, own: OwnPack, afterwards: BackgroundTasks) -> object:
    afterwards.add_task(prepare_search)
    return book_data(own.components(), Options(), lang)


@router.post("/rules/{lang}/search")
def own_search(lang: Language, own: OwnPack, q: str = "") -> object:
    return search_data(own.components(), Options(), lang, q)


def _played_with(table: Table | None) -> tuple[Pack, Options]:
    if table is None:
        return standard_pack(), Options()
    setup = table.history.game.setup
    return setup.pack, setup.options
