"""Opening the screens that show one game: its table, a replay, and a position."""

from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, cast

from game_arcade.arena import reading
from game_arcade.arena.reading import Positions
from game_arcade.arena.replay import Replay, as_past_game
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.formats import Asked
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.game import AnyGame
from game_arcade.core.label import capitalised, tr
from game_arcade.core.record import GameRecord
from game_arcade.core.rng import fresh_seed
from game_arcade.core.seats import Occupant
from game_arcade.kit.frame.scene import TableScene
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.registry import game_entry
from game_arcade.storage.records import read_bytes
from game_arcade.storage.saves import SavedGame
from game_arcade.table.choices import TableChoice, choose_setup
from game_arcade.table.resuming import continuation
from game_arcade.table.setup import Setup
from game_arcade.ui.clipboard import pasted_text
from game_arcade.ui.coach.replay import ReplayScene
from game_arcade.ui.editor import EditorScene
from game_arcade.ui.position import PositionScene

AnyTable: TypeAlias = TableScene[Any]


def table_for(arcade: Shell, setup: Setup, start: int | SavedGame | None = None) -> AnyTable:
    return setup.entry.parts.desktop().scene(arcade, setup, start)


def open_setup(arcade: Shell, setup: Setup, seed: int | SavedGame | None = None) -> AnyTable:
    arcade.expect_play(setup.entry)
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
        TableChoice(
            mode.name, agents=[agent] * (len(mode.occupants) if everywhere and mode.agents else 1)
        ),
    )


def open_replay(
    arcade: Shell, saved: SavedGame, *, review: bool = False, first: int = 0
) -> ReplayScene:
    scene = ReplayScene(
        arcade, Replay(arcade.store, saved, first), partial(_go_on, arcade, saved), first
    )
    arcade.push(scene)
    if review:
        scene.review()
    return scene


def open_past_game(arcade: Shell, game_id: str, *, review: bool = False) -> None:
    try:
        open_replay(arcade, arcade.store.archive().game(game_id), review=review)
    except ArcadeError as error:
        arcade.notices.tell(sentence(error))


def open_file(arcade: Shell, path: Path) -> None:
    try:
        _open(arcade, read_bytes(path), path.name)
    except (ArcadeError, OSError) as error:
        arcade.notices.tell(tr("The game cannot be imported: {error}.", error=error))


def open_pasted(arcade: Shell) -> None:
    try:
        _open(arcade, pasted_text().encode(errors="replace"), tr("the clipboard"))
    except ArcadeError as error:
        arcade.notices.tell(sentence(error))


def _open(arcade: Shell, data: bytes, source: str) -> None:
    """A game joins the past games. A position is only shown."""
    near = _game_on_screen(arcade)
    try:
        record = reading.read_game(data, source, Asked(None, {}), near)
    except ArcadeError as error:
        if not (shown := reading.read_positions(data, near)):
            raise
        if len(shown.pages) > 1:
            arcade.notices.tell(
                tr("These are positions, not a game: {cause}.", cause=error.__cause__)
            )
        _open_positions(arcade, shown)
        return
    saved, entry = as_past_game(record), game_entry(record.game)
    game = entry.game_of(record)
    if record.actions or "start" not in record.options:
        arcade.store.keep(saved)
        scene = open_replay(arcade, saved)
        if game.seats > 1 and not saved.finished:  # people share these for the last position
            scene.seek(len(record.actions))
    else:
        view = game.view(state := game.start(record.seed), game.turn(state))
        start = Positions(entry, reading.blank(game), [[view]], [])
        _open_positions(arcade, reading.read_positions(data, near) or start)


def _game_on_screen(arcade: Shell) -> AnyGame | None:
    for scene in reversed(arcade.scenes):
        if isinstance(scene, TableScene):
            return cast("AnyGame", scene.session.game)
        if isinstance(scene, ReplayScene | PositionScene):
            return scene.replay.game if isinstance(scene, ReplayScene) else scene.game
    return None


def open_editor(
    arcade: Shell, entry: GameEntry, setup: Setup | None = None, view: Any = None
) -> None:
    chosen = setup or arcade.choose(entry, TableChoice())
    game = reading.blank((setup and _game_on_screen(arcade)) or entry.make(chosen.rules))
    view = view or game.view(game.start(0), 0)
    _open_positions(arcade, Positions(entry, game, [[view]], []), chosen.adviser)


def _open_positions(arcade: Shell, shown: Positions, adviser: Occupant | None = None) -> None:
    def play(game: AnyGame) -> None:
        _go_on(arcade, as_past_game(GameRecord.of(game, fresh_seed(), ())), 0)

    entry, rules = shown.entry, shown.game.rules
    mode = next((mode.name for mode in entry.modes if mode.rules in (None, rules)), None)
    adviser = adviser or _choose_quietly(arcade, entry, TableChoice(mode, rules)).adviser
    scene = (EditorScene if entry.editable else PositionScene)(arcade, shown, adviser, play)
    if isinstance(arcade.scenes[-1], PositionScene):
        arcade.pop()
    arcade.push(scene)
    for warning in shown.warnings:
        arcade.notices.tell(capitalised(warning))


def _choose_quietly(arcade: Shell, entry: GameEntry, choice: TableChoice) -> Setup:
    """Nothing is remembered."""
    scratch = arcade.preferences.model_copy(deep=True)
    return choose_setup(arcade.games, entry, scratch, arcade.config, lambda _: None, choice)


def _go_on(arcade: Shell, saved: SavedGame, moves: int) -> None:
    """Any other table is closed first, since two could share one save."""
    entry = game_entry(saved.game)
    setup, _ = continuation(entry, saved, moves, partial(_choose_quietly, arcade))

    def sit_down() -> None:
        while any(isinstance(scene, TableScene) for scene in arcade.scenes):
            arcade.pop()
        open_setup(arcade, *continuation(entry, saved, moves, arcade.choose))

    going = arcade.store.in_progress(setup)
    if going and going.has_moves:
        text = tr(
            "It takes the place of your game in {mode}, which moves to your replays.",
            mode=setup.mode.title,
        )
        arcade.ask(tr("Play on from here?"), text, tr("Cancel"), Button(tr("Play on"), sit_down))
    else:
        sit_down()
