"""Tiles and rewards in words, made from the pack's data so that any pack reads well."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final

from tiletum.engine.terms import TILE_KINDS
from tiletum.text.message import Message, msg
from tiletum.text.names import AMOUNTS, action, amounts, listed
from tiletum.text.rich import Token

if TYPE_CHECKING:
    from tiletum.engine.components import Pack

# What the characters of each action are called, whatever the pack.
TRADES: Final = {
    "architect": msg("mason"),
    "merchant": msg("trader"),
    "character": msg("host"),
    "contract": msg("notary"),
    "king": msg("courtier"),
}


def tile_kind(pack: "Pack", tile: str) -> str:
    return TILE_KINDS[pack.tile_by_id[tile].kind]


def tile_data(pack: "Pack", tile: str) -> Mapping[str, Any]:
    """A tile's `cost`, `reward` and `action`, as far as it has them."""
    tiles = pack.data["tiles"]
    match tile_kind(pack, tile):
        case "contract":
            contract = tiles["contracts"][tile]
            reward = contract.get("reward", {})
            return {"cost": contract["cost"], "reward": reward | {"vp": contract["vp"] + reward.get("vp", 0)}}
        case "helper":
            return {"reward": tiles["helpers"][tile]}
        case "character":
            return dict(tiles["characters"][tile])
    return {}


@lru_cache(2048)
def tile_name(pack: "Pack", tile: str) -> Token:
    """A name that follows "the": "lion crest", "contract for 2 wool"."""
    data = tile_data(pack, tile)
    match tile_kind(pack, tile):
        case "contract":
            words = msg("contract for {cost}", cost=listed(amounts(data["cost"])))
        case "helper":
            words = msg("helper ({reward})", reward=reward_text(data["reward"]))
        case "character":
            words = msg(
                "{trade} ({reward})", trade=TRADES[data["action"]], reward=reward_text(data["reward"])
            )
        case "crest":
            # The catalogue knows the built-in packs' charges; any other is shown as its pack spells it.
            charge = Message(tile.replace("-", " "), {}, context="crest")
            words = msg("{charge} crest", charge=charge)
        case kind:
            raise ValueError(f"no name for a {kind} tile")
    return Token(words, tile=tile)


def tile_text(pack: "Pack", tile: str) -> Message:
    """What the tile does, in whole sentences."""
    data = tile_data(pack, tile)
    reward = reward_text(data.get("reward", {}))
    match tile_kind(pack, tile):
        case "contract":
            cost = listed(amounts(data["cost"]))
            if data["reward"].keys() == {"vp"}:
                return msg("Pay {cost} to score {reward}.", cost=cost, reward=reward)
            return msg("Pay {cost} to gain {reward}.", cost=cost, reward=reward)
        case "character":
            return msg(
                "A character of the {action} action. Lodge it to gain {reward}.",
                reward=reward,
                action=action(data["action"]),
            )
        case "helper" if data["reward"].get("recolour"):
            return msg("Use it before taking the die, which then pays a resource of your choice.")
        case "helper" if data["reward"].get("boost"):
            return msg("Use it after taking the die to gain {reward}.", reward=reward)
        case "helper":
            return msg("Use it once to gain {reward}.", reward=reward)
        case "crest":
            return msg("Pay a building's food to place it there and gain that building's reward.")
    raise ValueError(f"no text for the tile {tile}")


def reward_text(reward: Mapping[str, Any]) -> Message:
    """Words that follow "gain": "3 gold and 2 VP", "a house in any town"."""
    return listed(effects(reward))


def effects(reward: Mapping[str, Any]) -> list[Token]:
    special = [_special(kind, value) for kind, value in reward.items() if value and kind not in AMOUNTS]
    return amounts(reward) + special


def _special(kind: str, value: Any) -> Token:
    match kind, value:
        case "recolour", _:
            icon, words = "recolour", msg("a change of the die's resource")
        case "repeat", "all":
            icon, words = "repeat-all", msg("the rewards of all your lodged characters again")
        case "repeat", _:
            icon, words = "repeat", msg("the rewards of one building's characters again")
        case "jump", piece:
            icon, words = f"jump-{piece}", msg("a jump of your {piece} to any town", piece=action(piece))
        case "house", _:
            icon, words = "house", msg("a house in any town")
        case "pillar", _:
            icon, words = "pillar", msg("a pillar at any cathedral")
        case _:
            raise ValueError(f"no words for the effect {kind}")
    return Token(words, icon=icon, n=None)
