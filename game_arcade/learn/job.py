"""The window's handle on one training process."""

from typing import Any

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.label import tr
from game_arcade.core.progress import Progress
from game_arcade.core.sights import Sight
from game_arcade.learn.messages import Change, Order, Phase, Report
from game_arcade.learn.process import ROLE, serve
from game_arcade.workers.child import Child


class TrainingJob:
    def __init__(self, *plans: TrainingPlan, stepping: bool = False) -> None:
        """Several plans run in turn. With `stepping` it waits at its first sight."""
        self.plans, self.number, plan = plans, 0, plans[0]
        self.phase = Phase.STARTING
        self.progress: Progress | None = None
        self.game = plan.entry.make(plan.rules or plan.entry.method(plan.method).rules[0])
        self.preview: Any = None
        """A view of the show game."""
        self.error: str | None = None
        self.sight: Sight | None = None
        self.awaits_sight = stepping
        self._changes: dict[str, float] = {}
        self.last_order = Order.STEP if stepping else Order.RESUME
        self._child = Child(ROLE, serve, plans, stepping)

    @property
    def plan(self) -> TrainingPlan:
        return self.plans[self.number]

    @property
    def pid(self) -> int | None:
        return self._child.pid

    @property
    def running(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.FAILED)

    @property
    def playable(self) -> bool:
        return self.progress is not None and self.progress.saved_seconds is not None

    @property
    def stage(self) -> str:
        turn = tr(" · run {number} of {count}", number=self.number + 1, count=len(self.plans))
        return self.phase.value + turn * (len(self.plans) > 1)

    @property
    def status(self) -> str:
        return self.stage + (tr(" · {:.0%}", self.progress.share_done) if self.progress else "")

    def order(self, order: Order) -> None:
        if self.last_order is not Order.STOP:
            self.last_order, self.awaits_sight = order, order in (Order.STEP, Order.SKIP)
            self._child.send(order)

    @property
    def live(self) -> dict[str, float]:
        """The present values of what can be changed while it runs."""
        return {**self.progress.live, **self._changes} if self.progress else {}

    def change(self, values: dict[str, float]) -> None:
        self._changes |= values
        self._child.send(Change(values))

    def poll(self) -> None:
        if not self.running:
            return
        for report in self._child.receive():
            self._take(report)
        if self._child.gone and self.running:
            kept = tr("; its last checkpoint is kept") if self.playable else ""
            error = self._child.start_error or tr("the training process was ended{kept}", kept=kept)
            self._take(Report(Phase.FAILED, error=error))

    def close(self) -> None:
        self._child.close()

    def _take(self, report: Report) -> None:
        self.phase, self.error = report.phase, report.error
        self.progress = report.progress or self.progress
        if report.plan_number:
            self.number, self.progress, self._changes = report.plan_number, None, {}
        if report.sight:
            self.sight, self.awaits_sight = report.sight, False
        if report.preview:
            self.preview = self.game.parse_position(report.preview)
