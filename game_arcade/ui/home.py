"""The home screen: a live tile for each game, three invitations, and a row of everything else."""

from collections.abc import Callable
from functools import partial

from game_arcade.catalog.entries import GameEntry, Lesson
from game_arcade.core.label import tr
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP, Event
from game_arcade.kit.frame.controls import score_text
from game_arcade.kit.layout import MARGIN, REST, across, down, page, square_in
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.registry import GAMES
from game_arcade.table.choices import TableChoice
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.climb import open_climb
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.demo import DemoScene
from game_arcade.ui.help import arcade_help
from game_arcade.ui.invitations import draw_invitation, invitations, progress_in
from game_arcade.ui.lab.opening import open_lab
from game_arcade.ui.miniatures import Miniature
from game_arcade.ui.opening import open_game
from game_arcade.ui.settings.opening import open_settings

_GAP, _WORDS_HEIGHT = 18, 132
_GAMES, _INVITATIONS, _DOORS = _ROWS = range(3)


class HomeScene(Scene):
    places, stands_still = ("home",), True

    def __init__(self, arcade: Arcade) -> None:
        self._arcade = arcade
        self._row, self._columns = _GAMES, [0 for _ in _ROWS]
        self._miniatures = [Miniature(entry) for entry in GAMES]
        self.uncover()

    def handle(self, event: Event) -> bool:
        self._idle = 0.0
        return False

    def update(self, seconds: float) -> None:
        self._idle += seconds
        for miniature in self._miniatures:
            miniature.update(seconds)
        if 0 < self._arcade.config.demo.idle_seconds < self._idle:
            self._demo()

    def uncover(self) -> None:
        self._idle = 0.0
        self._standings = [self._standing(entry) for entry in GAMES]
        self._invitations = invitations(self._arcade)

    def help_pages(self) -> list[Lesson]:
        return [arcade_help()]

    def commands(self) -> list[Command]:
        go = self._choices()[self._row][self._columns[self._row]]
        doors = (
            Command(key.upper(), door.label, (key,), door.click)
            for key, door in self._doors().items()
        )
        return [
            Command("←↑↓→", tr("Choose")),
            Command("", tr("Previous"), LEFT, partial(self._move, -1), repeats=True),
            Command("", tr("Next"), (*RIGHT, "tab"), partial(self._move, 1), repeats=True),
            Command("", tr("Row above"), UP, partial(self._change_row, -1)),
            Command("", tr("Row below"), DOWN, partial(self._change_row, 1)),
            Command(
                "Enter", tr("Open") if self._row == _DOORS else tr("Play"), (*ENTER, "space"), go
            ),
            *doors,
        ]

    def draw(self, canvas: Canvas) -> None:
        x = MARGIN + canvas.text("Game ", (MARGIN, 50), theme.LOGO)
        x += canvas.text("Arcade", (x, 50), theme.LOGO, theme.PLAYER)
        motto = tr("Play the AI. Watch it think. Train your own.")
        canvas.text(motto, (x + 24, 59), theme.LEAD, theme.QUIET)
        _, games, invited, doors = down(page(canvas), 1, REST, 124, 52, gap=_GAP)
        for at, box in enumerate(across(games, *[REST] * len(GAMES), gap=_GAP)):
            self._draw_tile(canvas, box, GAMES[at].title, _GAMES, at)
            self._draw_game(canvas, box.inflate(-24, -24), at)
        for at, box in enumerate(across(invited, *[REST] * len(self._invitations), gap=_GAP)):
            self._draw_tile(canvas, box, self._invitations[at].caption, _INVITATIONS, at)
            draw_invitation(canvas, box, self._invitations[at])
        focus = self._columns[_DOORS] if self._row == _DOORS else None
        widgets.button_row(canvas, doors, list(self._doors().values()), focus, gap=_GAP)

    def _draw_tile(self, canvas: Canvas, box: Box, label: str, row: int, column: int) -> None:
        hovered = canvas.hotspot(box, label, self._choices()[row][column])
        colour = theme.mix(theme.PANEL, theme.CONTROL, 0.4 * hovered)
        canvas.fill(box, colour, widgets.PANEL_RADIUS)
        if (self._row, self._columns[row]) == (row, column):
            widgets.focus_ring(canvas, box, widgets.PANEL_RADIUS)

    def _draw_game(self, canvas: Canvas, box: Box, at: int) -> None:
        side = min(box.w, box.h - _WORDS_HEIGHT)
        picture, words = down(box.inflate(0, side + _WORDS_HEIGHT - box.h), side, REST, gap=0)
        self._miniatures[at].draw(canvas, square_in(picture))
        x = words.centerx
        canvas.text(
            GAMES[at].title, (x, words.y + 36), theme.TITLE, align="centre", room=box.w + 12
        )
        canvas.paragraph(GAMES[at].tagline, (x, words.y + 58), box.w, theme.SMALL, align="centre")
        at_foot = x, words.bottom - 14
        canvas.text(self._standings[at], at_foot, theme.STRONG, theme.PLAYER, "centre", box.w)

    def _doors(self) -> dict[str, Button]:
        """By their keys. Each opens on the game that was chosen last."""
        arcade, game = self._arcade, self._columns[_GAMES]
        watch = partial(open_game, arcade, GAMES[game], TableChoice("watch"))
        return {
            "f": Button(tr("Play with friends"), self._open_friends),
            "t": Button(tr("Train an AI"), partial(open_lab, arcade, tr("Run"), game)),
            "v": Button(tr("Watch the AI"), watch),
            "c": Button(tr("Climb"), partial(open_climb, arcade, game)),
            "r": Button(tr("Your games"), partial(open_past_games, arcade, tr("Replays"), game)),
            "d": Button(tr("Demo"), self._demo),
            "s": Button(tr("Settings"), partial(open_settings, arcade)),
        }

    def _choices(self) -> list[list[Callable[[], object]]]:
        """By row."""
        return [
            [partial(self._play, at) for at in range(len(GAMES))],
            [each.accept for each in self._invitations],
            [door.click for door in self._doors().values() if door.click],
        ]

    def _standing(self, entry: GameEntry) -> str:
        if progress := progress_in(self._arcade, entry):
            return tr("Continue · {progress}", progress=progress)
        store, setup = self._arcade.store, self._arcade.choose(entry, TableChoice())
        if record := store.bests(setup).get(False):
            return tr("Record · {record}", record=score_text(setup.mode, record))
        tally = store.tally(setup)
        if setup.mode.agents and tally.games:
            return tr("Won {won:,} of {games:,}", won=tally.won, games=tally.games)
        return tr("Play {mode}", mode=setup.mode.title)

    def _move(self, step: int) -> None:
        places = [(row, at) for row, each in enumerate(self._choices()) for at in range(len(each))]
        now = places.index((self._row, self._columns[self._row]))
        self._row, column = places[(now + step) % len(places)]
        self._columns[self._row] = column
        self._arcade.speaker.play(sound.TICK)

    def _change_row(self, step: int) -> None:
        self._row = (self._row + step) % len(_ROWS)
        self._arcade.speaker.play(sound.TICK)

    def _play(self, game: int) -> None:
        self._row, self._columns[_GAMES] = _GAMES, game
        open_game(self._arcade, GAMES[game], TableChoice())

    def _open_friends(self) -> None:
        from game_arcade.ui.friends.scene import open_friends  # most starts never need the lobby

        open_friends(self._arcade)

    def _demo(self) -> None:
        self._arcade.push(DemoScene(self._arcade))
