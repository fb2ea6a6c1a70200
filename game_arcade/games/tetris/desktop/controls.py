"""How the controls of Tetris are named, sound, and lie on a gamepad."""

from game_arcade.core.label import tr, trc
from game_arcade.games.tetris.referee.controller import Control
from game_arcade.games.tetris.rules.state import Outcome
from game_arcade.kit import sound
from game_arcade.kit.bindings import SPACE
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note, Tune
from game_arcade.kit.synthesis import knock, pluck, swish, thud

PAD_KEYS = {"up": "space", "a": "x", "b": "z", "x": "a", "l": "c", "r": "c", "y": "h", "start": "p"}
_TURN: Tune = (Note(10, 0.04, 0.2, voice=knock), Note(26, 0.05, 0.07, voice=swish))
_SHIFT: Tune = (Note(0, 0.03, 0.15, voice=knock),)
_THUD: Tune = (Note(-24, 0.12, 0.5, voice=thud), Note(-8, 0.05, 0.25, voice=knock))
PRESS_SOUNDS = {
    Control.LEFT: _SHIFT,
    Control.RIGHT: _SHIFT,
    Control.CLOCKWISE: _TURN,
    Control.ANTICLOCKWISE: _TURN,
    Control.AROUND: _TURN,
    Control.HOLD: (Note(18, 0.12, 0.15, voice=swish), Note(-2, 0.15, 0.2, 0.05, pluck)),
}


def lock_sound(outcome: Outcome) -> Tune:
    """A clear rises by a semitone with each piece of a combo."""
    clear = outcome.clear
    if not clear.lines:
        return _THUD + (Note(-33, 0.3, 0.6, voice=thud),) * bool(outcome.risen)
    chord = (3, 7, 10, 15, 19)[: clear.lines + clear.difficult]
    burst = Note(28, 0.12 + 0.07 * clear.lines, 0.2, voice=swish)
    return (*_THUD, burst, *sound.arpeggio(*(p + min(clear.combo, 12) for p in chord), pace=0.045))


def key_line(*, modern: bool) -> list[Command]:
    return [
        Command("←→", trc("a falling piece", "Move")),
        Command("↑ Z", tr("Turn")),
        Command(SPACE, tr("Drop")),
        Command("C" * modern, tr("Hold")),
        Command("↓" * modern, tr("Soft drop")),
        Command("A", tr("Turn 180°")),
    ]
