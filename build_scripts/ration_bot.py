"""Runs a Tetris bot on a fixed ration of CPU time a move, whatever the load. Linux only.

A bot searches without end, in its opponent's time too, so it is frozen between its moves.

game-arcade eval tetris --opponent "tbp:python build_scripts/ration_bot.py 13 ./bot"
"""

import argparse
import ctypes
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path

_NAP_SECONDS = 0.001
_LONGEST_WAIT_SECONDS = 0.5
_REPLIES = {"rules": ("ready", "error"), "suggest": ("suggestion", "error")}


class RationedBot:
    def __init__(self, command: list[str], seconds: float) -> None:
        pipe = subprocess.PIPE
        self._bot = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self._ration, self._clock = seconds, ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self._bot.pid, ctypes.byref(self._clock))
        self.moves, self.used = 0, 0.0

    def serve(self, lines: Iterable[str]) -> None:
        assert self._bot.stdin
        try:
            self._relay_until(("info",))
            for line in lines:
                if (kind := json.loads(line)["type"]) == "quit":
                    return
                self._bot.send_signal(signal.SIGCONT)
                if kind == "suggest":
                    self._let_think()
                self._bot.stdin.write(line)
                if kind in _REPLIES:
                    self._relay_until(_REPLIES[kind])
                    self._bot.send_signal(signal.SIGSTOP)
                    self.used = self._cpu_seconds()
        finally:
            self._bot.kill()
            self._bot.wait()

    def _cpu_seconds(self) -> float:
        return time.clock_gettime(self._clock.value)

    def _let_think(self) -> None:
        """An overrun is paid back, but no move gets less than half its ration."""
        self.moves += 1
        until = max(self.moves * self._ration, self.used + self._ration / 2)
        # A bot that has finished its search uses no more time, and is not waited for.
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        while self._cpu_seconds() < until and time.monotonic() < deadline:
            time.sleep(_NAP_SECONDS)

    def _relay_until(self, kinds: tuple[str, ...]) -> None:
        for line in self._bot.stdout or ():
            print(line, end="", flush=True)
            if json.loads(line)["type"] in kinds:
                return
        sys.exit("the bot has ended")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--log", type=Path, default=os.devnull, help="gets the time really used")
    parser.add_argument("milliseconds", type=float)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    bot = RationedBot(options.command, options.milliseconds / 1000)
    bot.serve(sys.stdin)
    with options.log.open("a", encoding="utf-8") as log:
        print(f"{bot.moves} moves, {1000 * bot.used / max(1, bot.moves):.2f} ms each", file=log)


if __name__ == "__main__":
    main()
