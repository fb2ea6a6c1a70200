"""A Gomocup engine that takes the first free cell: stand_in_brain.py LOG [QUIRK...]"""

import os
import sys
import time
from pathlib import Path

log, quirks = Path(sys.argv[1]).open("a", buffering=1), sys.argv[2:]  # noqa: SIM115
print("pid", os.getpid(), file=log)
taken, width, deaf = set(), 0, []


def say(text):
    os.write(1, text.encode() + (b"\r" if "cr" in quirks else b"\r\n"))


def heard():
    for line in sys.stdin:
        print(line.strip(), file=log)
        if deaf:
            deaf.pop()
        else:
            yield line.strip()


def move():
    cell = next(f"{x},{y}" for y in range(width) for x in range(width) if f"{x},{y}" not in taken)
    if "chatty" in quirks:
        say("MESSAGE depth 8")
        say("MESSAGE depth 9")
        for _ in range(2000):
            say("DEBUG " + "x" * 100)
            print("y" * 100, file=sys.stderr)
    if "hang" in quirks:
        say("MESSAGE thinking hard")
        time.sleep(999)
    if "exit" in quirks:
        sys.exit("out of ideas")
    if "suggest" in quirks:
        say(f"SUGGEST {cell}")
        cell = next(lines).split()[1]
    taken.add(cell)
    deaf.extend(range(2 * ("dozy" in quirks)))
    say("0,0" if "stuck" in quirks else "ERROR no such rule" if "error" in quirks else cell)


for line in (lines := heard()):
    command, _, rest = line.partition(" ")
    if command == "START":
        width = int(rest)
        say("ERROR unsupported size" if "small" in quirks else "OK")
    elif command == "RESTART" and "plain" not in quirks:
        taken.clear()
        say("OK")
    elif command in ("BEGIN", "TURN", "BOARD"):
        taken.add(rest)
        while command == "BOARD" and (stone := next(lines)) != "DONE":
            taken.add(stone.rpartition(",")[0])
        move()
    elif command == "SWAP2BOARD" and "plain" not in quirks:
        stones = list(iter(lines.__next__, "DONE"))
        say(
            next(each[5:] for each in quirks if each.startswith("swap="))
            if stones
            else "4,4 5,5 3,6"
        )
    elif command == "ABOUT" and "plain" not in quirks:
        say('name="Stand-in"')
    elif command == "END":
        break
    elif command != "INFO":
        say("UNKNOWN")
time.sleep(999 * ("stubborn" in quirks))
