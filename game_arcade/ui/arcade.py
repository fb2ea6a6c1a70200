"""The shell with the lab's background jobs, and the ways from a table to the coach."""

import logging
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game_arcade.arena.importing import import_job
from game_arcade.arena.league_job import LeagueJob
from game_arcade.catalog import renaming
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import joined, tr
from game_arcade.core.seats import agent
from game_arcade.kit import sound
from game_arcade.kit.dialogs import Question
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.learn.job import TrainingJob
from game_arcade.learn.messages import Order, Phase
from game_arcade.registry import GAMES
from game_arcade.storage.cards import Card
from game_arcade.storage.config import Config
from game_arcade.storage.logs import tell_warnings
from game_arcade.storage.preferences import learning_key
from game_arcade.storage.saves import SavedGame
from game_arcade.table.setup import Setup
from game_arcade.ui import opening
from game_arcade.ui.coach.takeaway import WorstMove
from game_arcade.ui.preparing import Preparation
from game_arcade.workers import messages
from game_arcade.workers.job import Job

if TYPE_CHECKING:
    from game_arcade.ui.friends.hosting import Hosting


class Arcade(Shell):
    def __init__(self, config: Config) -> None:
        super().__init__(GAMES, config)
        self.job: TrainingJob | None = None
        """The latest training run, going or not."""
        self.league = LeagueJob(self.notices.tell)
        self.hosting: Hosting | None = None
        self.imported: Card | None = None
        """The agent that was imported last, until a screen has shown it."""
        self.preparation = Preparation(GAMES)
        self._imports: list[Job] = []
        self._quitting = False

    @property
    def training(self) -> bool:
        return self.job is not None and self.job.running

    @property
    def done(self) -> bool:
        return self._quitting and not self.training

    @property
    def background(self) -> str:
        """What goes on behind the screen."""
        doings = [self.hosting.status] if self.hosting and self.hosting.running else []
        if self.job and self.job.running:
            doings.append(tr("{} · {}", self.job.plan.name, self.job.status))
        return joined("   ", filter(None, (self.preparation.status, *doings)))

    def expect_play(self, entry: GameEntry) -> None:
        self.preparation.put_first(entry)

    def open_review(self, saved: SavedGame, first: int) -> None:
        opening.open_replay(self, saved, review=True, first=first)

    def find_takeaway(self, saved: SavedGame) -> WorstMove:
        return WorstMove(self, saved)

    def welcome(self) -> None:
        """At the very first start, every game is set to teach as it is played."""
        if not self.preferences.toured:
            self.preferences.toured = True
            self.preferences.tips_due = [entry.name for entry in GAMES]
            self.save_preferences()
            self.scenes[0].uncover()

    def open_editor(self, setup: Setup, view: Any) -> None:
        opening.open_editor(self, setup.entry, setup, view)

    def warm_up(self) -> None:
        """The slow parts of starting, which wait until the first frame is on screen."""
        self.speaker.open()
        game = GAMES[0].make()
        self.worker.ask(
            messages.Question(GAMES[0], game, game.view(game.start(0), 0), agent("best"))
        )

    def update(self, seconds: float) -> None:
        if self.job and self.job.running:
            self.job.poll()
            self._announce(self.job)
        self.league.poll()
        self.preparation.poll()
        if self.hosting:
            self.hosting.poll()
        self._writer.retry_when_due()
        self._poll_imports()
        self.notices.update(seconds)
        self.speaker.update()

    def import_agent(self, path: Path) -> None:
        self._imports.append(Job(import_job, path))
        self.notices.flash(tr("Checking {name}…", name=path.name))

    def rename_agent(self, entry: GameEntry, old: str, new: str) -> None:
        if self.league.playing and self.league.playing[0] == entry.name:
            raise ArcadeError(tr("stop the league first"))
        self._writer.flush()
        renaming.rename(entry, old, new)
        chosen, learning = self.preferences.agents, self.preferences.learning
        for key in (key for key in chosen if key.startswith(f"{entry.name}/")):
            chosen[key] = renaming.renamed(chosen[key], old, new.strip())
        if learning_key(entry.name, old) in learning:
            learning[learning.index(learning_key(entry.name, old))] = learning_key(entry.name, new)
        self.save_preferences()

    def start_training(self, *plans: TrainingPlan, stepping: bool = False) -> None:
        if self.job:
            self.job.close()
        self.job = TrainingJob(*plans, stepping=stepping)

    def request_quit(self) -> None:
        if self._quitting:
            return
        if isinstance(self.scenes[-1], Question):
            self.pop()
        if problems := self._writer.unsaved():
            text = tr(
                "{problem} It is lost if you quit before that is put right.", problem=problems[0]
            )
            self.ask(
                tr("Something is not saved"), text, tr("Stay"), Button(tr("Quit anyway"), self.quit)
            )
        elif self.training:
            text = tr("Quitting stops it. What the agent has learned so far is kept.")
            self.ask(
                tr("A training run is going"),
                text,
                tr("Stay"),
                Button(tr("Stop and quit"), self.quit),
            )
        elif self.hosting and self.hosting.running and self.hosting.lobby.guests:
            text = tr("Quitting disconnects them. Their games go on when you host again.")
            self.ask(
                tr("Friends are in the lobby"), text, tr("Stay"), Button(tr("Quit"), self.quit)
            )
        else:
            self.quit()

    def quit(self) -> None:
        """The arcade is `done` once a training run has saved its agent."""
        self._quitting = True
        if self.job and self.job.running:
            self.job.order(Order.STOP)
            self.notices.tell(tr("Saving the agent, then quitting…"))

    def close(self) -> None:
        self.close_scenes()
        tell_warnings(partial(print, "game-arcade:", file=sys.stderr))
        for problem in self._writer.close():
            logging.getLogger(__name__).warning(problem)
        self.worker.close()
        self.league.stop()
        self.preparation.stop()
        if self.hosting:
            self.hosting.close()
        for job in self._imports:
            job.close()
        if self.job:
            self.job.close()

    def _poll_imports(self) -> None:
        for job in self._imports:
            for card in job.poll():
                self.imported = card
                self.notices.tell(tr("“{name}” is imported, and ready to play.", name=card.name))
            if job.error:
                self.notices.tell(tr("The agent cannot be imported: {error}.", error=job.error))
        self._imports = [job for job in self._imports if job.running]

    def _announce(self, job: TrainingJob) -> None:
        if job.phase is Phase.FAILED:
            self.notices.tell(tr("Training has stopped: {error}.", error=job.error))
        elif job.phase is Phase.FINISHED and job.playable:
            ready = tr(
                "“{name}” is ready. You can choose it as the AI in any mode.", name=job.plan.name
            )
            self.notices.tell(
                tr("The sweep is over. Compare shows its runs.") if job.number else ready
            )
            self.speaker.play(sound.READY)
