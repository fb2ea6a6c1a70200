"""What the lobby keeps, so that a host that is stopped or killed can go on."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from game_arcade.core.document import LARGE_DOCUMENT_BYTES, Document
from game_arcade.storage import paths
from game_arcade.storage.saves import SavedGame

Switches = dict[str, bool | int | float | str | None]


class Terms(Document):
    """What a queue is for. Whatever is left out is as usual."""

    offer: str
    rules: str | None = None
    seats: int | None = None
    switches: Switches = Field(default_factory=dict)


class KeptGuest(Document):
    name: str
    token_hash: str
    """Empty for a name that the next guest who asks for it is given."""
    is_host: bool = False


class KeptLearner(Document):
    game: str
    name: str
    owner: str
    requeues: bool
    terms: Terms


class Total(Document):
    games: int = 0
    points: float = 0.0


class Standings(Document):
    """Of one game. All people count as one, under an empty name."""

    totals: dict[str, Total] = Field(default_factory=dict)
    meetings: dict[str, dict[str, Total]] = Field(default_factory=dict)
    """Each pair is there once, with the points of the first: 1 a win and a half a draw."""


class KeptLobby(Document):
    format: Literal[1] = 1
    code: str = ""
    port: int = Field(default=0, ge=0, lt=2**16)
    tables_started: int = 0
    guests: list[KeptGuest] = Field(default_factory=list)
    learners: list[KeptLearner] = Field(default_factory=list)
    standings: dict[str, Standings] = Field(default_factory=dict)


class KeptTable(Document):
    most_bytes = LARGE_DOCUMENT_BYTES

    format: Literal[1] = 1
    number: int
    terms: Terms
    game: SavedGame
    resting: bool = False
    stood_in_for: list[int] = Field(default_factory=list, fail_fast=True)
    left: list[int] = Field(default_factory=list, fail_fast=True)
    """Both are seats."""


def lobby_folder() -> Path:
    return paths.user_data("lobby")


def lobby_path() -> Path:
    return lobby_folder() / "lobby.json"


def table_path(game_id: str) -> Path:
    return lobby_folder() / f"table-{game_id}.json"
