"""The names of agents from outside: `PATH.py`, `PATH.py:NAME` and `PROTOCOL:COMMAND`."""

import re
import shlex
import shutil
import sys
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pydantic import ConfigDict, Field

from game_arcade.catalog.params import Params
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr

SUFFIX, USUAL_CALLABLE = ".py", "Agent"
_FILE = re.compile(r"(.+\.py)(?::(\w+))?", re.IGNORECASE)
_ENGINE = re.compile(r"(gomocup|tbp):(.*)", re.IGNORECASE)


class Timed(Params):
    seconds: float = Field(default=5.0, gt=0, le=3600, description="The deadline for one move.")


class FileParams(Timed):
    """The extra ones are the agent's own."""

    model_config = ConfigDict(extra="allow")


@dataclass(frozen=True)
class EngineProtocol:
    name: str
    title: str
    params: type[Timed]
    rules: Container[str]


class AgentFile(NamedTuple):
    path: Path
    callable: str

    @property
    def name(self) -> str:
        return str(self.path) + f":{self.callable}" * (self.callable != USUAL_CALLABLE)


class EngineCommand(NamedTuple):
    protocol: str
    command: str

    def words(self) -> list[str]:
        lexer = shlex.shlex(self.command, posix=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        if sys.platform == "win32":  # where a backslash parts folders
            lexer.escape = ""
        try:
            return list(lexer)
        except ValueError as error:
            raise ArcadeError(
                tr(
                    "the command {command!r} cannot be split: {error}",
                    command=self.command,
                    error=error,
                )
            ) from error

    def check(self) -> None:
        if not (words := self.words()):
            raise ArcadeError(
                tr("{protocol}: needs the engine's command after it", protocol=self.protocol)
            )
        if not shutil.which(words[0]):
            raise ArcadeError(tr("there is no program {word} that can be run", word=words[0]))


def parse_name(name: str) -> AgentFile | EngineCommand | None:
    """By its form alone. An engine's command may well end in `.py`."""
    if match := _ENGINE.fullmatch(name):
        return EngineCommand(match[1].lower(), match[2].strip())
    if match := _FILE.fullmatch(name):
        return AgentFile(Path(match[1]), match[2] or USUAL_CALLABLE)
    return None


def short_name(name: str) -> str:
    """Without the folders, which are long and nobody else's business."""
    if isinstance(source := parse_name(name), EngineCommand):
        with suppress(ArcadeError):
            return " ".join(Path(word).name for word in source.words()) or name
    return Path(name).name if isinstance(source, AgentFile) else name
