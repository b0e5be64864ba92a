"""The player's games and figures."""

from tiletum.local.call import Call, Router
from tiletum.tables import listing, own_box, players
from tiletum.tables.profile import profile, standings

route = Router()


@route("POST /ui/me/games")
def games(call: Call) -> object:
    return listing.games(call.tables, call.player)


@route("POST /ui/me/tables/{id}/hide")
def hide(call: Call) -> None:
    call.player.hide(call.id, call.body["hidden"])


@route("POST /ui/tables/{id}/delete")
def delete(call: Call) -> None:
    players.delete_table(call.tables, call.id, call.token)


@route("GET /ui/tables/{id}/standings")
def table_standings(call: Call) -> object:
    return standings(call.tables, call.table, call.token)


@route("POST /ui/me/profile")
def own_profile(call: Call) -> object:
    return profile(call.tables, call.player.id, call.lang)


@route("POST /ui/me/box")
def my_box(call: Call) -> object:
    return own_box.own_box(call.tables.store.players, call.player.id, call.lang)


@route("POST /ui/me/box/use")
def use_box(call: Call) -> None:
    own_box.use_box(call.tables.store.players, call.player.id, call.body["in_use"])


@route("POST /ui/me/pad/{id}/remove")
def remove_pad_game(call: Call) -> None:
    call.tables.store.players.remove_pad_game(call.player.id, call.id)


@route("POST /ui/me/forget")
def forget(call: Call) -> None:
    for key in list(call.records.texts):  # all of it is theirs
        call.records.delete(key)
