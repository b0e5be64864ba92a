"""Setting a real table up: what to do, and the parts that are left to chance."""

from tiletum.engine.components import Pack
from tiletum.engine.options import Setup
from tiletum.engine.pieces import MOST_PLAYERS
from tiletum.engine.setup import new_state
from tiletum.engine.state import State
from tiletum.engine.terms import ACTIONS, FACES, OFFER_SIZE, PASSES, RESOURCES, ROUNDS
from tiletum.pad import shapes
from tiletum.scene.printed import cost_tile, printed
from tiletum.text import Message, msg, names
from tiletum.text.counts import counted


def setup(pack: Pack, players: int, seed: int | None, lang: str) -> shapes.PadSetup:
    """With a seed, the lots are those of the engine's game of that seed."""
    state = new_state(Setup(pack, players, seed or 0), None)
    return {
        "printed": printed(pack, players, lang),
        "tasks": [{"icon": icon, "text": text.say(lang)} for icon, text in _tasks(state).items()],
        "gold": pack.start_gold[:players],
        "clean_up": [[line.say(lang) for line in _clean_up(number)] for number in range(1, ROUNDS)],
        "lots": None if seed is None else _lots(state),
    }


def _lots(state: State) -> shapes.Lots:
    pack = state.pack
    return {
        "wheel": [ACTIONS[action] for action in state.wheel],
        "fairs": [
            {"town": pack.towns[fair.town].id, "tile": pack.fair_tiles.index((fair.counts, fair.vp))}
            for fair in state.fairs
        ],
        "cost_tiles": {
            town.id: cost_tile(site.stone, site.stone_vp)
            for town, site in zip(pack.towns, state.sites, strict=True)
            if town.pillar_spaces[len(state.players)]
        },
        "turn_order": state.turn_order,
    }


def _tasks(state: State) -> dict[str, Message]:
    """By icon."""
    pack, players = state.pack, len(state.players)
    start = names.town(pack, pack.towns[pack.start_town].id)
    goods = names.listed(names.amounts(dict(zip(RESOURCES, pack.start_goods.amounts, strict=True))))
    spare = msg("Put away the tiles marked for more than {n} players.", n=players)
    return {
        **({"warehouse": spare} if players < MOST_PLAYERS else {}),
        "joker": msg("Deal the six actions round the wheel, one to each die value."),
        "tile": msg(
            "Shuffle the bonus tiles. Lay {wheel} at the wheel, 1 by the king track and {map} on the map.",
            wheel=FACES,
            map=sum(town.tile_from <= players for town in pack.towns),
        ),
        "contract": msg("Shuffle the contracts and the characters, and turn up {n} of each.", n=OFFER_SIZE),
        "cathedral": msg(
            "Deal a cost tile to each cathedral shown, and stack its own tiles, highest on top."
        ),
        "fair": msg(
            "Draw a fair tile for each round, and towns for all but the first, in {town}.", town=start
        ),
        "corruption": msg("Lay {n} corruption tokens face down.", n=PASSES),
        "building": msg(
            "Each player puts a house on each building with rooms, and a pillar on each contract space that "
            "shows one. Their supply is {supply}.",
            supply=names.listed(
                [counted("houses", pack.start_houses), counted("pillars", pack.start_pillars)]
            ),
        ),
        "merchant": msg(
            "Each puts their merchant, their architect and a house in {town}, and starts on {vp}.",
            town=start,
            vp=names.amount("vp", pack.start_vp),
        ),
        "king": msg("Draw the first player. Stack the markers on space 0 of the king track, theirs lowest."),
        "gold": msg("Each takes {goods}, and gold by turn order.", goods=goods),
        "die": msg(
            "Put {each} dice of each colour in the bag. Draw {n}, roll them and sort them round the wheel.",
            each=players,
            n=pack.dice_drawn[players],
        ),
    }


def _clean_up(number: int) -> list[Message]:
    refill = msg("Refill the empty tile spaces of the wheel and the king track, but not of the map.")
    if number == ROUNDS - 1:
        refill = msg(
            "Refill the empty tile spaces of the wheel. The king track gets no tile for the last round."
        )
    return [
        msg("King markers below 0 return to 0."),
        refill,
        msg(
            "Shuffle all the corruption tokens and lay {n} face down. Put all the dice in the bag.", n=PASSES
        ),
        msg("Turn the wheel: each action moves to the next lower die value, and from 1 to 6."),
    ]
