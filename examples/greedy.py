"""A bot is one method. Enter this one with: tiletum arena examples.greedy:Greedy random --pack standard"""

import tiletum


class Greedy:
    """Makes the move after which its own board looks best."""

    def choose(self, game: tiletum.Game) -> tiletum.Move:
        return max(game.legal_moves(), key=lambda move: worth(game, move))


def worth(game: tiletum.Game, move: tiletum.Move) -> float:
    trial = game.redealt(0)  # a copy that knows nothing hidden
    trial.play(move)
    me = trial.view()["players"][game.to_move]
    built = me["houses_built"] + me["pillars_built"]
    stock = sum(me["resources"].values()) + len(me["warehouse"])
    return float(me["vp"] + 4 * built + me["king"] + stock / 3)
