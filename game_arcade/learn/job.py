"""The window's handle on one training process."""

from typing import Any

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.progress import Progress
from game_arcade.learn.messages import Order, Phase, Report
from game_arcade.learn.process import ROLE, serve
from game_arcade.workers.child import Child


class TrainingJob:
    def __init__(self, plan: TrainingPlan) -> None:
        self.plan = plan
        self.phase = Phase.STARTING
        self.progress: Progress | None = None
        self.game = plan.entry.make(plan.rules or plan.entry.method(plan.method).rules[0])
        self.preview: Any = None
        """A view of the show game."""
        self.error: str | None = None
        self.last_order = Order.RESUME
        self._child = Child(ROLE, serve, plan)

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
    def status(self) -> str:
        share = f" · {self.progress.share_done:.0%}" if self.progress else ""
        return f"{self.phase.value}{share}"

    def order(self, order: Order) -> None:
        if self.last_order is not Order.STOP:
            self.last_order = order
            self._child.send(order)

    def poll(self) -> None:
        if not self.running:
            return
        for report in self._child.receive():
            self._take(report)
        if self._child.gone and self.running:
            kept = "; its last checkpoint is kept" if self.playable else ""
            error = self._child.start_error or f"the training process was ended{kept}"
            self._take(Report(Phase.FAILED, error=error))

    def close(self) -> None:
        self._child.close()

    def _take(self, report: Report) -> None:
        self.phase, self.error = report.phase, report.error
        self.progress = report.progress or self.progress
        if report.preview:
            self.preview = self.game.parse_position(report.preview)
