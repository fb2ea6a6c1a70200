"""The Scene protocol, and the commands that are both a scene's keys and its bottom line."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game_arcade.catalog.entries import Lesson
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import Event


@dataclass(frozen=True)
class Command:
    cap: str
    """The key as it is written. The first few that have one stand on the bottom line."""
    label: str
    keys: tuple[str, ...] = ()
    run: Callable[[], object] | None = None
    """None only describes keys that the scene handles itself."""
    repeats: bool = False


class Ribbon(NamedTuple):
    """A sentence that takes the place of the bottom line."""

    cap: str
    text: str
    way_out: Command


class Scene(ABC):
    floats = False
    """Drawn over the scene below."""
    dims = True
    """That scene is then darkened."""
    stands_still = False
    """Without input little on it moves, so a few frames a second are enough."""

    @property
    def places(self) -> tuple[str, ...]:
        """Whose keys work here; see `storage.keys`."""
        return ()

    @property
    def stage(self) -> object:
        """It changes with the turn or the phase, and then a doubled press is not passed on."""
        return None

    @property
    def takes_raw_keys(self) -> bool:
        """Rebinding does not apply, as while text is typed."""
        return False

    @property
    def pad_keys(self) -> Mapping[str, str]:
        """The gamepad's buttons that mean other keys here than usual."""
        return {}

    def commands(self) -> list[Command]:
        """What works now."""
        return []

    def ribbon(self) -> Ribbon | None:
        return None

    def help_pages(self) -> Sequence[Lesson]:
        """What F1 shows before the list of keys."""
        return ()

    def handle(self, event: Event) -> bool:
        """Sees each event before the commands do. True keeps it from them."""
        return False

    def update(self, seconds: float) -> None:
        return

    def update_covered(self, seconds: float) -> None:
        """In place of `update`, while another scene is on top."""
        return

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def uncover(self) -> None:
        """The scene above has gone."""
        return

    def close(self) -> None:
        return
