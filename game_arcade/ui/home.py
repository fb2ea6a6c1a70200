"""The home screen: a tile for each game, and a row of everything else."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game_arcade.catalog.entries import GameEntry
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import WIDTH, Box, Canvas
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP, Event
from game_arcade.kit.frame.controls import score_text
from game_arcade.kit.scene import MARGIN, Command, Scene
from game_arcade.registry import GAMES
from game_arcade.table.choices import TableChoice
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.climb import open_climb
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.demo import DemoScene
from game_arcade.ui.help import arcade_help
from game_arcade.ui.lab.opening import open_lab
from game_arcade.ui.opening import open_game
from game_arcade.ui.settings.opening import open_settings

_GAP = 18


class _Shortcut(NamedTuple):
    title: str
    text: str
    open: Callable[[], None]
    colour: theme.Colour = theme.QUIET


def _columns(count: int, top: float, height: float) -> list[Box]:
    width = (WIDTH - 2 * MARGIN - (count - 1) * _GAP) / count
    return [Box(MARGIN + at * (width + _GAP), top, width, height) for at in range(count)]


class HomeScene(Scene):
    places, stands_still = ("home",), True

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._game = self._door = 0
        self._on_games = True
        self.uncover()

    def handle(self, event: Event) -> bool:
        self._idle = 0.0
        return False

    def update(self, seconds: float) -> None:
        self._idle += seconds
        if 0 < self._arcade.config.demo.idle_seconds < self._idle:
            self._demo()

    def uncover(self) -> None:
        self._idle = 0.0
        self._standings = [self._standing(entry) for entry in GAMES]

    def commands(self) -> list[Command]:
        go = partial(self._play, self._game) if self._on_games else self._doors()[self._door].open
        return [
            Command("←↑↓→", "Choose"),
            Command("", "Previous", LEFT, partial(self._move, -1), repeats=True),
            Command("", "Next", (*RIGHT, "tab"), partial(self._move, 1), repeats=True),
            Command("", "Other row", (*UP, *DOWN), self._change_row),
            Command("Enter", "Play" if self._on_games else "Open", (*ENTER, "space"), go),
            Command("C", "Climb", ("c",), self._climb),
            Command("V", "Watch the AI", ("v",), self._watch),
            Command("T", "Train", ("t",), self._train),
            Command("R", "Your games", ("r",), self._past_games),
            Command("D", "Demo", ("d",), self._demo),
            Command("S", "Settings", ("s",), partial(open_settings, self._arcade)),
            Command("F1", "Help", ("f1",), self._help),
        ]

    def draw(self, canvas: Canvas) -> None:
        width = canvas.text("Game ", (MARGIN, 59), theme.LOGO)
        canvas.text("Arcade", (MARGIN + width, 59), theme.LOGO, theme.PLAYER)
        motto = "Play the AI. Watch it think. Train your own."
        canvas.text(motto, (MARGIN + 2, 100), theme.LEAD, theme.QUIET)
        for at, box in enumerate(_columns(len(GAMES), 150, 420)):
            focused = self._on_games and at == self._game
            _draw_tile(canvas, box, GAMES[at].title, partial(self._play, at), focused=focused)
            self._draw_game(canvas, box.inflate(-28, -28), at)
        doors = self._doors()
        for at, (door, box) in enumerate(zip(doors, _columns(len(doors), 600, 110), strict=True)):
            focused = not self._on_games and at == self._door
            _draw_tile(canvas, box, door.title, door.open, focused=focused)
            canvas.text(door.title, (box.x + 18, box.y + 38), theme.HEADING)
            canvas.text(
                door.text, (box.x + 18, box.y + 70), theme.BODY, door.colour, room=box.w - 24
            )

    def _draw_game(self, canvas: Canvas, box: Box, at: int) -> None:
        entry = GAMES[at]
        well = Box(box.x, box.y, box.w, 250)
        canvas.fill(well, theme.WELL, 12)
        side = min(well.size) - 12
        entry.parts.desktop().draw_poster(canvas, well.inflate(side - well.w, side - well.h))
        canvas.text(entry.title, (box.x + 4, well.bottom + 42), theme.TITLE)
        canvas.text(entry.tagline, (box.x + 4, well.bottom + 76), theme.BODY, theme.QUIET)
        at_foot = box.x + 4, well.bottom + 118
        canvas.text(self._standings[at], at_foot, theme.STRONG, theme.PLAYER, room=box.w)

    def _doors(self) -> list[_Shortcut]:
        train = _Shortcut("Train", "Your own AI", self._train)
        if (job := self._arcade.job) and job.running:
            train = train._replace(text=job.status, colour=theme.AI)
        return [
            train,
            _Shortcut("Climb", "Ladder, daily", self._climb),
            _Shortcut("Watch", "See the AI play", self._watch),
            _Shortcut("Your games", "Review, puzzles", self._past_games),
            _Shortcut("Demo", "Sit back", self._demo),
            _Shortcut("Settings", "Keys, colours", partial(open_settings, self._arcade)),
            _Shortcut("Help", "How it works", self._help),
        ]

    def _standing(self, entry: GameEntry) -> str:
        store, setup = self._arcade.store, self._arcade.choose(entry, TableChoice())
        mode, saved = setup.mode, store.in_progress(setup)
        if saved and saved.boards[0].record.actions:
            scored = saved.score and mode.measure != "result"
            return f"Continue · {score_text(mode, saved.score) if scored else mode.title}"
        if best := store.bests(setup).get(False):
            return f"Best · {score_text(mode, best)}"
        tally = store.tally(setup)
        if mode.agents and tally.games:
            return f"Won {tally.won:,} of {tally.games:,}"
        return f"Play {mode.title}"

    def _move(self, step: int) -> None:
        games = len(GAMES)
        at = self._game if self._on_games else games + self._door
        at = (at + step) % (games + len(self._doors()))
        self._on_games = at < games
        self._game, self._door = (at, self._door) if self._on_games else (self._game, at - games)
        self._arcade.speaker.play(sound.TICK)

    def _change_row(self) -> None:
        self._on_games = not self._on_games
        self._arcade.speaker.play(sound.TICK)

    def _play(self, game: int) -> None:
        self._game, self._on_games = game, True
        open_game(self._arcade, GAMES[game], TableChoice())

    def _climb(self) -> None:
        open_climb(self._arcade, self._game)

    def _watch(self) -> None:
        open_game(self._arcade, GAMES[self._game], TableChoice("watch"))

    def _train(self) -> None:
        open_lab(self._arcade, "Run", self._game)

    def _past_games(self) -> None:
        open_past_games(self._arcade, "Replays", self._game)

    def _demo(self) -> None:
        self._arcade.push(DemoScene(self._arcade))

    def _help(self) -> None:
        self._arcade.push(arcade_help(self._arcade.pop))


def _draw_tile(
    canvas: Canvas, box: Box, label: str, click: Callable[[], None], *, focused: bool
) -> None:
    hovered = canvas.hotspot(box, label, click)
    canvas.fill(box, theme.mix(theme.PANEL, theme.CONTROL, 0.4 * hovered), widgets.PANEL_RADIUS)
    if focused:
        widgets.focus_ring(canvas, box, widgets.PANEL_RADIUS)
