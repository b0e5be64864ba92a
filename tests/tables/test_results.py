"""Who won, what is rated, and the figures that follow."""

import json
import random
import secrets
from functools import partial
from operator import call

import pytest

from tiletum import Game
from tiletum.formats.pack import standard_pack
from tiletum.tables import jobs, ratings, rematch, seating, tokens
from tiletum.tables.limits import Limits
from tiletum.tables.memory import MemoryStore
from tiletum.tables.player_store import RatedGame
from tiletum.tables.players import Player, delete_table
from tiletum.tables.profile import profile, standings
from tiletum.tables.requests import NewTable
from tiletum.tables.reviews import Review
from tiletum.tables.service import Tables
from tiletum.tables.store import BOT_TURN, RATING

START = ratings.Rating()
ANA, OPEN, BOT = {"name": "Ana"}, {"open": True}, {"bot": "apprentice"}


class Club:
    """Ana hosts, and Luis takes any open seat."""

    def __init__(self):
        self.tables = Tables(MemoryStore(), Limits(coach_effort="quick"))
        self.ana, self.luis = (Player(self.tables, secrets.token_urlsafe()) for _ in range(2))

    def begin(self, *seats, **options):
        made = self.tables.create(NewTable(seats=list(seats), **{"pack": "standard"} | options))
        self.id, self.host, self.guest = made.id, made.token, None
        self.ana.arrive(made.id, made.token)
        if OPEN in seats:
            self.guest = seating.join(self.tables, made.id, made.invite, "Luis").token
            self.luis.arrive(made.id, self.guest)

    def rematch(self):
        hosted, joined = (rematch.ask(self.tables, self.id, token) for token in (self.host, self.guest))
        self.id, self.host, self.guest = hosted.id, hosted.token, joined.token
        self.ana.arrive(self.id, self.host)
        self.luis.arrive(self.id, self.guest)

    def do_jobs(self):
        for kind in (BOT_TURN, RATING):
            while due := self.tables.store.claim_jobs(kind, 1, 10**10):
                jobs.do(due[0], self.tables, call)

    def finish(self):
        chance, token = random.Random(1), tokens.joined(filter(None, (self.host, self.guest)))
        self.do_jobs()
        while (table := self.tables.get(self.id)).status == "playing":
            self.tables.play(self.id, token, table.version, [str(chance.choice(table.game().legal_moves()))])
            self.do_jobs()
        return table.game()

    def profile(self, player):
        self.do_jobs()
        return profile(self.tables, player.id, "en")

    def gain(self, player):
        return self.profile(player)["ratings"][-1]["mean"] - START.mean


@pytest.fixture
def club():
    return Club()


def test_a_player_s_figures_are_those_of_their_games(club):
    club.begin(ANA, OPEN, BOT)
    games = [club.finish()]
    club.rematch()
    games.append(club.finish())
    figures = club.profile(club.ana)
    scores = [game.scores[0] for game in games]
    assert (figures["played"], figures["won"], figures["best"]["vp"]) == (2, 0, max(scores))
    records = {each["name"] or each["bot"]: (each["won"], each["lost"]) for each in figures["records"]}
    luis = next(each for each in club.profile(club.luis)["records"] if each["name"] == "Ana")
    assert (
        records == {"Luis": (luis["lost"], luis["won"]), "apprentice": (0, 2)} and sum(records["Luis"]) == 2
    )
    assert sum(source["mine"] for source in figures["sources"]) == sum(scores) / 2
    assert (
        sum(source["winners"] for source in figures["sources"]) == sum(each.scores[2] for each in games) / 2
    )
    assert len(figures["ratings"]) == 3


def test_standings_cover_the_same_group_in_any_seats_and_no_other(club):
    club.begin(ANA, OPEN)
    first = club.finish()
    club.begin(ANA, OPEN, BOT)
    club.finish()
    club.begin(OPEN, ANA)
    last = club.finish()
    found = standings(club.tables, club.tables.get(club.id), club.guest)
    assert found["games"] == 2
    assert {row["seat"]: (row["won"], row["best"]) for row in found["rows"]} == {
        seat: (
            (last.winner == seat) + (first.winner == 1 - seat),
            max(last.scores[seat], first.scores[1 - seat]),
        )
        for seat in range(2)
    }


@pytest.mark.parametrize(
    "options",
    [
        {"pack": "base"},
        {"seed": 7},
        {"record": Game(2, 7, "standard").record()},
        {"pack": standard_pack().data | {"name": "mine"}},
    ],
)
def test_only_the_published_game_with_dice_left_to_chance_is_rated(club, options):
    club.begin(ANA, BOT, **options)
    club.finish()
    assert (club.profile(club.ana)["played"], club.gain(club.ana)) == (1, 0)


@pytest.mark.parametrize("look", ["record", "review"])
def test_a_look_ahead_unrates_a_game_only_before_its_end(club, look):
    def open_it():
        if look == "record":
            club.tables.export(club.id, club.host)
        else:
            Review.asked_for(club.tables, club.id, club.host)

    club.begin(ANA, BOT)
    open_it()
    club.finish()
    assert club.gain(club.ana) == 0
    club.begin(ANA, BOT)
    club.finish()
    open_it()
    assert club.gain(club.ana) < 0


@pytest.mark.parametrize("deed", ["resign", "close", "delete", "bot", "reissue"])
def test_leaving_or_meddling_is_a_loss(club, deed):
    club.begin(ANA, OPEN)
    at_table = club.tables, club.id, club.host
    {
        "resign": partial(seating.resign, *at_table, 0, "master"),
        "close": partial(club.tables.close, *at_table[1:]),
        "delete": partial(delete_table, *at_table),
        "bot": partial(seating.give_to_bot, *at_table, 1, "random"),
        "reissue": partial(seating.reissue, *at_table, 1, None),
    }[deed]()
    assert club.gain(club.ana) < 0 <= club.gain(club.luis)


def test_a_rating_settles_at_the_player_s_strength_and_names_the_fair_bot():
    chance, bots = random.Random(1), ratings.BOT_RATINGS
    for level in ("apprentice", "artisan", "journeyman", "master"):
        games = []
        for _ in range(150):
            rival = bots[ratings.fair_bot(ratings.ratings(games)[-1])]
            has_won = chance.random() < 1 / (1 + 10 ** ((rival - bots[level]) / 400))
            games.append(RatedGame("", "", 0, json.dumps([(rival, ratings.BOT_DOUBT, has_won)])))
        final = ratings.ratings(games)[-1]
        assert abs(final.mean - bots[level]) < 2 * final.doubt < 250
        assert ratings.fair_bot(final) == level
