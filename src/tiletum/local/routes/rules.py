"""The rule book and its search."""

from tiletum.box.editor import OwnPack
from tiletum.engine.components import Pack
from tiletum.engine.options import Options
from tiletum.local.call import Call, Router
from tiletum.rulebook.page import book_data, search_data, table_data

route = Router()


@route("GET /ui/rules/{lang}")
@route("POST /ui/rules/{lang}")
def rule_book(call: Call) -> object:
    lang, (pack, options) = call.path["lang"], _played_with(call)
    if "table" not in call.query:
        return book_data(pack, options, lang)
    table = call.tables.get(call.query["table"])
    return book_data(pack, options, lang, table_data(pack, options, lang, table.id, table.names(lang)))


@route("GET /ui/rules/{lang}/search")
@route("POST /ui/rules/{lang}/search")
def search(call: Call) -> object:
    return search_data(*_played_with(call), call.path["lang"], call.query.get("q", ""))


def _played_with(call: Call) -> tuple[Pack, Options]:
    if "table" not in call.query:
        return OwnPack(**call.body).components(), Options()
    setup = call.tables.get(call.query["table"]).history.game.setup
    return setup.pack, setup.options
