"""Starting the arcade, and writing down all that it has."""

import json
import logging
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from build_scripts.faults.home import command
from game_arcade import ArcadeError, Budget, load_agent
from game_arcade.catalog.roster import roster
from game_arcade.registry import game_entry, load_settings
from game_arcade.storage import cards, paths
from game_arcade.storage.saves import SavedGame, agents_in
from game_arcade.storage.stored import load_or_set_aside
from game_arcade.storage.tensors import read_tensors
from game_arcade.ui.app import App
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.web.house import House
from game_arcade.web.keeping import saved_game
from game_arcade.web.lobby import Lobby

_GAMES = ("2048", "tictactoe")


class Findings(NamedTuple):
    facts: dict[str, str]
    told: list[str]
    """What the user was told was wrong."""


class _Listener(logging.Handler):
    def __init__(self, told: list[str]) -> None:
        super().__init__(logging.WARNING)
        self._told = told

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info:
            raise AssertionError(f"a traceback was logged: {record.exc_info[1]!r}")
        self._told.append(record.getMessage())


def look_around(*, kernels: bool) -> Findings:
    """With `kernels`, the agents that need compiled code play too."""
    config, told = load_settings()
    logging.getLogger().addHandler(_Listener(told))
    assert command("agents")[0] == 0
    facts = {"volume": str(config.sound.volume), **dict(_hosted())}
    with App(config, visible=False) as app:
        app.draw()
        facts |= _stored(app.arcade)
        for page in ("Replays", "Statistics", "Scores"):
            open_past_games(app.arcade, page, 2)
            app.draw()
    facts |= _agents(told, kernels=kernels)
    status, out, err = command("league tictactoe --json")
    facts |= {"league": out} if status == 0 else {}
    return Findings(facts, told + [err] * bool(status))


def _game(saved: SavedGame) -> tuple[str, str]:
    """The same whether it is in progress or in the history."""
    record = saved.boards[0].record
    about = (
        saved.mode,
        agents_in(saved.seats),
        record.actions,
        saved.score,
        [s.result for s in saved.seats],
    )
    return f"game {saved.game} {record.seed} {len(record.actions)}", json.dumps(about)


def _hosted() -> Iterator[tuple[str, str]]:
    with closing(Lobby(House())) as lobby:
        lobby.update()
        for hosted in (each for each in lobby.tables.values() if not each.finished):
            yield _game(saved_game(hosted))
            tokens = [seat.guest and seat.guest.token_hash for seat in hosted.seats]
            yield "guests", f"{lobby.guests.code} {tokens}"


def _stored(arcade: Arcade) -> Iterator[tuple[str, str]]:
    archive = arcade.store.archive()
    yield "muted", str(arcade.preferences.muted)
    for name in _GAMES:
        for path in sorted(paths.user_data("saves", name).glob("*.json")):
            if (saved := load_or_set_aside(path, SavedGame)) and saved.boards[0].record.actions:
                yield _game(saved)
        for listed in arcade.store.past_games(game_entry(name)):
            saved = archive.game(listed.id)
            key, value = _game(saved)
            assert (listed.mode, listed.score, listed.finished) == (
                saved.mode,
                saved.score,
                saved.finished,
            )
            yield key, value
            if verdicts := archive.review(listed.id):
                yield f"review of {key}", f"{verdicts} {listed.accuracy}"
        for best in archive.bests(name):
            yield f"best {name} {best.mode} {best.helped}", str(best.score)
        for puzzle in archive.puzzles(name, 100):
            yield f"puzzle {name} {puzzle.verdict.move}", puzzle.model_dump_json()


def _agents(told: list[str], *, kernels: bool) -> Iterator[tuple[str, str]]:
    found = roster(game_entry("tictactoe"))
    told += found.problems
    own = [("tictactoe", player.name) for player in found.players if not player.bundled]
    for _, name in own:
        folder = cards.user_folder("tictactoe", name)
        card = cards.read_card(folder)
        yield f"agent {name}", f"{card.training.games} {card.parameters}"
        for file in card.files:
            try:
                tensors = read_tensors(folder, file)
            except ArcadeError as error:
                told.append(str(error))
            else:
                yield f"tensors {name} {file.name}", str([each.sum() for each in tensors.values()])
    for game_name, name in [*own, ("2048", "medium")] * kernels:
        game = game_entry(game_name).make()
        with suppress(ArcadeError):
            decision = load_agent(game, name).decide(game.view(game.start(1), 0), Budget())
            yield f"values {name}", str(decision.values)


def litter(home: Path) -> list[str]:
    """Scratch files, and tensor files that no card names."""
    found = [*home.rglob(".scratch-*"), *home.rglob(".tmp*")]
    for path in home.glob("agents/*/*/*.zst"):
        has_card = (path.parent / cards.CARD_FILE).exists()
        if not has_card or path.name not in {
            file.name for file in cards.read_card(path.parent).files
        }:
            found.append(path)
    return [str(path.relative_to(home)) for path in found]
