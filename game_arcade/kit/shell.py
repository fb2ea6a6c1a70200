"""What every screen shares: the stack that it stands on, the user's files and the agents."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.kit import sound, speech, theme
from game_arcade.kit.dialogs import Question
from game_arcade.kit.frame.takeaway import Takeaway
from game_arcade.kit.notices import Notices
from game_arcade.kit.scene import Scene
from game_arcade.kit.widgets import Button
from game_arcade.storage import paths
from game_arcade.storage.config import Config
from game_arcade.storage.config_writing import write_settings
from game_arcade.storage.files import free_path
from game_arcade.storage.logs import tell_warnings
from game_arcade.storage.preferences import PreferencesFile
from game_arcade.storage.saves import SavedGame
from game_arcade.storage.writer import Writer
from game_arcade.table.choices import TableChoice, choose_setup
from game_arcade.table.setup import Setup
from game_arcade.table.store import GameStore
from game_arcade.workers.agent_worker import AgentWorker


class Shell(ABC):
    def __init__(self, games: Sequence[GameEntry], config: Config) -> None:
        self.games = games
        self.config = config
        theme.wear(config.look)
        self.scenes: list[Scene] = []
        self.notices = Notices()
        tell_warnings(self.notices.tell)
        speech.follow(config.language)
        self._preferences_file = PreferencesFile()
        self.preferences = self._preferences_file.at_start
        self.keeps_choices = True
        self.speaker = sound.Speaker(config.sound, muted=self.preferences.muted)
        self.worker = AgentWorker(self.notices.tell)
        self._writer = Writer()
        self.store = GameStore(self.worker, self._writer)

    @abstractmethod
    def open_review(self, saved: SavedGame, first: int) -> None:
        """From the move `first` on."""

    @abstractmethod
    def expect_play(self, entry: GameEntry) -> None:
        """A table of that game is being opened."""

    @abstractmethod
    def find_takeaway(self, saved: SavedGame) -> Takeaway: ...

    @abstractmethod
    def open_editor(self, setup: Setup, view: Any) -> None: ...

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def pop(self) -> None:
        self.scenes.pop().close()
        self.scenes[-1].uncover()

    def ask(self, title: str, text: str, no: str, yes: Button) -> None:
        self.push(Question(self.pop, title, text, no, yes))

    def choose(self, entry: GameEntry, choice: TableChoice) -> Setup:
        return choose_setup(
            self.games, entry, self.preferences, self.config, self.notices.tell, choice
        )

    def export(self, stem: str, suffix: str, write: Callable[[Path], None]) -> None:
        try:
            path = free_path(paths.user_exports(), stem, suffix)
            write(path)
        except (ArcadeError, OSError) as error:
            self.notices.tell(tr("It cannot be exported: {error}.", error=error))
        else:
            self.notices.tell(tr("Exported to {path}", path=path))

    def count(self, entry: GameEntry, happened: Mapping[str, bool]) -> None:
        """Any of the entry's `counted`."""
        counts = self.preferences.counts
        for what, once in happened.items():
            counts[f"{entry.name}/{what}"] = counts.get(f"{entry.name}/{what}", 0) + once
        self.save_preferences()

    def save_preferences(self) -> None:
        if not self.keeps_choices:
            return
        write = partial(self._preferences_file.write, self.preferences.model_dump())
        self._writer.submit(tr("Your choices"), None, write)

    def set(self, section: str, key: str, value: object) -> None:
        """Change a setting, now and in the user's file."""
        config = self.config.changed(section, key, value)
        if config != self.config:
            self.config = config
            theme.wear(config.look)
            speech.follow(config.language)
            self.speaker.follow(config.sound)
            self._writer.submit(
                tr("The settings"),
                (section, key),
                lambda: write_settings({(section, key): value}, self.notices.tell),
            )

    def toggle_sound(self) -> None:
        self.preferences.muted = self.speaker.muted = not self.speaker.muted
        self.save_preferences()
        self.speaker.play(sound.TICK)

    def close_scenes(self, keep: int = 0) -> None:
        """Each saves what it has, even if another fails to."""
        while len(self.scenes) > keep:
            try:
                self.scenes.pop().close()
            except Exception:
                logging.getLogger(__name__).exception("A screen failed to close")
