"""The command `self-test`: every bundled agent, every screen, and a moment of training."""

import asyncio
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from aiohttp import ClientError, ClientSession

from game_arcade.ai import shipped_kernels
from game_arcade.ai.uniform import UniformAgent
from game_arcade.arena.replay import as_past_game
from game_arcade.catalog.entries import GameEntry, Mode, has_torch
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.catalog.roster import roster
from game_arcade.cli.new_agent import write_starter
from game_arcade.cli.sandbox import throwaway_home
from game_arcade.core.errors import ArcadeError
from game_arcade.core.seats import PERSON, agent
from game_arcade.kit import speech
from game_arcade.registry import GAMES
from game_arcade.storage import languages, paths
from game_arcade.storage.saves import SavedSeat
from game_arcade.table.choices import TableChoice
from game_arcade.table.match import Entrant, play_out
from game_arcade.table.referee import new_table
from game_arcade.ui.app import App
from game_arcade.ui.friends.scene import start_hosting
from game_arcade.ui.opening import open_editor, open_game, open_replay
from game_arcade.ui.robot import Robot
from game_arcade.web.networks import THIS_COMPUTER, join_url
from game_arcade.web.offers import offers, pages
from game_arcade.web.scripted_guest import ScriptedGuest
from game_arcade.web.wire import address_of
from game_arcade.workers.messages import Question

FAILED = 1
_VISIT_SECONDS, _VISIT_MOVES = 180, 4
_BOOKS = {
    "Your games": {"Replays": "games are kept", "Statistics": "LEVEL", "Scores": "your record"},
    "Train an AI": {"Compare": "Export CSV", "Agents": "Bundled", "League": "Start the league"},
    "Settings": {"General": "Sounds", "Keys": "Reset all"},
}


async def _visit(address: str, code: str) -> None:
    """Fetch the page and each game's script, and play a few moves with agents."""
    scripts = [f"{address_of(each.page.folder)}/table.js" for each in pages().values()]
    async with asyncio.timeout(_VISIT_SECONDS), ClientSession(raise_for_status=True) as session:
        for file in ("/", "/assets/icon.svg", *scripts):
            await (await session.get(address + file)).read()
        guest = await ScriptedGuest.join(session, join_url(address, code), "Guest")
        await guest.say("queue", terms={"offer": offers()[0].name})
        await guest.say("fill")
        playing = asyncio.create_task(guest.play(0))
        while guest.table.get("move_number", 0) < _VISIT_MOVES and not playing.done():
            await asyncio.sleep(0.05)
        if not playing.cancel():
            await playing


class _Checks:
    def __init__(self, robot: Robot, screenshots: Path | None) -> None:
        self._robot, self._screenshots = robot, screenshots
        self._arcade = robot.app.arcade

    def __iter__(self) -> Iterator[tuple[str, Callable[[], None]]]:
        yield "home, help and the pages", self._menus
        yield "review", self._review
        for entry in GAMES:
            for name in dict.fromkeys(each.name for each in entry.agents):
                yield f"{entry.name}: agent {name}", partial(self._agent, entry, name)
            for mode in entry.modes:
                yield f"{entry.name}: mode {mode.name}", partial(self._mode, entry, mode)
        yield "an agent's file", self._own_agent
        yield "the lobby", self._lobby
        if shipped_kernels.folder():
            yield "play has compiled nothing", self._nothing_compiled
        yield "the languages", self._languages
        yield "training", self._training
        if has_torch():
            yield "training a network", self._network

    def _menus(self) -> None:
        self._expect("Watch it think", "home")
        self._robot.click("Help and all keys")
        self._expect("Welcome", "help")
        self._robot.press("escape")
        for door, book in _BOOKS.items():
            self._robot.click(door)
            for page, text in book.items():
                self._robot.click(page)
                self._expect(text, page.lower())
            self._robot.press("escape")
        self._robot.click("Demo")
        self._expect("Take over", "demo")

    def _review(self) -> None:
        """In a process of its own, and on to a puzzle."""
        robot, game = self._robot, GAMES[0].make()
        table = new_table(GAMES[0], game, [PERSON], 0)
        play_out(table, [Entrant(PERSON, UniformAgent(game))])
        saved = as_past_game(table.records()[0])
        saved.seats = [SavedSeat(kind="person")]
        open_replay(self._arcade, saved, review=True)
        robot.wait_for(lambda: robot.shows("Puzzles") or robot.shows("stopped"), "the review")
        robot.press("down")
        self._expect("Better: ", "review")
        robot.press("r")
        self._expect("Find a better move", "retry")
        open_editor(self._arcade, GAMES[0])
        robot.advance()
        self._expect("Set up a position", "editor")

    def _agent(self, entry: GameEntry, name: str) -> None:
        for rules in entry.rules:
            if any(player.name == name for player in roster(entry, rules).players):
                self._ask(entry, rules, name)

    def _own_agent(self) -> None:
        write_starter(GAMES[0], path := paths.user_data("mine.py"))
        self._ask(GAMES[0], None, str(path))

    def _ask(self, entry: GameEntry, rules: str | None, name: str) -> None:
        game = entry.make(rules)
        state = game.start(0)
        ticket = self._arcade.worker.ask(
            Question(entry, game, game.view(state, game.turn(state)), agent(name))
        )
        self._robot.wait_for(partial(getattr, ticket, "answer"), "its move")
        assert ticket.answer
        if ticket.answer.error:
            raise ArcadeError(ticket.answer.error)
        game.apply(state, ticket.answer.thoughts[0].decision.action)

    def _mode(self, entry: GameEntry, mode: Mode) -> None:
        robot, name = self._robot, f"{entry.name}-{mode.name}"
        session = open_game(self._arcade, entry, TableChoice(mode.name)).session
        robot.press("left", "down", "right")
        session.show_values = True

        def has_values() -> bool:
            if session.viewer is None and not session.watching:
                robot.press("return")  # among friends, no AI advises a covered hand
            return all(each.thought or each.error for each in session.thinking)

        robot.wait_for(has_values, "its values")
        if errors := [each.error for each in session.thinking if each.error]:
            raise ArcadeError(errors[0])
        robot.advance(0.5)
        self._expect(mode.title, name)
        if mode is entry.modes[0]:
            robot.press("i")
            self._expect("Choose the", f"{entry.name}-agents")
            robot.press("escape", "f1")
            self._expect("How to play", f"{entry.name}-help")

    def _lobby(self) -> None:
        """On this computer alone."""
        robot, hosting = self._robot, start_hosting(self._arcade, THIS_COMPUTER)
        robot.wait_for(lambda: hosting.code or not hosting.running, "the lobby")
        self._expect(hosting.code or "the code", "lobby")
        try:
            asyncio.run(_visit(hosting.address, hosting.code))
        except (ClientError, ExceptionGroup, OSError) as error:
            raise ArcadeError(f"a guest cannot play: {error!r}") from error
        finally:
            hosting.close()

    def _nothing_compiled(self) -> None:
        if compiled := sorted(file.stem for file in paths.user_cache().rglob("*.nbc")):
            raise ArcadeError(f"the executable lacks the kernels {', '.join(compiled)}")

    def _languages(self) -> None:
        for code in reversed(languages.codes()):
            self._arcade.set("", "language", code)
            self._robot.advance()
            self._expect("Watch it think", f"home-{code}")
            if speech.language.code != code:
                raise ArcadeError(f"the language {code} cannot be opened")

    def _training(self) -> None:
        robot = self._robot
        robot.click("Train an AI")
        robot.click("Start training")
        job = self._arcade.job
        assert job
        robot.wait_for(lambda: job.error or (job.progress and job.progress.seconds > 1), "training")
        self._expect("Training", "train")
        robot.press("s")
        robot.wait_for(lambda: not job.running, "the run to stop")
        if job.error:
            raise ArcadeError(job.error)
        self._agent(GAMES[0], job.plan.name)

    def _network(self) -> None:
        """torch's optimisers import much that playing does not."""
        self._arcade.start_training(TrainingPlan(GAMES[0], "dqn", "network", 0.005))
        job = self._arcade.job
        assert job
        self._robot.wait_for(lambda: not job.running, "the run to end")
        if job.error:
            raise ArcadeError(job.error)

    def _expect(self, text: str, screen: str) -> None:
        if self._screenshots:
            self._robot.screenshot(self._screenshots / f"{screen}.png")
        if not self._robot.shows(text):
            raise ArcadeError(f"the screen {screen} does not show {text!r}")


def run(options: Namespace) -> int:
    results = []
    with (
        throwaway_home(keep_cache=not shipped_kernels.folder()),
        App(options.config, visible=False) as app,
    ):
        app.arcade.speaker.muted = True
        robot = Robot(app)
        for name, check in _Checks(robot, options.screenshots):
            problem = None
            try:
                check()
            except ArcadeError as error:
                problem = str(error)
            while len(app.arcade.scenes) > 1:
                app.arcade.pop()
            robot.advance()
            results.append({"check": name, "ok": not problem, "problem": problem})
            print(f"FAILED {name}: {problem}" if problem else f"ok {name}", file=sys.stderr)
    passed = sum(bool(result["ok"]) for result in results)
    ok = passed == len(results)
    summary = f"{passed} of {len(results)} checks passed"
    print(json.dumps({"ok": ok, "checks": results}) if options.json else summary)
    return 0 if ok else FAILED
