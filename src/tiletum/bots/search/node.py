"""A position part-way through a turn, with the moves that led to it."""

from typing import Final

from tiletum.engine import rules, verbs
from tiletum.engine.moves import Move
from tiletum.engine.native import i64, mypyc_attr
from tiletum.engine.state import State
from tiletum.engine.terms import NONE

# Masked at every step, so that compiled arithmetic, which wraps, agrees with Python's, which does not.
MASK: Final = (1 << 60) - 1
MIXER: Final = 0x1E3779B97F4A7C15


class MoveChain:
    def __init__(self, previous: "MoveChain | None", move: Move) -> None:
        self.previous = previous
        self.move = move


@mypyc_attr(acyclic=True)
class Node:
    def __init__(self, state: State, chain: MoveChain | None, moves_hash: i64, branch: i64) -> None:
        self.state = state
        self.chain = chain
        self.moves_hash = moves_hash  # a hash of the moves with lasting effects, whatever their order
        self.branch = branch  # the die that it took, or failing that its first step
        self.value = 0.0  # the final score expected if the turn ended here
        self.promise = 0.0  # and with a guess at what its AP and open choice will add

    def child(self) -> "Node":
        return Node(self.state.fork(), self.chain, self.moves_hash, self.branch)

    def play(self, move: Move) -> None:
        verb, player = move.verb, self.state.player
        if verb == verbs.PILLAR or verb == verbs.TAKE_ARCHITECT:
            self._note(move.index, player.architect)
        elif verb == verbs.HOUSE or verb == verbs.TAKE_MERCHANT:
            self._note(move.index, player.merchant)
        elif not _changes_only_counters(verb):
            self._note(move.index, NONE)
        if verb == verbs.DIE:
            self.branch = move.index
        self.chain = MoveChain(self.chain, move)
        rules.apply(self.state, move)

    def _note(self, index: i64, town: i64) -> None:
        self.moves_hash = (self.moves_hash + _mixed(_mixed(index + 1, town + 2), 0)) & MASK

    def key(self) -> i64:
        """Equal for positions reached by the same moves in another order."""
        state, player = self.state, self.state.player
        goods = player.gold | player.food << 10 | player.wool << 20 | player.stone << 30 | player.iron << 40
        ap = state.architect_ap | state.merchant_ap << 8 | state.character_ap << 16 | state.contract_ap << 24
        turn = ap | (state.choice + 1) << 32 | state.choice_amount << 36 | (state.action + 1) << 46
        pieces = player.architect | player.merchant << 10 | (player.king & 1023) << 20 | player.vp << 31
        key = _mixed(_mixed(_mixed(self.moves_hash, goods), turn), pieces | (1 << 30 if state.traded else 0))
        extra = state.extra
        while extra is not None:
            left = extra.ap | extra.steps << 12 | extra.placements << 24
            key = _mixed(key, left | (extra.action + 1) << 36 | (1 << 40 if extra.must_spend else 0))
            extra = extra.waiting
        return key

    def can_end(self) -> bool:
        return self.state.die_value != 0 and self.state.choice == NONE and self.state.extra is None

    def moves(self) -> list[Move]:
        moves: list[Move] = []
        chain = self.chain
        while chain is not None:
            moves.append(chain.move)
            chain = chain.previous
        moves.reverse()
        return moves


def _changes_only_counters(verb: i64) -> bool:
    """All that these change is in the counters that `key` reads."""
    return (
        verb == verbs.WALK_ARCHITECT
        or verb == verbs.WALK_MERCHANT
        or verb == verbs.TRADE
        or verb == verbs.BUY
        or verb == verbs.CHOOSE_RESOURCE
        or verb == verbs.DONE
    )


def _mixed(code: i64, value: i64) -> i64:
    code = ((code ^ value) * MIXER) & MASK
    return code ^ code >> 29
