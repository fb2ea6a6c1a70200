"""A training run, one step at a time. The run waits for this screen, and goes on when it closes."""

from functools import partial

from game_arcade.catalog.entries import Lesson
from game_arcade.core.sights import Sight
from game_arcade.kit import numbers
from game_arcade.kit.form_dialog import ParamsDialog
from game_arcade.kit.widgets import Button
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.lab.steps.paced import PacedScene

_HELP = Lesson(
    "Seeing it learn",
    ["The run waits for you. Every number here is one that the learner has really used."],
    [
        ("Skip ahead", "Trains at full speed until it has played twice as many games."),
        ("Change rates", "The learning rate and the share of random moves, from the next game on."),
        ("Back", "The run goes on at full speed."),
    ],
)


def ask_for_rates(arcade: Arcade, job: TrainingJob) -> None:
    model, now = job.plan.entry.method(job.plan.method).params, job.live
    shown = {key: float(f"{value:.3g}") for key, value in now.items()}
    arcade.push(RatesDialog(arcade.pop, "Change it while it runs", model, shown, {}, job.change))


class RatesDialog(ParamsDialog):
    def advice(self) -> str:
        if self.form.field is self.by_key.get("exploration"):
            return (
                "ε: the share of random moves. If you change it, it stays there and decays no more."
            )
        return "How large a step each update takes, from the next game on." * bool(self.form.field)


class SteppingScene(PacedScene):
    title = "See it learn"

    def __init__(self, arcade: Arcade, job: TrainingJob, look: str) -> None:
        """`look` is what a lesson says to look at."""
        self._look = look
        super().__init__(arcade, job.plan.entry, job.game)
        self._job, self._method, self._number = (
            job,
            job.plan.entry.method(job.plan.method),
            job.number,
        )
        job.sight = None

    @property
    def sight(self) -> Sight | None:
        return self._job.sight

    @property
    def over(self) -> bool:
        return not self._job.running or self._job.number != self._number

    def step(self) -> None:
        if not self._job.awaits_sight:
            self._job.order(Order.STEP)

    def status(self) -> str:
        job, method = self._job, self._method
        parts = [
            method.title,
            *([f"{method.counts} {job.progress.games:,}"] if job.progress else []),
        ]
        parts += [
            f"{key.replace('_', ' ')} {numbers.compact(value)}" for key, value in job.live.items()
        ]
        if self.over:
            parts.append("the run is over")
        elif job.awaits_sight and job.last_order is Order.SKIP:
            parts.append("skipping ahead…")
        return " · ".join(parts)

    def waiting_text(self) -> str:
        if self.over:
            return (
                f"Training has stopped: {self._job.error}."
                if self._job.error
                else "The run is over."
            )
        return "Waiting for its first update. Compiling the trainer takes a while the first time."

    def own_controls(self) -> list[tuple[tuple[str, ...], Button]]:
        job, going = self._job, not self.over
        controls: list[tuple[tuple[str, ...], Button]] = [
            (("s", "kp_9"), Button("Skip ahead", self._skip if going else None))
        ]
        if self._method.live and not job.plan.group:
            ask = partial(ask_for_rates, self.arcade, job) if going and job.live else None
            controls.append((("r", "kp_5"), Button("Change rates", ask)))
        return controls

    def help_pages(self) -> list[Lesson]:
        return [_HELP._replace(paragraphs=[*filter(None, [self._look]), *_HELP.paragraphs])]

    def close(self) -> None:
        if self._job.running:
            self._job.order(Order.RESUME)

    def _skip(self) -> None:
        if not self._job.awaits_sight:
            self._job.order(Order.SKIP)
