"""The faults, and what counts as getting over one. A trial that fails raises `TrialError`."""

import ctypes
import json
import multiprocessing
import os
import random
import resource
import shutil
import signal
import sqlite3
import sys
import traceback
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from build_scripts.faults import home as homes
from build_scripts.faults.facts import Findings, litter, look_around
from game_arcade.storage import paths
from game_arcade.storage.saves import SavedGame
from game_arcade.storage.stored import load

_PAGE = 4096
_WRITING = ("os.rename", "os.remove", "os.mkdir", "shutil.rmtree", "sqlite3.connect")


class TrialError(Exception):
    pass


def apart(work: Callable[..., Any], *arguments: object, may_be_killed: bool = False) -> Any:
    """Runs it in a process of its own, so that a crash or a kill ends only that."""
    results, far_end = multiprocessing.Pipe(duplex=False)

    def run() -> None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
        try:
            far_end.send((work(*arguments), None))
        except BaseException:
            far_end.send((None, traceback.format_exc()))

    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    far_end.close()
    try:
        result, error = results.recv()
    except EOFError:
        result = error = None
    process.join()
    if error or (process.exitcode and not may_be_killed):
        raise TrialError(error or f"the process ended with status {process.exitcode}")
    return result


class Bench:
    """A furnished home, which is put back as it was before each trial."""

    def __init__(self, folder: Path) -> None:
        self.home, self._pristine = folder / "home", folder / "pristine"
        os.environ |= {paths.HOME_VARIABLE: str(self.home), paths.CACHE_VARIABLE: ""}
        apart(homes.furnish, self.home)
        self.before = {True: self.look(kernels=True).facts, False: self.look().facts}
        shutil.copytree(self.home, self._pristine)
        files = (path for path in self.home.rglob("*") if path.is_file() and path.stat().st_size)
        self.files: dict[str, list[Path]] = {}
        for path in sorted(files):
            self.files.setdefault(_kind_of(path.relative_to(self.home)), []).append(path)

    def reset(self) -> None:
        shutil.rmtree(self.home)
        shutil.copytree(self._pristine, self.home)

    def look(self, *, kernels: bool = False) -> Findings:
        findings: Findings = apart(lambda: look_around(kernels=kernels))
        return findings

    def damage(self, how: str, kind: str, chance: random.Random) -> None:
        path = chance.choice(self.files[kind])
        whole = path.read_bytes()
        at, content = chance.randrange(len(whole)), bytearray(whole)
        if how == "flip":
            content[at] ^= chance.choice((1 << chance.randrange(8), chance.randrange(1, 256)))
        elif how == "zeros":
            end = at + chance.choice((8, 512, 8192))
            content[at:end] = bytes(len(whole[at:end]))
        else:
            del content[at:]
        rows = _pages_of_rows(path) if kind == "history" else {}
        path.write_bytes(content)
        if kind == "export":
            apart(homes.ACTIVITIES["import"], self.home, None)
        kernels = kind in ("cached model", "cached kernel")
        (facts, told), before = self.look(kernels=kernels), self.before[kernels]
        if kind == "export" and facts != before:
            before = self.undisturbed("import")[0]
        if kind == "settings":  # people edit that file, so any byte in it may be meant
            facts["volume"] = before["volume"]
        # A best score that is lost gives way to the score of the game in progress.
        for key in [key for key in facts if key.startswith("best ")]:
            if float(facts[key]) < float(before.get(key, 0)):
                del facts[key]
        if wrong := [key for key in facts if facts[key] != before.get(key)]:
            raise TrialError(f"{path.name} at {at}: a wrong result for {wrong}")
        hit = {
            page
            for page in range(0, len(whole), _PAGE)
            if whole[page : page + _PAGE] != content[page : page + _PAGE]
        }
        for lost in before.keys() - facts.keys():
            destroyed = path.name in lost or any(
                pages & hit for key, pages in rows.items() if lost.startswith(key)
            )
            if not (destroyed and told):
                raise TrialError(f"{path.name} at {at}: {lost} is lost; the user was told {told}")

    @cache  # noqa: B019 (there is one bench)
    def undisturbed(self, activity: str) -> tuple[dict[str, str], int]:
        """The facts after the activity, and how many steps of writing it has."""
        self.reset()
        steps = apart(_with_fault, self.home, activity, sys.maxsize, None)[1]
        after = self.look().facts
        self.reset()
        if after == self.before[False] and activity != "new game":
            raise TrialError(f"{activity} changes nothing that is looked at")
        return after, steps

    def interrupt(self, how: str, activity: str, step: int, chance: random.Random) -> None:
        """The disk fills, or the process is killed, at that step of writing or within it."""
        after, steps = self.undisturbed(activity)
        room = chance.choice((0, 0, 100, 5000))
        fault = {
            "full disk": lambda: _limit_files(room, signal.SIG_IGN),
            "kill": lambda: _kill(room),
        }[how]
        said, _ = apart(
            _with_fault, self.home, activity, step % steps, fault, may_be_killed=how == "kill"
        ) or (None, 0)
        allowed = [self.before[False], after]
        if how == "full disk":
            # The window has to catch up once there is room, and a command to say how it went.
            status, err = json.loads(said) if said else (0, "")
            allowed = allowed if status else [after]
            if "Traceback" in err or (status and str(self.home) not in err):
                raise TrialError(f"step {step % steps}: the error names no file: {err}")
        facts = self.look().facts
        if facts not in allowed:
            differences = {key for key, _ in facts.items() ^ after.items()}
            raise TrialError(f"step {step % steps}: neither before nor after, in {differences}")
        if left := apart(litter, self.home):
            raise TrialError(f"step {step % steps}: {left} is left behind")

    def second_window(self, chance: random.Random) -> None:
        played = apart(_two_windows, chance.random())
        self.look()
        kept = apart(_all_games)
        for actions in played:
            if not any(each[: len(actions)] == actions for each in kept):
                raise TrialError(f"the game {actions} is lost")


def _kind_of(path: Path) -> str:
    if path.parts[0] == "cache":
        return "cached kernel" if "kernels" in path.parts else "cached model"
    if path.parts[0] == "agents":
        return "tensors" if path.suffix == ".zst" else "card"
    by_suffix = {".sqlite": "history", ".yaml": "settings", ".agent": "export"}
    return by_suffix.get(path.suffix) or (path.parts[0] if len(path.parts) > 1 else "preferences")


def _pages_of_rows(path: Path) -> dict[str, set[int]]:
    """For each fact of the history, the pages in which pieces of its row are found."""
    content = path.read_bytes()
    texts: dict[str, list[str]] = {}
    with closing(sqlite3.connect(path)) as database:
        for game_id, text in database.execute("SELECT id, saved_game FROM games").fetchall():
            record = SavedGame.model_validate_json(text).boards[0].record
            key = f"game {record.game} {record.seed} {len(record.actions)}"
            reviews = database.execute("SELECT review FROM reviews WHERE id = ?", (game_id,))
            texts |= {key: [text], f"review of {key}": [text, *(each for (each,) in reviews)]}
        for game, move, text in database.execute("SELECT game, move, puzzle FROM puzzles"):
            texts[f"puzzle {game} {move}"] = [text]
        for game, mode in database.execute("SELECT game, mode FROM bests"):
            texts[f"best {game} {mode}"] = [game + mode]

    def pages(text: bytes) -> set[int]:
        pieces = (
            [text] if text in content else [text[at : at + 200] for at in range(0, len(text), 200)]
        )
        return {
            page
            for page in range(0, len(content), _PAGE)
            if any(each in content[page : page + _PAGE] for each in pieces)
        }

    return {key: set().union(*(pages(text.encode()) for text in own)) for key, own in texts.items()}


def _limit_files(size: int, on_passing_it: signal.Handlers) -> None:
    """The system then refuses to let any file grow past `size`, whichever library writes it."""
    ctypes.CDLL(None).signal(signal.SIGXFSZ, ctypes.c_void_p(on_passing_it))  # from any thread
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def _kill(room: int) -> None:
    """At once, or in the middle of the next write that passes `room`."""
    if room:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _limit_files(room, signal.SIG_DFL)
    else:
        os.kill(os.getpid(), signal.SIGKILL)


def _with_fault(
    home: Path, activity: str, step: int, fault: Callable[[], None] | None
) -> tuple[str, int]:
    steps = 0

    def count(event: str, about: tuple[Any, ...]) -> None:
        nonlocal steps
        writes = event in _WRITING or (event == "open" and about[2] & (os.O_WRONLY | os.O_RDWR))
        if writes and str(about[0]).startswith(str(home)):
            steps += 1
            if fault and steps == step + 1:
                fault()

    def free_the_disk() -> None:
        nonlocal fault
        fault = None
        _limit_files(resource.RLIM_INFINITY, signal.SIG_IGN)

    sys.addaudithook(count)
    return homes.ACTIVITIES[activity](home, free_the_disk), steps


def _two_windows(seed: float) -> list[list[Any]]:
    """Both play at one table. Gives the moves of every game as its window last had it."""
    chance, played = random.Random(seed), []
    table = chance.randrange(2)
    with homes.window() as first, homes.window() as second:
        sessions = {arcade: homes.sit_down(arcade, table) for arcade in (first, second)}
        for _ in range(30):
            arcade = chance.choice((first, second))
            if sessions[arcade].finished or chance.random() < 0.15:
                played.append(sessions[arcade].saved())
                seed_or_none = chance.choice((None, chance.randrange(100, 10**9)))
                sessions[arcade] = homes.sit_down(arcade, table, seed_or_none)
            else:
                homes.play(arcade, sessions[arcade], chance.randrange(9))
        played += [session.saved() for session in sessions.values()]
    return [saved.boards[0].record.actions for saved in played]


def _all_games() -> list[Any]:
    with closing(sqlite3.connect(paths.user_data("history.sqlite"))) as database:
        games = [
            SavedGame.model_validate_json(text)
            for (text,) in database.execute("SELECT saved_game FROM games")
        ]
    games += [load(path, SavedGame) for path in paths.user_data("saves").glob("*/*.json")]
    return [saved.boards[0].record.actions for saved in games]
