"""A finished game: the ranking, and the scores after each turn."""

from tiletum.engine.terms import FROM_START
from tiletum.game import Game
from tiletum.scene import shapes


def result(game: Game) -> shapes.Result:
    scores = game.scores
    return {
        "ranking": ranking(game),
        "scores": scores,
        "tie": len(set(scores)) < len(scores),
        "chart": _chart(game),
    }


def ranking(game: Game) -> list[int]:
    scores = game.scores
    return sorted(game.state.king_ranking, key=lambda seat: -scores[seat])  # stable: the king breaks ties


def _chart(game: Game) -> list[shapes.ChartPoint]:
    """The start, each turn, each round's King and Fair phases, and final scoring."""
    scores = [player.vp_by_source[FROM_START] for player in game.state.players]
    points: list[shapes.ChartPoint] = []
    number: int | None = 1
    for event in game.events:
        if event["type"] == "scored":
            scores[event["seat"]] = event["total"]
        elif event["type"] in ("turn", "king_phase", "final_scoring", "over"):
            points.append({"round": number, "scores": scores.copy()})
            number = event.get("round")
    return points
