"""A Tetris bot that drops each piece unturned where it is lowest: stand_in_bot.py LOG [QUIRK...]

It keeps its own board, written from the protocol alone, so a wrong message ends in a wrong move.
"""

import json
import sys
from pathlib import Path

log, quirks = Path(sys.argv[1]).open("a", buffering=1), sys.argv[2:]  # noqa: SIM115
NORTH = {
    "I": [(-1, 0), (0, 0), (1, 0), (2, 0)],
    "O": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "T": [(-1, 0), (0, 0), (1, 0), (0, 1)],
    "J": [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    "L": [(-1, 0), (0, 0), (1, 0), (1, 1)],
    "S": [(-1, 0), (0, 0), (0, 1), (1, 1)],
    "Z": [(-1, 1), (0, 1), (0, 0), (1, 0)],
}


def say(kind, **fields):
    print(json.dumps({"type": kind, **fields}), flush=True)


def drop(board, piece):
    tops = [max((y + 1 for y in range(40) if board[y][x]), default=0) for x in range(10)]
    columns = [x for x in range(10) if all(0 <= x + dx < 10 for dx, _ in NORTH[piece])]
    y, x = min((max(tops[x + dx] - dy for dx, dy in NORTH[piece]), x) for x in columns)
    y += 5 * ("floating" in quirks)
    return {"location": {"type": piece, "orientation": "north", "x": x, "y": y}, "spin": "none"}


print("Starting up...", flush=True)
say("info", name="Stand-in", version="1", author="", features=[])
asked = 0
for line in sys.stdin:
    log.write(line)
    message = json.loads(line)
    if message["type"] == "rules":
        say("error", reason="unsupported_rules") if "fussy" in quirks else say("ready")
    elif message["type"] == "start":
        board, queue, held = message["board"], message["queue"], message["hold"]
    elif message["type"] == "new_piece":
        queue.append(message["piece"])
    elif message["type"] == "suggest":
        asked += 1
        piece = (held or queue[1]) if "holding" in quirks else queue[0]
        moves = (
            [] if "lost" in quirks else ["left"] if "garbled" in quirks else [drop(board, piece)]
        )
        say("weather", fine=True)
        say("suggestion", moves=moves, move_info={"nodes": 100 * asked})
    elif message["type"] == "play":
        place, asked = message["move"]["location"], 0
        if place["type"] != (first := queue.pop(0)):
            _, held = held or queue.pop(0), first
        for dx, dy in NORTH[place["type"]]:
            board[place["y"] + dy][place["x"] + dx] = place["type"]
        board = [row for row in board if not all(row)]
        board += [[None] * 10 for _ in range(40 - len(board))]
    elif message["type"] == "quit":
        break
