"""What has happened, as the terminal tells it."""

from tiletum import Game
from tiletum.cli.terminal.screen import Screen
from tiletum.text import msg
from tiletum.text.board.layout import Block, panel
from tiletum.text.deeds import Events
from tiletum.text.events import beats, sentence


def story(screen: Screen, game: Game, events: Events) -> Block:
    block: Block = []
    new_turn = False
    for beat in beats(events):
        first = beat[0]
        new_turn |= first["type"] == "turn" and bool(block)
        if first["type"] == "king_phase":
            title = msg("End of round {n}", n=first["round"])
            block += [[], *panel(title.say(screen.lang), [], screen.width)]
        elif first["type"] == "final_scoring":
            block += [[], *panel(msg("Final scoring").say(screen.lang), [], screen.width)]
        elif first["type"] != "over" and (told := sentence(game.pack, beat, screen.names)):
            block += [[]] * new_turn + screen.sentence(told, indent=2)
            new_turn = False
    return block
