"""A home with one of everything that the arcade stores, and what a user does in it."""

import contextlib
import io
import json
from collections.abc import Callable, Iterator
from pathlib import Path

from game_arcade import cli
from game_arcade.arena.replay import Replay
from game_arcade.arena.review import review
from game_arcade.registry import game_entry, load_settings
from game_arcade.storage.lobby_files import Terms
from game_arcade.table.choices import TableChoice
from game_arcade.table.turns import TurnSession
from game_arcade.ui.arcade import Arcade
from game_arcade.web.house import House
from game_arcade.web.lobby import Lobby
from game_arcade.web.offers import agree

TABLES = (
    ("2048", "solo", ()),
    ("tictactoe", "two-players", ()),
    ("tictactoe", "versus", ("pupil",)),
)
_TRAIN = "train tictactoe --method qlearning --seed 1 --set games=300 --set table_mb=1 --name"


def command(line: str, *more: object) -> tuple[int, str, str]:
    """Its status, its output and its standard error."""
    with (
        contextlib.redirect_stdout(io.StringIO()) as out,
        contextlib.redirect_stderr(io.StringIO()) as err,
    ):
        status = cli.main([*line.split(), *map(str, more)])
    return status, out.getvalue(), err.getvalue()


@contextlib.contextmanager
def window() -> Iterator[Arcade]:
    """All of the arcade that stores anything. A second one can run beside it."""
    arcade = Arcade(load_settings()[0])
    try:
        yield arcade
    finally:
        arcade.close()


def sit_down(arcade: Arcade, table: int, seed: int | None = None) -> TurnSession:
    game, mode, agents = TABLES[table]
    setup = arcade.choose(game_entry(game), TableChoice(mode, agents=agents))
    if seed is None:
        return arcade.store.open(TurnSession, setup)
    return arcade.store.start(TurnSession, setup, seed)


def play(arcade: Arcade, session: TurnSession, *choices: int) -> None:
    """Each is the place of a move among the legal ones. The game is saved afterwards."""
    for choice in choices:
        if session.my_turn:
            legal = session.game.legal_actions(session.table.view(session.mover()))
            session.submit(legal[choice % len(legal)])
    arcade.store.save(session)


def _host_a_game() -> None:
    with contextlib.closing(Lobby(House(seed=1))) as lobby:
        for name in ("Ala", "Bob"):
            guest, _ = lobby.guests.admit("", lobby.guests.code, name)
            lobby.queue(guest, agree(Terms(offer="tictactoe")), [])
        _play_hosted(lobby, 0, 2, 0, 1)  # one move from a win


def _play_hosted(lobby: Lobby, *choices: int) -> None:
    hosted = lobby.table(1)
    for choice in choices:
        seat = hosted.table.turn() or 0
        hosted.replay(seat, hosted.table.game.legal_actions(hosted.table.view(seat))[choice])
    lobby.update()


def _in_the_lobby(choice: int) -> Callable[[Path, Callable[[], None]], str]:
    def activity(home: Path, before_quitting: Callable[[], None]) -> str:
        with contextlib.closing(Lobby(House())) as lobby:
            _play_hosted(lobby, choice)
            lobby.flush()
            before_quitting()
        return ""

    return activity


def furnish(home: Path) -> None:
    for line in (f"{_TRAIN} pupil", f"{_TRAIN} other", "league tictactoe pupil random --games 4"):
        assert command(line)[0] == 0
    command("agent export tictactoe other", home / "other.agent")
    _host_a_game()
    with window() as arcade:
        for seed in range(12):  # enough for the history to have pages of several kinds
            play(arcade, sit_down(arcade, 1, seed), *range(seed, seed + 9))
        for seed, moves in enumerate((20, 600, 30)):
            play(arcade, sit_down(arcade, 0, seed), *[0, 1, 1, 2] * moves)
        lost = sit_down(arcade, 1, 20)
        play(arcade, lost, 4, 1, 0, 0, 4)
        replay = Replay(arcade.store, lost.saved())
        replay.verdicts = list(review(replay.record, "pupil"))
        arcade.store.keep_review(replay.saved, replay.verdicts, replay.verdicts, replay.puzzles())
        play(arcade, sit_down(arcade, 0, 21), 0, 1, 2, 0, 1, 2)
        play(arcade, sit_down(arcade, 1, 22), 0, 2, 0, 1)  # one move from a win
        play(arcade, sit_down(arcade, 2, 23), 4)
        arcade.toggle_sound()
        arcade.set("sound", "volume", 0.3)


def _in_the_window(act: Callable[[Arcade], object]) -> Callable[[Path, Callable[[], None]], str]:
    def activity(home: Path, before_quitting: Callable[[], None]) -> str:
        with window() as arcade:
            act(arcade)
            arcade.store.archive()  # waits for the writes
            before_quitting()
        return ""

    return activity


def _on_the_command_line(line: str) -> Callable[[Path, Callable[[], None]], str]:
    def activity(home: Path, before_quitting: Callable[[], None]) -> str:
        status, _, err = command(line, *[home / "other.agent"] * ("import" in line))
        return json.dumps([status, err])

    return activity


def _abandon(arcade: Arcade) -> None:
    play(arcade, sit_down(arcade, 0, 30))


ACTIVITIES = {
    "move": _in_the_window(lambda arcade: play(arcade, sit_down(arcade, 0), 0, 1, 2, 0, 1, 2)),
    "win": _in_the_window(lambda arcade: play(arcade, sit_down(arcade, 1), 0)),
    "new game": _in_the_window(_abandon),
    "choice": _in_the_window(Arcade.toggle_sound),
    "setting": _in_the_window(lambda arcade: arcade.set("sound", "volume", 0.8)),
    "hosted move": _in_the_lobby(4),
    "hosted win": _in_the_lobby(0),
    "rename": _on_the_command_line("agent rename tictactoe pupil teacher"),
    "delete": _on_the_command_line("agent delete tictactoe other"),
    "import": _on_the_command_line("agent import --name third"),
    "train": _on_the_command_line(f"{_TRAIN} third"),
    "train on": _on_the_command_line(f"{_TRAIN} pupil --resume"),
    "league": _on_the_command_line("league tictactoe --games 2"),
}
"""Each gives, for a command, its status and standard error as JSON."""
