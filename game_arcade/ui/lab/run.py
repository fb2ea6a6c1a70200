"""The training panel: the form, and the controls of a run."""

from functools import partial

from game_arcade.catalog.entries import Lesson
from game_arcade.core.label import tr, trn
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import Event
from game_arcade.kit.form import Choice, Opener, TextField
from game_arcade.kit.layout import REST, down
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order
from game_arcade.registry import GAMES
from game_arcade.ui.help import training_help
from game_arcade.ui.lab.charts import axis_name
from game_arcade.ui.lab.run_charts import RunCharts
from game_arcade.ui.lab.run_form import TrainingForm
from game_arcade.ui.lab.run_report import draw_introduction, draw_progress, draw_results
from game_arcade.ui.lab.steps.stepping import SteppingScene, ask_for_rates
from game_arcade.ui.lab.sweep_dialog import Variation
from game_arcade.ui.opening import try_out
from game_arcade.ui.pages import PageSet, side_and_main


def form_of(page_set: PageSet) -> TrainingForm:
    """It keeps its values while the lab is open."""
    if "form" not in page_set.kept:
        page_set.kept["form"] = TrainingForm(page_set.arcade, page_set.game)
    form: TrainingForm = page_set.kept["form"]
    return form


class RunPage(Scene):
    places = ("lab",)

    def __init__(self, page_set: PageSet) -> None:
        self._page_set, self._arcade = page_set, page_set.arcade
        arcade = page_set.arcade
        self._form = form_of(page_set)
        self._form.buttons = self._buttons
        self._charts: RunCharts = page_set.kept.setdefault("charts", RunCharts())
        if arcade.job and arcade.job.running and not self._form.locked:
            self._form.show(arcade.job.plan, Variation())
            self._form.locked, self._form.turned_away = True, False

    @property
    def takes_raw_keys(self) -> bool:
        return isinstance(self._form.field, TextField)

    def commands(self) -> list[Command]:
        form, job = self._form, self._arcade.job
        commands = [Command("Tab", tr("Next") if form.locked else tr("Next field"))]
        if isinstance(form.field, Choice) and len(form.field.labels) > 1:
            commands.append(Command("←→", tr("Change")))
        buttons = self._buttons()
        chosen = buttons[form.button or 0]
        if isinstance(form.field, Opener):
            chosen = Button(tr("Open"), form.field.open)
        commands.append(Command("Enter", chosen.label, run=chosen.click))
        if job and job.running:
            pause, stop, *_ = buttons
            for key, button in (("space", pause), ("s", stop)):
                cap = key.title() if button.click and button is not chosen else ""
                commands.append(Command(cap, button.label, (key,), button.click))
        keys = ("l", "kp_9"), ("r",), ("c", "kp_5"), ("a", "kp_multiply")
        tools = [
            Command(key[0].upper() * bool(tool.click), tool.label.rstrip(" ›"), key, tool.click)
            for key, tool in zip(keys, self._tools(), strict=True)
        ]
        back = tr("Back (keeps training)") if self._arcade.training else tr("Back")
        return [
            *commands,
            self._page_set.next_page("F2", "f2"),
            Command("Esc", back, ("escape",), self._arcade.pop),
            *tools,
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
        form, job = self._form, self._job
        self._page_set.draw_header(canvas)
        side, main = side_and_main(canvas)
        inside = widgets.panel(canvas, side)
        y = form.draw_fields(canvas, inside.move(0, -6), 68)
        colour = theme.TROUBLE if form.problem else theme.QUIET
        canvas.paragraph(form.problem or form.advice, (inside.x, y), inside.w, theme.SMALL, colour)
        entered = form.button or 0
        *own, play, watch = (
            each._replace(main=at == entered) for at, each in enumerate(self._buttons())
        )
        row = Box(inside.x, inside.bottom - 42, inside.w, 42)
        widgets.button_row(canvas, row, own, form.button, gap=14)
        focus = None if form.button is None else form.button - len(own)
        entry = job.plan.entry if job else form.entry
        method = entry.method(job.plan.method) if job else form.method
        top, middle, bottom = down(main, 100, REST, 224, gap=20)
        draw_progress(canvas, top, job, self._tools())
        if job and job.progress:
            self._charts.draw(canvas, middle, method, job.progress, running=job.running)
        else:
            draw_introduction(canvas, middle, form.method, form.preset, form.look)
        draw_results(canvas, bottom, entry, method, job, [play, watch], focus)

    @property
    def _job(self) -> TrainingJob | None:
        """A run that is over stays in sight until the form is turned to another preset."""
        job, form = self._arcade.job, self._form
        return job if job and (job.running or not form.turned_away) else None

    def _tools(self) -> list[Button]:
        arcade, job = self._arcade, self._job
        going = job if job and job.running and job.last_order is not Order.STOP else None
        method = (
            job.plan.entry.method(job.plan.method) if job and job.running else self._form.method
        )
        progress = job.progress if job else None
        watchable = method.shows_steps and (going or not arcade.training)
        return [
            Button(tr("See it learn"), self._step_through if watchable else None),
            Button(
                tr("Change rates"),
                partial(ask_for_rates, arcade, going) if going and going.live else None,
            ),
            Button(
                tr("More charts ›"),
                self._charts.next_page if self._charts.page_count(progress) > 1 else None,
            ),
            Button(
                tr("By {axis_name} ›", axis_name=axis_name(self._charts.axis, method.counts)),
                self._charts.next_axis if progress else None,
            ),
        ]

    def _step_through(self) -> None:
        if self._arcade.job and self._arcade.job.running:
            self._arcade.job.order(Order.STEP)
        else:
            self._start(stepping=True)
        if self._arcade.job and self._arcade.job.running:
            self._arcade.push(SteppingScene(self._arcade, self._arcade.job, self._form.look))

    def _buttons(self) -> list[Button]:
        job = self._job
        if job and job.running:
            own = self._run_buttons(job)
        else:
            runs = self._form.variation.runs
            label = (
                trn("Start {count} run", "Start {count} runs", count=runs)
                if runs > 1
                else tr("Train further")
                if self._form.resumes
                else tr("Start training")
            )
            own = [Button(label, self._start, main=True)]
        entry = job.plan.entry if job else self._form.entry
        trials = [
            Button(
                label,
                partial(try_out, self._arcade, entry, job.plan.name, watch=watch)
                if job and job.playable
                else None,
            )
            for label, watch in ((tr("Play it"), False), (tr("Watch it"), True))
        ]
        return [*own, *trials]

    def _run_buttons(self, job: TrainingJob) -> list[Button]:
        if job.last_order is Order.STOP:
            return [Button(tr("Pause"), None), Button(tr("Stop and keep"), None)]
        label, order = tr("Pause"), Order.PAUSE
        if job.last_order is Order.PAUSE:
            label, order = tr("Resume"), Order.RESUME
        return [
            Button(label, partial(job.order, order), main=True),
            Button(tr("Stop and keep"), partial(job.order, Order.STOP)),
        ]

    def _start(self, *, stepping: bool = False) -> None:
        if not (plans := self._form.plans()):
            self._arcade.speaker.play(sound.REFUSED)
            return
        self._arcade.start_training(*plans, stepping=stepping)
        self._form.locked, self._form.turned_away = True, False
        self._form.focus_on(None)

    def help_pages(self) -> list[Lesson]:
        return [training_help()]
