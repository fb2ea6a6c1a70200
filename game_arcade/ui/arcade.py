"""What all scenes share: the stack they stand on, the user's files and the child processes."""

import logging
from collections.abc import Callable
from pathlib import Path

from game_arcade.arena.league_job import LeagueJob
from game_arcade.catalog import GAMES, library
from game_arcade.catalog.entries import GameEntry, load
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.core.errors import ArcadeError
from game_arcade.kit import sound, theme
from game_arcade.kit.dialogs import Question
from game_arcade.kit.notices import Notices
from game_arcade.kit.scene import Scene
from game_arcade.kit.widgets import Button
from game_arcade.learn.job import TrainingJob
from game_arcade.storage import paths
from game_arcade.storage.cards import Card
from game_arcade.storage.config import Config
from game_arcade.storage.files import free_path, read_or_set_aside, write_document
from game_arcade.storage.preferences import Preferences, learning_key, preferences_path
from game_arcade.storage.writer import Writer
from game_arcade.table.choices import TableChoice, choose_setup
from game_arcade.table.session import Setup
from game_arcade.table.store import GameStore
from game_arcade.workers import messages
from game_arcade.workers.agent_worker import AgentWorker
from game_arcade.workers.job import Job
from game_arcade.workers.messages import Order, Phase


class Arcade:
    def __init__(self, config: Config) -> None:
        self.config = config
        theme.wear(config.look)
        self.scenes: list[Scene] = []
        self.notices = Notices()
        stored = read_or_set_aside(preferences_path(), Preferences, self.notices.tell)
        self.preferences = stored or Preferences()
        self.keeps_choices = True
        self.speaker = sound.Speaker(config.sound, muted=self.preferences.muted)
        self.worker = AgentWorker()
        self._writer = Writer(self.notices.tell)
        self.store = GameStore(self.worker, self._writer, self.notices.tell)
        self.job: TrainingJob | None = None
        """The latest training run, going or not."""
        self.league = LeagueJob(self.notices.tell)
        self.imported: Card | None = None
        """The agent that was imported last, until a screen has shown it."""
        self._imports: list[Job] = []
        self._quitting = False

    @property
    def training(self) -> bool:
        return self.job is not None and self.job.running

    @property
    def done(self) -> bool:
        return self._quitting and not self.training

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().close()
        self.scenes[-1].uncover()

    def ask(self, title: str, text: str, no: str, yes: Button) -> None:
        self.push(Question(self.pop, title, text, no, yes))

    def choose(self, entry: GameEntry, choice: TableChoice) -> Setup:
        return choose_setup(entry, self.preferences, self.config, self.notices.tell, choice)

    def warm_up(self) -> None:
        """The slow parts of starting, which wait until the first frame is on screen."""
        self.speaker.open()
        game = GAMES[0].make()
        self.worker.ask(messages.Question(game, game.start(0), "best", {}))

    def update(self, seconds: float) -> None:
        if notice := self.worker.poll():
            self.notices.tell(notice)
        if self.job and self.job.running:
            self.job.poll()
            self._announce(self.job)
        self.league.poll()
        self._poll_imports()
        self.notices.update(seconds)

    def export(self, stem: str, suffix: str, write: Callable[[Path], None]) -> None:
        try:
            path = free_path(paths.user_exports(), stem, suffix)
            write(path)
        except (ArcadeError, OSError) as error:
            self.notices.tell(f"It cannot be exported: {error}.")
        else:
            self.notices.tell(f"Exported to {path}")

    def import_agent(self, path: Path) -> None:
        self._imports.append(Job("arena.importing:import_job", path))
        self.notices.flash(f"Checking {path.name}…")

    def rename_agent(self, entry: GameEntry, old: str, new: str) -> None:
        if self.league.playing and self.league.playing[0] == entry.name:
            raise ArcadeError("stop the league first")
        self._writer.flush()
        library.rename(entry, old, new)
        chosen, learning = self.preferences.agents, self.preferences.learning
        for key in (key for key in chosen if key.startswith(f"{entry.name}/")):
            chosen[key] = library.renamed(chosen[key], old, new.strip())
        if learning_key(entry.name, old) in learning:
            learning[learning.index(learning_key(entry.name, old))] = learning_key(entry.name, new)
        self.save_preferences()

    def save_preferences(self) -> None:
        if not self.keeps_choices:
            return
        snapshot = self.preferences.model_copy(deep=True)
        self._writer.submit("Your choices", lambda: write_document(preferences_path(), snapshot))

    def set(self, section: str, key: str, value: object) -> None:
        """Change a setting, now and in the user's file."""
        config = self.config.changed(section, key, value)
        if config != self.config:
            self.config = config
            theme.wear(config.look)
            self.speaker.follow(config.sound)
            write = load("storage.config_writing:write_settings")  # its library is slow to import
            self._writer.submit(
                "The settings", lambda: write({(section, key): value}, self.notices.tell)
            )

    def toggle_sound(self) -> None:
        self.preferences.muted = self.speaker.muted = not self.speaker.muted
        self.save_preferences()
        self.speaker.play(sound.TICK)

    def start_training(self, plan: TrainingPlan) -> None:
        if self.job:
            self.job.close()
        self.job = TrainingJob(plan)

    def request_quit(self) -> None:
        if not self.training:
            self.quit()
        elif not self._quitting:
            if isinstance(self.scenes[-1], Question):
                self.pop()
            text = "Quitting stops it. What the agent has learned so far is kept."
            self.ask("A training run is going", text, "Stay", Button("Stop and quit", self.quit))

    def quit(self) -> None:
        """The arcade is `done` once a training run has saved its agent."""
        self._quitting = True
        if self.job and self.job.running:
            self.job.order(Order.STOP)
            self.notices.tell("Saving the agent, then quitting…")

    def close_scenes(self, keep: int = 0) -> None:
        """Each saves what it has, even if another fails to."""
        while len(self.scenes) > keep:
            try:
                self.scenes.pop().close()
            except Exception:
                logging.getLogger(__name__).exception("A screen failed to close")

    def close(self) -> None:
        self.close_scenes()
        self._writer.close()
        self.worker.close()
        self.league.stop()
        for job in self._imports:
            job.close()
        if self.job:
            self.job.close()

    def _poll_imports(self) -> None:
        for job in self._imports:
            for card in job.poll():
                self.imported = card
                self.notices.tell(f"“{card.name}” is imported, and ready to play.")
            if job.error:
                self.notices.tell(f"The agent cannot be imported: {job.error}.")
        self._imports = [job for job in self._imports if job.running]

    def _announce(self, job: TrainingJob) -> None:
        if job.phase is Phase.FAILED:
            self.notices.tell(f"Training has stopped: {job.error}.")
        elif job.phase is Phase.FINISHED and job.playable:
            self.notices.tell(
                f"“{job.plan.name}” is ready. You can choose it as the AI in any mode."
            )
            self.speaker.play(sound.READY)
