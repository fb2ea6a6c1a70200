"""Rebinding keys."""

from collections.abc import Callable
from functools import partial

from game_arcade.core.label import joined, tr, trn
from game_arcade.kit import theme, widgets
from game_arcade.kit.bindings import cap_of
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Floating
from game_arcade.kit.events import ENTER, Event, Press
from game_arcade.kit.layout import REST, across, page
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.registry import KEY_ACTIONS
from game_arcade.storage.keys import KEY_NAMES, KeyAction, conflicts, keys_of
from game_arcade.ui.pages import PageSet


class _KeyCatcher(Floating):
    takes_raw_keys = True

    def __init__(
        self, dismiss: Callable[[], None], action: KeyAction, take: Callable[[str], None]
    ) -> None:
        super().__init__(dismiss)
        self._action, self._take = action, take

    def commands(self) -> list[Command]:
        return [Command("Esc", tr("Cancel"), run=self.dismiss)]

    def handle(self, event: Event) -> bool:
        if not isinstance(event, Press):
            return super().handle(event)
        if not event.repeat and event.key in KEY_NAMES:
            self.dismiss()
            if event.key != "escape":
                self._take(event.key)
        return True

    def draw(self, canvas: Canvas) -> None:
        inside = self.draw_frame(canvas, tr("Press a key"), 520, 30)
        canvas.text(self._action.label, (inside.x, inside.y + 12), theme.LEAD, theme.QUIET)


class KeysPage(Scene):
    takes_raw_keys = True
    """So that no binding can lock anybody out of mending it."""

    def __init__(self, page_set: PageSet) -> None:
        self._page_set, self._arcade = page_set, page_set.arcade
        self._list: ListBox[KeyAction] = ListBox(self._line)
        self._list.show(KEY_ACTIONS)
        self.uncover()

    def uncover(self) -> None:
        settings = self._arcade.config.keys
        self._conflicts = {
            action: conflicts(action, KEY_ACTIONS, settings) for action in KEY_ACTIONS
        }

    def commands(self) -> list[Command]:
        keys = ENTER, ("a", "kp_plus"), ("backspace", "kp_minus"), ("r", "kp_0"), ("delete",)
        caps = "Enter", "A", "Backspace", "R", "Del"
        return [
            *self._list.commands(),
            *(
                Command(cap, b.label, key, b.click)
                for cap, key, b in zip(caps, keys, self._buttons(), strict=True)
            ),
            self._page_set.next_page("F2", "f2", "tab"),
            Command("Esc", tr("Back"), ("escape",), self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._page_set.draw_header(canvas)
        main, side = across(page(canvas), REST, 320)
        self._list.draw(canvas, widgets.panel(canvas, main), 46)
        inside = widgets.panel(canvas, side)
        for at, button in enumerate(self._buttons()):
            widgets.button(canvas, Box(inside.x, inside.y + 52 * at, inside.w, 42), button)
        clashing = sum(map(bool, self._conflicts.values()))
        text = (
            trn(
                "{count} action shares a key. It is marked (!).",
                "{count} actions share a key. They are marked (!).",
                count=clashing,
            )
            if clashing
            else tr("No two actions on a screen share a key by mistake.")
        )
        y = canvas.paragraph(
            text,
            (inside.x, inside.y + 276),
            inside.w,
            theme.BODY,
            theme.TROUBLE if clashing else theme.QUIET,
        )
        text = tr("On a gamepad A confirms, B goes back, and Start lists all that a screen can do.")
        canvas.paragraph(text, (inside.x, y + 20), inside.w, theme.SMALL)

    @property
    def _action(self) -> KeyAction:
        return self._list.items[self._list.focus]

    def _line(self, action: KeyAction) -> Line:
        clashes = [
            tr("{key} is also “{label}”", key=cap_of(key), label=other.label)
            for key, other in self._conflicts[action]
        ]
        keys = joined(" · ", map(cap_of, keys_of(action, self._arcade.config.keys)))
        return Line(action.label + " (!)" * bool(clashes), joined("; ", clashes), figure=keys)

    def _buttons(self) -> list[Button]:
        action, keys = self._action, keys_of(self._action, self._arcade.config.keys)

        def catch(place: Callable[[str], list[str]]) -> None:
            self._arcade.push(
                _KeyCatcher(self._arcade.pop, action, lambda key: self._bind(action, place(key)))
            )

        return [
            Button(
                tr("Change its first key"), partial(catch, lambda key: [key, *keys[1:]]), main=True
            ),
            Button(
                tr("Add a key"), partial(catch, lambda key: [*keys, key]) if len(keys) < 6 else None
            ),
            Button(
                tr("Drop its last key"),
                partial(self._bind, action, keys[:-1]) if keys[1:] else None,
            ),
            Button(tr("Reset"), partial(self._bind, action, list(action.usual))),
            Button(tr("Reset all"), self._ask_reset),
        ]

    def _bind(self, action: KeyAction, keys: list[str]) -> None:
        self._arcade.set("keys", action.setting, " ".join(dict.fromkeys(keys)))
        self.uncover()

    def _ask_reset(self) -> None:
        def reset() -> None:
            for action in KEY_ACTIONS:
                self._arcade.set("keys", action.setting, " ".join(action.usual))
            self.uncover()

        self._arcade.ask(
            tr("Reset all keys?"),
            tr("Every action gets its usual keys."),
            tr("Cancel"),
            Button(tr("Reset"), reset),
        )
