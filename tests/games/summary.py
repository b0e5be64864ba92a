"""What a stored game is pinned to. Only the public API is used, so this runs against any install.

To store a game, put its record in records/ and run `python tests/games/summary.py --pin`.
A pinned result is never changed: every release must replay these games alike.
"""

import hashlib
import json
import sys
from pathlib import Path

import tiletum

RECORDS = sorted((Path(__file__).parent / "records").glob("*.json"))
RESULTS = Path(__file__).parent / "results"


def summary(path):
    record = json.loads(path.read_text(encoding="utf-8"))
    game = tiletum.Game.from_record(record | {"moves": []})
    trace = hashlib.sha256()
    for move in record["moves"]:
        game.play(move)
        trace.update(json.dumps([game.to_move, game.scores, notations(game)]).encode())
    found = {"trace": trace.hexdigest(), "legal_moves": notations(game), "view": game.view()}

    # Playing on pins what is still hidden: the piles, the corruption and the dice to come.
    while not game.is_over:
        moves = notations(game)
        game.play(moves[int(trace.hexdigest(), 16) % len(moves)])
        trace.update(json.dumps(moves).encode())
    return found | {"played_out": {"trace": trace.hexdigest(), "scores": game.scores, "winner": game.winner}}


def notations(game):
    return sorted(map(str, game.legal_moves()))


def pin(path):
    lines = (f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in summary(path).items())
    (RESULTS / path.name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    if "--pin" in sys.argv:
        for record in RECORDS:
            if not (RESULTS / record.name).exists():
                pin(record)
    else:
        print(json.dumps({record.stem: summary(record) for record in RECORDS}))
