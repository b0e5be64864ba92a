"""A pack's data as a TOML file for people to read, with comments in their language."""

import textwrap
from typing import Any

import tomlkit
from tomlkit.items import Item, Table

from tiletum.engine.pieces import Data
from tiletum.formats.pack_faults import Place
from tiletum.formats.pack_versions import matches
from tiletum.text import msg

WIDTH = 108
IN_A_LINE: dict[type, int] = {str: 5, list: 2, dict: 1}  # ids, roads, tiles
HEADING = msg(
    "The components of a game of Tiletum. Open this file under My box to change it, or edit it as text "
    "and run: tiletum pack check FILE"
)
# The tables that get a [heading]. All that lies deeper is written in one line.
SECTIONS = ("*", "map.towns", "map.towns.*", "tiles.*", "piles.*")
COMMENTS = {
    "format": msg("The version of this file format, which also picks the rules. Leave it as it is."),
    "start.gold": msg("By place in the turn order."),
    "dice.drawn": msg("For 2, 3 and 4 players."),
    "scoring.even_start": msg("For the option Even start: extra VP by place, for 2, 3 and 4 players."),
    "scoring.buildings": msg("The VP for 0 to 6 complete buildings."),
    "king.vp": msg("The VP of each space, from first_space up."),
    "king.corruption": msg("The value of each corruption token."),
    "king.last_vp": msg("The VP for the leader in round 4, which has no tile."),
    "player_board.houses": msg("The houses and pillars in supply at the start."),
    "player_board.contract_spaces": msg("In the order filled: the VP, and whether it frees a pillar."),
    "player_board.buildings": msg("The rooms, and the food cost and reward of the crest space."),
    "fairs.bonus": msg("Added to the fair tile's VP in each round."),
    "map.cathedral_costs": msg("One of these cost tiles is drawn for each cathedral."),
    "map.roads": msg("Each joins two towns or road spaces, both ways."),
    "map.towns": msg(
        "at: where it is drawn, from 0 to 100 eastward and southward. tile, players and pillars: the fewest "
        "players with which each space is in play. cathedral: the VP of its tiles. road: it is a road space."
    ),
    "tiles.contracts": msg("In a cost, same is that many of any one resource."),
    "tiles.helpers": msg("The reward of each. An action's name gives AP in it; any, resources of choice."),
    "piles.contract_costs": msg("The AP for places 1 to 5 of the contract offer."),
    "piles.bonus": msg("One entry for each tile. from_3 and from_4 join with that many players or more."),
}


def pack_text(data: Data, lang: str) -> str:
    document = tomlkit.document()
    _comment(document, HEADING.say(lang))
    document.add(tomlkit.nl())
    _fill(document, data, (), lang)
    return tomlkit.dumps(document)


def _fill(table: Table | tomlkit.TOMLDocument, data: Data, path: Place, lang: str) -> None:
    def is_section(key: str) -> bool:
        return isinstance(data[key], dict) and any(matches((*path, key), each) for each in SECTIONS)

    for key in sorted(data, key=is_section):  # a key after a heading would belong to that heading
        place = (*path, key)
        comment = COMMENTS.get(".".join(map(str, place)))
        section = tomlkit.table(is_super_table=False) if is_section(key) else None
        if comment:
            _comment(table if section is None else section, comment.say(lang))
        if section is not None:
            _fill(section, data[key], place, lang)
        table.add(key, _wrapped(data[key]) if section is None else section)


def _comment(table: Table | tomlkit.TOMLDocument, text: str) -> None:
    for line in textwrap.wrap(text, WIDTH):
        table.add(tomlkit.comment(line))


def _wrapped(value: Any) -> Item:
    whole = _inline(value)
    is_short = len(whole.as_string()) < WIDTH - 20  # which leaves room for its key
    if not isinstance(value, list) or is_short or any(isinstance(each, int) for each in value):
        return whole
    in_a_line = IN_A_LINE[type(value[0])]
    lines = tomlkit.array()
    for first in range(0, len(value), in_a_line):
        lines.add_line(*map(_inline, value[first : first + in_a_line]), indent="  ")
    lines.add_line(indent="")
    return lines


def _inline(value: Any) -> Item:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        entries = tomlkit.array()
        entries.extend(map(_inline, value))
        return entries
    written: Item = tomlkit.item(value)
    return written
