"""Short games for the coach to review."""

from tiletum import Game, bots

OLD_LESSON_SEED = 4956628  # of the guided tables that were made with `base`, under rules 1
WASTED = 2  # the place, in `with_wasted_turn`, of the turn that is thrown away


def play_turn(game, bot="apprentice"):
    player, seat = bots.create(bot, game.move_count), game.to_move
    while game.to_move == seat:
        game.play(move := player.choose(game))
        if str(move) == "end":
            break


def waste_turn(game):
    """Take the die with most AP, leave its tile, and spend nothing."""
    dice = [
        move for move in game.legal_moves() if len(str(move).split()) == 3 and str(move).startswith("die")
    ]
    actions = {place["value"]: place["action"] for place in game.view()["wheel"]}
    idle = [move for move in dice if actions[int(str(move)[-1])] not in ("king", "joker")]
    game.play(min(idle, key=lambda move: str(move)[-1]))
    if game.view()["turn"]["choice"]:
        game.play("skip")
    game.play("end")


def with_wasted_turn(turns=4, **options):
    game = Game(2, seed=7, pack="standard", **options)
    for turn in range(turns):
        waste_turn(game) if turn == WASTED else play_turn(game)
    return game
