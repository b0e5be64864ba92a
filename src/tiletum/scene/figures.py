"""The sums that a player at the real table would do in their head."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tiletum.engine import scoring
from tiletum.engine.components import Pack
from tiletum.engine.phases import turned_wheel
from tiletum.engine.pieces import Data, Tile, Town
from tiletum.engine.setup import unseen_corruption
from tiletum.engine.state import Player, Site, State
from tiletum.engine.tasks import frees_pillar
from tiletum.engine.terms import (
    ACTIONS,
    CONDITIONS,
    CONTRACT_TILE,
    NONE,
    PASSES,
    RESOURCES,
    ROUNDS,
)
from tiletum.engine.warehouse import can_fulfil_more
from tiletum.scene import shapes
from tiletum.scene.components import house_rewards
from tiletum.scene.preview import king_prize
from tiletum.scene.shortcuts import lacking
from tiletum.scene.sources import sources
from tiletum.scene.warnings import ap_held
from tiletum.text import Message, msg, names, plural
from tiletum.text.counts import fair_sum
from tiletum.text.fairs import fair_icons, fair_text
from tiletum.text.rich import drawn_amounts, verbatim
from tiletum.text.tiles import reward_text


class Visits(NamedTuple):
    """The rounds whose fairs are still to come in a town, and the seats whose pieces stand there."""

    fairs: tuple[int, ...] = ()
    architects: tuple[int, ...] = ()
    merchants: tuple[int, ...] = ()


NO_VISITS = Visits()


def figures(
    state: State, players: Sequence[str], held_fairs: Sequence[list[Data]], lang: str
) -> shapes.Figures:
    """`held_fairs` are the standings of the fairs so far, as they were scored."""
    pack, seats, visits = state.pack, tuple(players), _visits(state)
    towns = list(zip(pack.towns, state.sites, strict=True))
    by_source = sources(state, held_fairs, lang)
    return {
        "players": [_player(state, player, by_source) for player in state.players],
        "sources": by_source,
        "piles": _piles(state),
        "contract_offer": [
            _contract(state, tile, ap, lang) if tile else None
            for tile, ap in zip(state.contract_offer, state.pack.contract_costs, strict=True)
        ],
        "cathedrals": {town.id: _cathedral(site, lang) for town, site in towns if site.stone != NONE},
        "towns": {
            town.id: _town(pack, town, site, seats, visits.get(town.index, NO_VISITS), lang)
            for town, site in towns
        },
        "fairs": [_fair(state, number, held_fairs, lang) for number in range(ROUNDS)],
        "king_prize": king_prize(state),
        "corruption": _corruption(state, lang),
        "next_wheel": [ACTIONS[action] for action in turned_wheel(state)] if state.round < ROUNDS else None,
        "ap": drawn_amounts(names.amounts(ap_held(state)), lang),
    }


def _piles(state: State) -> dict[str, dict[str, int]]:
    """Only a pile's order is hidden, so its tiles are sorted."""
    piles = {"bonus": state.bonus_pile, "contract": state.contract_pile, "character": state.character_pile}
    return {name: dict(Counter(sorted([tile.id for tile in pile]))) for name, pile in piles.items()}


def _player(state: State, player: Player, by_source: Sequence[shapes.VpSource]) -> shapes.PlayerFigures:
    buildings = player.buildings
    return {
        "final_vp": sum(source["vp"][player.seat] for source in by_source),
        "king": {
            "space": player.king,
            "vp": state.pack.king_space_vp(player.king),
            "rank": state.king_ranking.index(player.seat),
        },
        "next_contract": _next_contract_space(state, player),
        "locked_houses": [building.empty_rooms > 0 for building in buildings],
        "complete": [building.is_complete() for building in buildings],
        "building_actions": [None if each.action == NONE else ACTIONS[each.action] for each in buildings],
    }


def _next_contract_space(state: State, player: Player) -> shapes.ContractSpace | None:
    """None if no more contracts can be fulfilled."""
    if not can_fulfil_more(state, player, 1):
        return None
    pack, space = state.pack, len(player.contracts)
    printed = pack.contract_space_vp[space : space + 1]
    return {"vp": sum(printed), "pillar": frees_pillar(pack, space)}


def _contract(state: State, tile: Tile, ap: int, lang: str) -> shapes.ContractFigures:
    pack, player = state.pack, state.player
    if tile.kind != CONTRACT_TILE or not can_fulfil_more(state, player, 1):
        return {"ap": ap, "vp": None, "text": _price(ap).say(lang)}
    space = len(player.contracts)
    vp = scoring.contract_vp(pack, tile, space) + tile.reward.vp
    ways = [lacking(state, move) for move in pack.table.fulfil[tile.rank]]
    short = tuple(min(ways, key=lambda way: sum(way.values())).items())
    text = _contract_text(ap, vp, frees_pillar(pack, space), short, len(ways))
    return {"ap": ap, "vp": vp, "text": text.say(lang)}


@lru_cache(16)
def _price(ap: int) -> Message:
    return msg("Taking it costs {ap}.", ap=names.amount("contract", ap))


@lru_cache(2048)
def _contract_text(
    ap: int, total: int, pillar: bool, short: tuple[tuple[int, int], ...], ways: int
) -> Message:
    vp = names.amount("vp", total)
    if pillar:
        worth = msg("Fulfilled next, it scores {vp} in all and frees a pillar.", vp=vp)
    else:
        worth = msg("Fulfilled next, it scores {vp} in all.", vp=vp)
    missing = names.listed(names.amounts({RESOURCES[kind]: n for kind, n in short}))
    if not short:
        goods = msg("Nothing is missing.")
    elif ways > 1:
        goods = msg("The nearest way to pay still needs {goods}.", goods=missing)
    else:
        goods = msg("Still missing: {goods}.", goods=missing)
    return names.joined([_price(ap), worth, goods])


@lru_cache(4096)  # a site is replaced, never changed, so it can be a key
def _cathedral(site: Site, lang: str) -> shapes.CathedralFigures:
    vp = scoring.cathedral_vp(site) if site.cathedral_tiles else None
    return {"stone": site.stone, "vp": vp, "text": _cathedral_price(site).say(lang)}


def _cathedral_price(site: Site) -> Message:
    if site.closed:
        return msg("closed in this game")
    if not site.cathedral_tiles:
        return msg("no tile left")
    vp = names.amount("vp", scoring.cathedral_vp(site))
    return msg("{stone} for {vp}", stone=names.amount("stone", site.stone), vp=vp)


def _visits(state: State) -> dict[int, Visits]:
    fairs = [(number, fair.town) for number, fair in enumerate(state.fairs, 1) if number >= state.round]
    architects = [(player.seat, player.architect) for player in state.players]
    merchants = [(player.seat, player.merchant) for player in state.players]
    return {
        town: Visits(*[tuple([n for n, at in each if at == town]) for each in (fairs, architects, merchants)])
        for town in {town for _, town in fairs + architects + merchants}
    }


@lru_cache(8192)
def _town(
    pack: Pack, town: Town, site: Site, players: tuple[str, ...], visits: Visits, lang: str
) -> shapes.TownFigures:
    return {
        "free_houses": site.free_house_spaces,
        "free_pillars": site.free_pillar_spaces,
        "text": " ".join(fact.say(lang) for fact in _town_facts(pack, town, site, players, visits)),
    }


def _town_facts(
    pack: Pack, town: Town, site: Site, players: Sequence[str], visits: Visits
) -> Iterator[Message]:
    def who(seats: Sequence[int]) -> Message:
        return names.listed(verbatim(players[seat]) for seat in seats)

    if town.is_road_space:
        yield msg("A piece may stop on this road space, but there is nothing to build or take.")
    for number in visits.fairs:
        yield msg("The fair of round {n} is held here.", n=number)
    if site.houses:
        yield msg("Houses: {players}.", players=who(site.houses))
    if free := site.free_house_spaces:
        yield plural("{n} free house space.", "{n} free house spaces.", free)
        if reward := house_rewards(pack, town, len(players))[-free]:
            yield msg("The next house gives {reward}.", reward=reward_text(reward))
    if site.stone != NONE or site.closed:
        yield msg("Cathedral: {price}.", price=_cathedral_price(site))
    if site.pillars:
        yield msg("Pillars: {players}.", players=who(site.pillars))
    if site.free_pillar_spaces:
        yield plural("{n} free pillar space.", "{n} free pillar spaces.", site.free_pillar_spaces)
    if visits.architects:
        yield msg("Architects: {players}.", players=who(visits.architects))
    if visits.merchants:
        yield msg("Merchants: {players}.", players=who(visits.merchants))


def _fair(state: State, number: int, held_fairs: Sequence[list[Data]], lang: str) -> shapes.Fair:
    fair, held = state.fairs[number], number < len(held_fairs)
    counts = CONDITIONS[fair.counts]
    standings: list[Data] = held_fairs[number] if held else scoring.standings(state, fair)
    return {
        "town": state.pack.towns[fair.town].id,
        "icons": fair_icons(counts),
        "vp": fair.value,
        "text": _fair_text(state.pack, counts, fair.vp, fair.bonus).say(lang),
        "held": held,
        "players": [
            {
                "attends": each["attends"],
                "vp": each["vp"] if each["attends"] or not held else 0,
                "sum": _fair_sum(counts, fair.value, each["count"], each["vp"], lang),
            }
            for each in standings
        ],
    }


@lru_cache(1024)
def _fair_sum(counts: str, value: int, count: int, vp: int, lang: str) -> str:
    return fair_sum(counts, value, count, vp).say(lang)


@lru_cache(256)
def _fair_text(pack: Pack, counts: str, vp: int, bonus: int) -> Message:
    words = fair_text(pack, counts, vp + bonus)
    if not bonus:
        return words
    return msg("{scoring} (the tile's {vp}, and {n} for this round)", scoring=words, vp=vp, n=bonus)


def _corruption(state: State, lang: str) -> shapes.Corruption:
    unseen, face_down = unseen_corruption(state), PASSES - state.pass_number
    words = msg("All of this round's corruption is turned up.")
    if face_down:
        words = plural(
            "{n} token is still face down. It is one of these: {values}.",
            "{n} tokens are still face down. They are among these: {values}.",
            face_down,
            values=", ".join(map(str, unseen)),
        )
    return {"unseen": unseen, "face_down": face_down, "text": words.say(lang)}
