"""The Scene protocol, and the commands that are both a scene's keys and its bottom line."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game_arcade.kit import theme
from game_arcade.kit.canvas import WIDTH, Box, Canvas
from game_arcade.kit.events import Event

MARGIN = 40
_KEY_LINE_Y = 768


@dataclass(frozen=True)
class Command:
    cap: str
    """The key as the bottom line shows it. Empty keeps the command off that line."""
    label: str
    keys: tuple[str, ...] = ()
    run: Callable[[], object] | None = None
    """None only describes keys that the scene handles itself."""
    repeats: bool = False


class Scene(ABC):
    floats = False
    """Drawn over the scene below."""
    dims = True
    """That scene is then darkened."""
    stands_still = False
    """Without input nothing on it moves, so it need hardly be drawn."""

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


def draw_key_line(canvas: Canvas, commands: Sequence[Command]) -> None:
    shown = list(commands)
    caps = [canvas.text_width(command.cap, theme.CAPTION) + 14 for command in shown]
    labels = [canvas.text_width(command.label, theme.SMALL) + 6 for command in shown]
    # Where they do not all fit, the last ones go, but for Help.
    while sum(caps) + sum(labels) + 7 * len(shown) > WIDTH - 2 * MARGIN:
        at = max(at for at, command in enumerate(shown) if "f1" not in command.keys)
        del shown[at], caps[at], labels[at]
    gap = min(18.0, (WIDTH - 2 * MARGIN - sum(caps) - sum(labels)) / max(1, len(shown) - 1))
    x = float(MARGIN)
    for command, cap_width, label_width in zip(shown, caps, labels, strict=True):
        whole = Box(x, _KEY_LINE_Y - 14, cap_width + label_width, 28)
        hovered = command.run is not None and canvas.hotspot(whole, command.label, command.run)
        cap = Box(x, _KEY_LINE_Y - 10, cap_width, 20)
        canvas.fill(cap, theme.MUTED if hovered else theme.CONTROL, 6)
        canvas.text(command.cap, cap.center, theme.CAPTION, align="centre")
        colour = theme.TEXT if hovered else theme.QUIET
        canvas.text(command.label, (cap.right + 6, _KEY_LINE_Y), theme.SMALL, colour)
        x = whole.right + gap
