"""What the player to move can do, as the page wants it."""

from functools import lru_cache
from itertools import takewhile

from tiletum.engine import verbs
from tiletum.engine.choices import answering_verb
from tiletum.engine.moves import Move
from tiletum.engine.operands import described
from tiletum.engine.state import State
from tiletum.engine.targets import tile_of
from tiletum.engine.terms import ANY_RESOURCE, KING_PHASE, NONE
from tiletum.game import Game
from tiletum.scene import shapes
from tiletum.scene.offers import Offer, Reason, Spot, ending, offer, spot
from tiletum.scene.prompt import prompt, tips
from tiletum.scene.spots import spots
from tiletum.scene.trial import imagined
from tiletum.text.moves import move_group
from tiletum.text.rich import capital, drawn_amounts, parts
from tiletum.view import CHOICE_KINDS


def play(game: Game, lang: str) -> shapes.Play:
    state, legal = imagined(game), game.legal_moves()
    on_table = {key: _spot(each, lang) for key, each in spots(state).items()}
    known = {
        each["moves"][-1]: each
        for found in on_table.values()
        for each in found["offers"]
        if len(each["moves"]) == 1
    }
    offers = {move: known.get(str(move)) or _offer(offer(state, [move]), lang) for move in legal}
    return {
        "seat": state.player.seat,
        "prompt": parts(prompt(game), lang),
        "tips": [tip.say(lang) for tip in tips(game)],
        "made": made(game),
        "can_undo": game.can_undo,
        "choice": _choice(state, offers),
        "end": _spot(ending(state), lang),
        "finish": None if state.extra is None else _spot(spot(state, state.pack.table.done), lang),
        "all": [
            {
                "move": str(move),
                "group": move_group(move).say(lang),
                "ends_turn": move.verb == verbs.END,
                "label": each["label"],
                "warning": each["warning"],
                "final": each["final"],
            }
            for move, each in offers.items()
        ],
        "spots": on_table,
    }


def made(game: Game) -> list[str]:
    """The moves since a turn last ended, by which the page follows a plan."""
    return [str(move) for move in takewhile(lambda move: move.verb != verbs.END, reversed(game.moves))][::-1]


def _choice(state: State, offers: dict[Move, shapes.Offer]) -> shapes.Choice | None:
    if state.phase != KING_PHASE and state.choice == NONE:
        return None
    kind = "king-tile" if state.phase == KING_PHASE else CHOICE_KINDS[answering_verb(state.choice)]
    options: list[shapes.Option] = []
    for move, each in offers.items():
        if move.verb != verbs.SKIP:
            tile = tile_of(state, move)
            answer = tile.id if tile else str(described(state.pack, move)[kind])
            options.append(
                {"id": answer, "icon": answer if kind in ("resource", "action") else None, "offer": each}
            )
    return {
        "kind": kind,
        "count": state.choice_amount if state.choice == ANY_RESOURCE else 1,
        "options": options,
        "skip": offers.get(state.pack.table.skip),
    }


def _spot(found: Spot, lang: str) -> shapes.Spot:
    if found.reason is not None:
        return _blocked(found.reason, lang)
    told: shapes.Spot = {"offers": [_offer(each, lang) for each in found.offers], "reason": None}
    if found.too_dear:
        told["too_dear"] = list(found.too_dear)
    return told


@lru_cache(4096)
def _blocked(reason: Reason, lang: str) -> shapes.Spot:
    return {"offers": [], "reason": {"text": capital(reason.text.say(lang)), "rule": reason.rule}}


def _offer(found: Offer, lang: str) -> shapes.Offer:
    preview = found.preview
    return {
        "moves": [str(move) for move in found.moves],
        "label": found.label.say(lang),
        "brief": found.brief.say(lang) if found.brief else None,
        "cost": drawn_amounts(preview.cost, lang),
        "gain": drawn_amounts(preview.gain, lang),
        "notes": [note.say(lang) for note in preview.notes],
        "warning": found.warning.say(lang) if found.warning else None,
        "final": found.final,
        **found.details,
    }
