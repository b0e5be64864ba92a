"""The contract action: taking tiles from the offer, and trading."""

from tiletum.engine import events, extras, warehouse
from tiletum.engine.gains import ask, gain, pay
from tiletum.engine.moves import Move
from tiletum.engine.native import i64
from tiletum.engine.pieces import Tile
from tiletum.engine.piles import refill
from tiletum.engine.refusals import NEEDS_AP, NOTHING_TO_TRADE, Refusal
from tiletum.engine.state import Player, State
from tiletum.engine.terms import CONTRACT, FIRST_TRADE, OFFER_SIZE, RESOURCE_KINDS


def take_refusal(state: State, player: Player, place: i64) -> Refusal | None:
    cost: i64 = state.pack.contract_costs[place]
    if state.ap(CONTRACT) < cost:
        return NEEDS_AP
    return warehouse.take_refusal(state, player, state.contract_offer[place])


def take(state: State, place: i64) -> None:
    extras.spend_ap(state, CONTRACT, state.pack.contract_costs[place])
    warehouse.store(state, state.contract_offer[place], "contract_offer", place)
    state.contract_offer = state.contract_offer.copy()
    state.contract_offer[place] = None


def slide_offer(state: State) -> None:
    gaps = False
    for tile in state.contract_offer:
        gaps = gaps or tile is None
    if not gaps:
        return
    offer: list[Tile | None] = [tile for tile in state.contract_offer if tile is not None]
    while len(offer) < OFFER_SIZE:
        offer.append(None)
    state.contract_pile = refill(offer, state.contract_pile)
    if state.events is not None and offer != state.contract_offer:
        events.offer(state, "contract", offer)
    state.contract_offer = offer


def trade_refusal(state: State, player: Player, given: i64) -> Refusal | None:
    if state.ap(CONTRACT) == 0:
        return NEEDS_AP
    return NOTHING_TO_TRADE if player.amount(given) == 0 else None


def trade(state: State, given: i64, got: i64) -> None:
    extras.spend_ap(state, CONTRACT, 1)
    pay(state, given, 1)
    gain(state, got, 1)
    if not state.traded:
        state.traded = True
        ask(state, FIRST_TRADE, 1)


def list_moves(state: State, player: Player, moves: list[Move]) -> None:
    pack = state.pack
    for move in pack.table.contract:
        if take_refusal(state, player, move.what) is None:
            moves.append(move)
    for given in range(RESOURCE_KINDS):
        if trade_refusal(state, player, given) is None:
            moves.extend(pack.table.trade[given])
