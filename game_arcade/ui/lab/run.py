"""The training panel: the form, and the controls of a run."""

from functools import partial

from game_arcade.catalog.entries import Lesson
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.form import Choice, Opener, TextField
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order
from game_arcade.registry import GAMES
from game_arcade.ui.help import training_help
from game_arcade.ui.lab.run_form import TrainingForm
from game_arcade.ui.lab.run_report import draw_report
from game_arcade.ui.opening import try_out
from game_arcade.ui.pages import PageSet, side_and_main


class RunPage(Scene):
    places = ("lab",)

    def __init__(self, page_set: PageSet) -> None:
        self._page_set, self._arcade = page_set, page_set.arcade
        arcade = page_set.arcade
        self._form = TrainingForm(arcade, page_set.game, self._buttons)
        if arcade.job and arcade.job.running:
            self._form.show(arcade.job.plan)
            self._form.locked = True

    @property
    def takes_raw_keys(self) -> bool:
        return isinstance(self._form.field, TextField)

    def commands(self) -> list[Command]:
        form, job = self._form, self._arcade.job
        commands = [Command("Tab", "Next" if form.locked else "Next field")]
        if isinstance(form.field, Choice) and len(form.field.labels) > 1:
            commands.append(Command("←→", "Change"))
        buttons = self._buttons()
        chosen = buttons[form.button or 0]
        if isinstance(form.field, Opener):
            chosen = Button("Open", form.field.open)
        commands.append(Command("Enter", chosen.label, run=chosen.click))
        if job and job.running:
            pause, stop, *_ = buttons
            for key, button in (("space", pause), ("s", stop)):
                cap = key.title() if button.click and button is not chosen else ""
                commands.append(Command(cap, button.label, (key,), button.click))
        back = "Back (keeps training)" if self._arcade.training else "Back"
        return [
            *commands,
            self._page_set.next_page("F2", "f2"),
            Command("Esc", back, ("escape",), self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self._form.handle(event)

    def update(self, seconds: float) -> None:
        self._page_set.game = GAMES.index(self._form.entry)
        if self._form.locked and not self._arcade.training:
            self._form.locked = False
            if self._arcade.job and self._arcade.job.playable:
                self._form.suggest_name()
                self._form.focus = len(self._form.fields) + 1  # on playing against it

    def draw(self, canvas: Canvas) -> None:
        form, job = self._form, self._arcade.job
        self._page_set.draw_header(canvas)
        side, main = side_and_main(canvas)
        inside = widgets.panel(canvas, side)
        y = form.draw_fields(canvas, inside.move(0, -6), 68)
        colour = theme.TROUBLE if form.problem else theme.QUIET
        canvas.paragraph(form.problem or form.advice, (inside.x, y), inside.w, theme.SMALL, colour)
        *own, play, watch = self._buttons()
        row = Box(inside.x, inside.bottom - 42, inside.w, 42)
        widgets.button_row(canvas, row, own, form.button, gap=14)
        focus = None if form.button is None else form.button - len(own)
        entry = job.plan.entry if job else form.entry
        method = entry.method(job.plan.method) if job else form.method
        draw_report(canvas, main, entry, method, job, [play, watch], focus)

    def _buttons(self) -> list[Button]:
        job = self._arcade.job
        if job and job.running:
            own = self._run_buttons(job)
        else:
            label = "Train further" if self._form.resumes else "Start training"
            own = [Button(label, self._start, main=True)]
        entry = job.plan.entry if job else self._form.entry
        trials = [
            Button(
                label,
                partial(try_out, self._arcade, entry, job.plan.name, watch=watch)
                if job and job.playable
                else None,
            )
            for label, watch in (("Play it", False), ("Watch it", True))
        ]
        return [*own, *trials]

    def _run_buttons(self, job: TrainingJob) -> list[Button]:
        if job.last_order is Order.STOP:
            return [Button("Pause", None), Button("Stop and keep", None)]
        label, order = "Pause", Order.PAUSE
        if job.last_order is Order.PAUSE:
            label, order = "Resume", Order.RESUME
        return [
            Button(label, partial(job.order, order), main=True),
            Button("Stop and keep", partial(job.order, Order.STOP)),
        ]

    def _start(self) -> None:
        if (plan := self._form.plan()) is None:
            self._arcade.speaker.play(sound.REFUSED)
            return
        self._arcade.start_training(plan)
        self._form.locked = True
        self._form.focus_on(None)

    def help_pages(self) -> list[Lesson]:
        return [training_help()]
