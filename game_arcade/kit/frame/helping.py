"""Saying what help costs, before the first of it is given."""

from collections.abc import Callable

from game_arcade.core.label import tr
from game_arcade.kit.notices import Notices
from game_arcade.table.ladders import ladder_of
from game_arcade.table.session import Session

_MOVES_WORTH_ASKING = 10


class HelpGate:
    def __init__(self, session: Session, notices: Notices) -> None:
        self._session, self._notices, self._told = session, notices, False

    def give(self, help_: Callable[[], object]) -> None:
        """Once a run is under way, the first request only says the cost, and the second is met."""
        cost = "" if self._told else self._cost()
        self._told |= bool(cost)
        if cost and self._session.moves() >= _MOVES_WORTH_ASKING:
            self._notices.flash(
                tr("With help, {cost}. Ask again if you want it", cost=cost), seconds=4
            )
            return
        # With no cost to tell, this takes away the question that was just answered.
        self._notices.flash(tr("With help, {cost}", cost=cost), seconds=3 * bool(cost))
        help_()

    def _cost(self) -> str:
        session, mode = self._session, self._session.setup.mode
        if session.helped_by or session.finished or mode.guided or not mode.people:
            return ""
        if session.setup.day:
            return tr("today's result is marked as helped")
        if ladder_of(session.setup):
            return tr("this game does not count for your rating")
        scored = mode.measure not in ("result", "none")
        return tr("this score is kept apart from your record") * scored
