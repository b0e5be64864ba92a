"""Words are kept from one scene to the next. That must never change what a scene says."""

import gc
import json
import random
from functools import lru_cache

from tiletum import Game
from tiletum.scene.figures import figures
from tiletum.scene.play import play
from tiletum.scene.trial import imagined


def told(game, lang):
    players = [f"{lang} {seat}" for seat in range(game.players)]
    return json.dumps([play(game, lang), figures(imagined(game), players, [], lang)])


def bounded_caches():
    kind = type(lru_cache(len))
    return [
        each
        for each in gc.get_objects()
        if type(each) is kind
        and each.__module__.startswith(("tiletum.scene", "tiletum.text"))
        and each.cache_parameters()["maxsize"]
    ]


def test_a_scene_is_the_same_after_other_positions_packs_and_languages_as_when_it_comes_first():
    chance, samples = random.Random(1), []
    for game in (Game(2, 1, "base"), Game(2, 1, "standard")):
        while not game.is_over:
            lang = chance.choice(["en", "es"])
            scene = told(game, lang)
            if game.move_count % 5 == 0:
                samples.append((game.copy(), lang, scene))
            game.play(chance.choice([move for move in game.legal_moves() if str(move) != "end"] or ["end"]))
    caches = bounded_caches()
    assert any(each.cache_info().hits for each in caches)
    for game, lang, scene in samples:
        for each in caches:
            each.cache_clear()
        assert told(game, lang) == scene
