"""The window's handle on the league that is playing, if any."""

from collections.abc import Callable, Sequence

from game_arcade.arena.league import play_league
from game_arcade.catalog.entries import GameEntry
from game_arcade.core.label import tr
from game_arcade.storage.leagues import League
from game_arcade.workers.job import Job


class LeagueJob:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._job: Job | None = None
        self.playing: tuple[str, str] | None = None
        """Its game and rules."""
        self.latest: League | None = None

    def start(self, entry: GameEntry, rules: str, agents: Sequence[str]) -> None:
        self.stop()
        self._job = Job(play_league, entry, rules, list(agents))
        self.playing, self.latest = (entry.name, rules), None

    def poll(self) -> None:
        if self._job:
            self.latest = [self.latest, *self._job.poll()][-1]
            if not self._job.running:
                self._notify(tr("The league has stopped: {error}.", error=self._job.error))
                self.stop()

    def stop(self) -> None:
        if self._job:
            self._job.close()
        self._job = self.playing = None
