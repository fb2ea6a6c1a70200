"""The window's handle on the lobby's process, and the latest that it has said."""

import time
from typing import Any

from game_arcade.catalog.hosting import Seen
from game_arcade.core.label import capitalised, tr
from game_arcade.kit import sound
from game_arcade.kit.shell import Shell
from game_arcade.web.agent_list import AgentLine
from game_arcade.web.networks import Network
from game_arcade.web.orders import HostOrder, Order, Watch
from game_arcade.web.overview import Overview
from game_arcade.web.process import ROLE, serve
from game_arcade.workers.child import Child

AT_A_TABLE = "friends_table"
"""The place of that screen's keys."""
_MOST_RESTARTS, _PARTING_SECONDS = 3, 5.0


class Hosting:
    table: Seen | None
    """The one on the host's screen."""
    _left_behind: int | None

    def __init__(self, arcade: Shell, network: Network, seed: int | None) -> None:
        self._arcade, self.network, self._seed = arcade, network, seed
        self.running, self._restarts = True, 0
        self._start()

    @property
    def status(self) -> str:
        here = sum(each.here and not each.is_host for each in self.lobby.guests)
        return tr("Hosting · {here} here", here=here) + tr(" · your turn") * self.is_due

    def send(self, order: Order | HostOrder) -> None:
        if isinstance(order, Watch):
            self._left_behind = None
        self._child.send(order)

    def look_away(self) -> None:
        """News of that table which is already on its way must not bring it back."""
        self.send(Watch(table=None))
        self._left_behind, self.table = self.table.number if self.table else None, None

    def poll(self) -> None:
        for news in self._child.receive():
            for kind, content in news:
                self._take(kind, content)
        if self._child.gone and self.running:
            self._restarts += 1
            self.running = bool(self.address) and self._restarts <= _MOST_RESTARTS
            outcome = tr("It is started again") if self.running else tr("Open it again")
            self._arcade.notices.tell(
                tr("The lobby has stopped. {outcome}, and its games go on.", outcome=outcome)
            )
            if self.running:
                self._start()

    def stop(self) -> None:
        """It saves its tables, and says goodbye to the guests."""
        self.running = False
        self._child.send(None)

    def close(self) -> None:
        self.stop()
        deadline = time.monotonic() + _PARTING_SECONDS
        while not self._child.gone and time.monotonic() < deadline:
            time.sleep(0.01)
            self._child.receive()
        self._child.close()

    def _start(self) -> None:
        self._child = Child(ROLE, serve, self.network.address, self._seed)
        self.address = self.code = self.name = ""
        self.lobby = Overview([], [], [], allows_learners=False)
        self.agents: list[AgentLine] = []
        self.table, self.is_due = None, False
        self._left_behind = None
        self.send(HostOrder(do="allow_learners", allowed=self._arcade.preferences.guests_learners))

    def _follow(self, seen: Seen | None) -> None:
        if not (seen and seen.number == self._left_behind):
            self.table = seen

    def _take(self, kind: str, content: Any) -> None:
        notices = self._arcade.notices
        match kind:
            case "address" | "code" | "name" | "lobby" | "agents":
                setattr(self, kind, content)
            case "is_due":
                self.is_due = content
                if content and not any(AT_A_TABLE in each.places for each in self._arcade.scenes):
                    notices.flash(tr("It is your turn at your table, under Play with friends"), 5)
                    self._arcade.speaker.play(sound.READY)
            case "table":
                self._follow(content)
            case "refused":
                notices.flash(content, 2.5)
                self._arcade.speaker.play(sound.REFUSED)
            case "warning":
                notices.tell(content)
            case "failed":
                self.running = False
                notices.tell(tr("{}.", capitalised(content)))
