"""A real `game-arcade host`, on this computer alone."""

import json
import subprocess
import sys
from typing import Self
from urllib.parse import parse_qs, urlsplit


class Host:
    def __init__(self, *options: str) -> None:
        self._options, self.port = options, 0
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        """Again after `kill`, on the same port."""
        place = "--bind", "127.0.0.1", "--port", str(self.port)
        command = sys.executable, "-m", "game_arcade", "host", "--json", *place, *self._options
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
        self.read_url()

    def read_url(self) -> None:
        assert self.process.stdout
        self.url: str = json.loads(self.process.stdout.readline())["url"]
        parts = urlsplit(self.url)
        self.port, self.address = parts.port or 0, f"http://{parts.netloc}"
        self.code = parse_qs(parts.query)["code"][0]

    def type(self, command: str) -> None:
        print(command, file=self.process.stdin, flush=True)

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()
