"""A training run, one step at a time. The run waits for this screen, and goes on when it closes."""

from functools import partial

from game_arcade.catalog.counts import so_many
from game_arcade.catalog.entries import Lesson
from game_arcade.core.label import caption_of, joined, numeral, tr
from game_arcade.core.sights import Sight
from game_arcade.kit import numbers
from game_arcade.kit.form_dialog import ParamsDialog
from game_arcade.kit.widgets import Button
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.lab.steps.paced import PacedScene

_HELP = Lesson(
    tr("Seeing it learn"),
    [tr("The run waits for you. Every number here is one that the learner has really used.")],
    [
        (tr("Skip ahead"), tr("Trains at full speed until it has played twice as many games.")),
        (
            tr("Change rates"),
            tr("The learning rate and the share of random moves, from the next game on."),
        ),
        (tr("Back"), tr("The run goes on at full speed.")),
    ],
)


def ask_for_rates(arcade: Arcade, job: TrainingJob) -> None:
    model, now = job.plan.entry.method(job.plan.method).params, job.live
    shown = {key: float(numeral(f"{value:.3g}")) for key, value in now.items()}
    arcade.push(
        RatesDialog(arcade.pop, tr("Change it while it runs"), model, shown, {}, job.change)
    )


class RatesDialog(ParamsDialog):
    def advice(self) -> str:
        if self.form.field is self.by_key.get("exploration"):
            return tr(
                "ε: the share of random moves. If you change it, it stays there and decays no more."
            )
        return tr("How large a step each update takes, from the next game on.") * bool(
            self.form.field
        )


class SteppingScene(PacedScene):
    title = tr("See it learn")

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
            *([so_many(method.counts, job.progress.games)] if job.progress else []),
        ]
        parts += [
            tr("{} {}", caption_of(key, "parameter").lower(), numbers.compact(value))
            for key, value in job.live.items()
        ]
        if self.over:
            parts.append(tr("the run is over"))
        elif job.awaits_sight and job.last_order is Order.SKIP:
            parts.append(tr("skipping ahead…"))
        return joined(" · ", parts)

    def waiting_text(self) -> str:
        if self.over:
            return (
                tr("Training has stopped: {error}.", error=self._job.error)
                if self._job.error
                else tr("The run is over.")
            )
        return tr(
            "Waiting for its first update. Compiling the trainer takes a while the first time."
        )

    def own_controls(self) -> list[tuple[tuple[str, ...], Button]]:
        job, going = self._job, not self.over
        controls: list[tuple[tuple[str, ...], Button]] = [
            (("s", "kp_9"), Button(tr("Skip ahead"), self._skip if going else None))
        ]
        if self._method.live and not job.plan.group:
            ask = partial(ask_for_rates, self.arcade, job) if going and job.live else None
            controls.append((("r", "kp_5"), Button(tr("Change rates"), ask)))
        return controls

    def help_pages(self) -> list[Lesson]:
        return [_HELP._replace(paragraphs=[*filter(None, [self._look]), *_HELP.paragraphs])]

    def close(self) -> None:
        if self._job.running:
            self._job.order(Order.RESUME)

    def _skip(self) -> None:
        if not self._job.awaits_sight:
            self._job.order(Order.SKIP)
