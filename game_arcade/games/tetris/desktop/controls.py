"""How the controls of Tetris are named, sound, and lie on a gamepad."""

from game_arcade.games.tetris.referee.controller import Control
from game_arcade.games.tetris.rules.state import Outcome
from game_arcade.kit import sound
from game_arcade.kit.scene import Command
from game_arcade.kit.sound import Note, Tune

PAD_KEYS = {"up": "space", "a": "x", "b": "z", "x": "a", "l": "c", "r": "c", "y": "h", "start": "p"}
_TURN: Tune = (Note(5, 0.035, 0.14),)
_SHIFT: Tune = (Note(-2, 0.025, 0.1),)
PRESS_SOUNDS = {
    Control.LEFT: _SHIFT,
    Control.RIGHT: _SHIFT,
    Control.CLOCKWISE: _TURN,
    Control.ANTICLOCKWISE: _TURN,
    Control.AROUND: _TURN,
    Control.HOLD: (Note(0, 0.05, 0.2), Note(7, 0.06, 0.2, 0.04)),
}


def lock_sound(outcome: Outcome) -> Tune:
    clear = outcome.clear
    if not clear.lines:
        return (Note(-27, 0.2, 0.6),) if outcome.risen else (Note(-19, 0.07, 0.4),)
    chord = (0, 4, 7, 12, 16)[: clear.lines + clear.difficult]
    return sound.arpeggio(*(pitch + min(clear.combo, 12) for pitch in chord), pace=0.045)


def key_line(*, modern: bool) -> list[Command]:
    return [
        Command("←→", "Move"),
        Command("↑ Z", "Turn"),
        Command("A", "180°"),
        Command("↓" * modern, "Down"),
        Command("Space", "Drop"),
        Command("C" * modern, "Hold"),
    ]
