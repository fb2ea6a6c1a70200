"""The keys that are down. Several may mean one control, and they outlast a game."""

from game_arcade.games.tetris.referee.controller import CONTROLS, Control, Controller


class Keyboard:
    def __init__(self) -> None:
        self._down: list[Control] = []

    def down(self, key: str, *, repeat: bool) -> Control | None:
        """Gives the control to act on. A key that went down unseen is noted when it repeats."""
        control = CONTROLS[key]
        if not (repeat and control in self._down):
            self._down.append(control)
        return None if repeat else control

    def up(self, key: str, controller: Controller) -> None:
        if (control := CONTROLS[key]) in self._down:
            self._down.remove(control)
        if control not in self._down:
            controller.release(control)

    def tell(self, controller: Controller) -> None:
        """Of the directions, which may have gone down before it was there."""
        for control in self._down:
            if control is not Control.SOFT_DROP and not controller.holds(control):
                controller.note_held(control)

    def forget(self, controller: Controller) -> None:
        self._down.clear()
        controller.release_all()
