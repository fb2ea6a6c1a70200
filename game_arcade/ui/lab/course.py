"""The course: six lessons, each with a run that the form can be filled in for."""

from game_arcade.catalog.course import Listed, course_of
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.layout import REST, down
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.registry import GAMES
from game_arcade.ui.lab.run import form_of
from game_arcade.ui.lab.sweep_dialog import Variation
from game_arcade.ui.pages import PageSet, side_and_main

_TERM_WIDTH = 110


class CoursePage(Scene):
    places = ("lab",)
    stands_still = True

    def __init__(self, page_set: PageSet) -> None:
        self._page_set = page_set
        self._list: ListBox[Listed] = ListBox(
            lambda each: Line(
                tr("{}. {}", each.lesson.number, each.lesson.title), each.entry.title
            ),
            lambda: page_set.kept.update(lesson=self._list.focus),
        )
        self._list.show(course_of(GAMES), page_set.kept.get("lesson", 0))

    def commands(self) -> list[Command]:
        return [
            *self._list.commands(),
            Command("Enter", tr("Set up its run"), ENTER, self._set_up),
            self._page_set.next_page("Tab", "tab", "f2"),
            Command("Esc", tr("Back"), ("escape", "kp_period"), self._page_set.arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event) or self._page_set.handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._page_set.draw_header(canvas)
        side, main = side_and_main(canvas)
        self._list.draw(canvas, widgets.panel(canvas, side, tr("Reinforcement learning")), 60)
        text, row = down(main, REST, 40, gap=16)
        widgets.button_row(
            canvas, row, [Button(tr("Set up this lesson's run"), self._set_up, main=True)]
        )
        self._draw_lesson(canvas, widgets.panel(canvas, text), self._list.items[self._list.focus])

    def _draw_lesson(self, canvas: Canvas, box: Box, listed: Listed) -> None:
        lesson, x, room = listed.lesson, box.x + _TERM_WIDTH, box.w - _TERM_WIDTH
        y = canvas.paragraph(lesson.question, box.topleft, box.w, theme.HEADING, theme.AI) + 12
        for term, text, commands in (
            (tr("The idea"), lesson.idea, ()),
            (tr("Look at"), lesson.look, ()),
            (tr("Exercise"), lesson.exercise, lesson.exercise_commands),
        ):
            canvas.paragraph(term, (box.x, y), _TERM_WIDTH, theme.STRONG, theme.PLAYER)
            y = canvas.paragraph(text, (x, y), room, colour=theme.TEXT) + 8
            for command in commands:
                y = canvas.paragraph(f"game-arcade {command}", (x, y), room, theme.SMALL) + 2
            y += 6

    def _set_up(self) -> None:
        if self._page_set.arcade.training:
            self._page_set.arcade.notices.flash(tr("A run is going; stop it first"))
            return
        listed = self._list.items[self._list.focus]
        form = form_of(self._page_set)
        form.show(listed.plan(), Variation(listed.lesson.seeds, listed.lesson.vary))
        form.suggest_name(listed.lesson.agent)
        form.focus_on(None)
        form.look = listed.lesson.look
        self._page_set.turn_to(0)
