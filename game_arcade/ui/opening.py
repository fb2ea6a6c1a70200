"""Opening the screens that show one game: its table, a replay, and the editor."""

from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from game_arcade.arena.replay import Replay, as_past_game
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.game import AnyGame
from game_arcade.core.record import GameRecord
from game_arcade.core.rng import fresh_seed
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.registry import game_entry
from game_arcade.storage.records import read_record
from game_arcade.storage.saves import SavedGame
from game_arcade.table.choices import TableChoice, choose_setup
from game_arcade.table.resuming import continuation
from game_arcade.table.setup import Setup
from game_arcade.ui.coach.replay import ReplayScene
from game_arcade.ui.editor import EditorScene

AnyTable: TypeAlias = TableScene[Any]


def table_for(arcade: Shell, setup: Setup, start: int | SavedGame | None = None) -> AnyTable:
    return setup.entry.parts.desktop().scene(arcade, setup, start)


def open_setup(arcade: Shell, setup: Setup, seed: int | SavedGame | None = None) -> AnyTable:
    scene = table_for(arcade, setup, seed)
    arcade.push(scene)
    return scene


def open_game(arcade: Shell, entry: GameEntry, choice: TableChoice) -> AnyTable:
    return open_setup(arcade, arcade.choose(entry, choice))


def try_out(
    arcade: Shell, entry: GameEntry, agent: str, *, watch: bool = False, everywhere: bool = False
) -> None:
    """Play against an agent or watch it, in a mode whose rules it knows.

    With `everywhere`, it takes every opponent's seat.
    """
    try:
        player = find_player(entry, agent)
    except (ArcadeError, OSError) as error:
        arcade.notices.tell(sentence(error))
        return
    modes = [entry.mode(entry.contest)] * (not watch) + [m for m in entry.modes if not m.people]
    mode = next((mode for mode in modes if player.plays(mode.rules)), modes[0])
    open_game(
        arcade,
        entry,
        TableChoice(mode.name, agents=[agent] * (len(mode.agents) if everywhere else 1)),
    )


def open_replay(arcade: Shell, saved: SavedGame, *, review: bool = False, first: int = 0) -> None:
    scene = ReplayScene(
        arcade, Replay(arcade.store, saved, first), partial(_go_on, arcade, saved), first
    )
    arcade.push(scene)
    if review:
        scene.review()


def open_record(arcade: Shell, path: Path) -> None:
    """It joins the past games."""
    try:
        saved = as_past_game(read_record(path))
    except (ArcadeError, OSError) as error:
        arcade.notices.tell(f"The game cannot be imported: {error}.")
        return
    arcade.store.keep(saved)
    open_replay(arcade, saved)


def open_editor(
    arcade: Shell, entry: GameEntry, setup: Setup | None = None, view: Any = None
) -> None:
    chosen = setup or arcade.choose(entry, TableChoice())

    def play(game: AnyGame) -> None:
        _go_on(arcade, as_past_game(GameRecord.of(game, fresh_seed(), ())), 0)

    blank = entry.make(chosen.rules)
    arcade.push(EditorScene(arcade, chosen, view or blank.view(blank.start(0), 0), play))


def _go_on(arcade: Shell, saved: SavedGame, moves: int) -> None:
    """Any other table is closed first, since two could share one save."""
    # Nothing is remembered until the person has agreed.
    entry = game_entry(saved.game)
    scratch = arcade.preferences.model_copy(deep=True)
    setup, _ = continuation(
        entry,
        saved,
        moves,
        lambda entry, choice: choose_setup(
            arcade.games, entry, scratch, arcade.config, lambda _: None, choice
        ),
    )

    def sit_down() -> None:
        while any(isinstance(scene, TableScene) for scene in arcade.scenes):
            arcade.pop()
        open_setup(arcade, *continuation(entry, saved, moves, arcade.choose))

    going = arcade.store.in_progress(setup)
    if going and going.boards[0].record.actions:
        text = (
            f"It takes the place of your game in {setup.mode.title}, which moves to your replays."
        )
        arcade.ask("Play on from here?", text, "Cancel", Button("Play on", sit_down))
    else:
        sit_down()
