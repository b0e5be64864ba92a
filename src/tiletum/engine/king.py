"""The king track: markers, their ranking and corruption."""

from tiletum.engine import events
from tiletum.engine.native import i64
from tiletum.engine.state import State


def advance(state: State, spaces: i64) -> None:
    player = state.player
    origin = player.king
    player.king = min(origin + spaces, state.pack.king_end)
    if player.king > origin:
        # It goes on top of any stack, and so behind every marker on its new space or beyond.
        ranking = [seat for seat in state.king_ranking if seat != player.seat]
        ahead: i64 = 0
        for seat in ranking:
            if state.players[seat].king >= player.king:
                ahead += 1
        ranking.insert(ahead, player.seat)
        state.king_ranking = ranking
    events.king(state, origin)


def corrupt(state: State) -> None:
    value: i64 = state.corruption[state.pass_number - 1]
    for player in state.players:
        player.king = max(player.king - value, state.pack.king_start)
    events.corruption(state, value)
