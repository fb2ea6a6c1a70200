"""The list of past games."""

from contextlib import suppress
from functools import partial

from game_arcade.arena import reading
from game_arcade.catalog.outside import short_name
from game_arcade.catalog.robots import robots_at
from game_arcade.catalog.roster import roster
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import dated, joined, tr
from game_arcade.core.message import Phrase
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Option
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.frame.controls import score_text
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage.archive import Listed
from game_arcade.storage.saves import LOBBY, agents_in, own_result
from game_arcade.ui.coach.retry import RetryScene
from game_arcade.ui.files import pick_file
from game_arcade.ui.opening import open_editor, open_file, open_past_game, open_pasted
from game_arcade.ui.pages import GamePage, side_and_main

_PUZZLES_AT_ONCE = 10
_KEPT = Phrase("games.kept", "{count:,} game is kept", "{count:,} games are kept")


class GamesPage(GamePage):
    places = ("past_games",)

    def load(self) -> None:
        self._titles = {player.name: player.title for player in roster(self.entry).players}
        self._progresses: dict[str, str] = {}
        self._names: dict[str, list[str]] = {}
        self._list: ListBox[Listed] = ListBox(self._line, clicked=self._open)
        self.uncover()

    def uncover(self) -> None:
        archive = self.arcade.store.archive()
        self._list.show(self.arcade.store.past_games(self.entry), self._list.focus)
        self._solved, self._puzzles = archive.puzzle_counts(self.entry.name)
        self._due = archive.puzzles(self.entry.name, _PUZZLES_AT_ONCE)

    def page_commands(self) -> list[Command]:
        keys = ENTER, ("r", "kp_5"), ("p", "kp_0"), ("e",), ("o",)
        return self._list.commands() + [
            Command(cap * bool(button.click), button.label, key, button.click)
            for cap, key, button in zip(
                ("Enter", "R", "P", "E", "O"), keys, self._buttons(), strict=True
            )
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event) or super().handle(event)

    def draw_page(self, canvas: Canvas) -> None:
        side = self.draw_side(canvas, str(_KEPT(count=len(self._list.items))))
        for at, button in enumerate(self._buttons()):
            widgets.button(canvas, Box(side.x, side.y + 12 + 52 * at, side.w, 42), button)
        text = tr("Review a game, and your worst moves in it come back as puzzles.")
        if self._puzzles:
            text = tr(
                "You have solved {solved:,} of {puzzles:,} puzzles from your mistakes.",
                solved=self._solved,
                puzzles=self._puzzles,
            )
        text += tr(" The others come back tomorrow.") * (
            self._solved < self._puzzles and not self._due
        )
        canvas.paragraph(text, (side.x, side.y + 284), side.w, theme.SMALL)
        inside = widgets.panel(canvas, side_and_main(canvas)[1])
        self._list.draw(canvas, inside, 55)
        if not self._list.items:
            text = tr("Every game of {game} that you finish is kept here.", game=self.entry.title)
            canvas.text(text, inside.center, theme.LEAD, theme.QUIET, "centre")

    def _buttons(self) -> list[Button]:
        arcade, any_games = self.arcade, bool(self._list.items)
        edit = partial(open_editor, arcade, self.entry) if self.entry.editable else None
        return [
            Button(tr("Replay"), self._open if any_games else None, main=True),
            Button(tr("Review"), partial(self._open, review=True) if any_games else None),
            Button(tr("Puzzles"), self._retry if self._due else None),
            Button(tr("Set up a position"), edit),
            Button(tr("Import"), self._import),
        ]

    def _import(self) -> None:
        arcade, about = self.arcade, tr("Ctrl+V opens a game or a position on any screen")
        paste = Option(tr("The clipboard"), about, partial(open_pasted, arcade))
        pick_file(arcade, reading.suffixes(), partial(open_file, arcade), paste)

    def _line(self, game: Listed) -> Line:
        mode = next((mode for mode in self.entry.modes if mode.name == game.mode), None)
        title = mode.full_title if mode else game.mode.capitalize()
        title += joined(
            "",
            (
                tr(" · {}", self._titles.get(name, short_name(name)))
                for name in agents_in(game.seats)[:1]
            ),
        )
        notes = [
            dated(game.ended[:10]) + game.ended[10:16],
            self._rules_title(game),
            *[tr("unfinished")] * (not game.finished),
        ]
        notes += (
            [tr("accuracy {accuracy:.0f}%", accuracy=game.accuracy)]
            if game.accuracy is not None
            else []
        )
        figure = score_text(mode, game.score) if mode else numbers.whole(game.score)
        if mode and mode.measure == "none":
            figure = ""
        elif mode and mode.measure == "time" and not game.score:
            figure = self._progress(game.id)
        elif mode and mode.measure == "result":
            words = (
                (tr("Lost"), tr("Drawn"), tr("Won"))
                if mode.people
                else (tr("Player 2 won"), tr("Drawn"), tr("Player 1 won"))
            )
            figure = "" if (result := own_result(game.seats)) is None else words[1 + result]
        if game.mode == LOBBY:
            title, figure = self._with_friends(game)
        return Line(title, joined(" · ", notes), figure=figure)

    def _rules_title(self, game: Listed) -> str:
        try:
            return self.entry.rules_title(game.rules)
        except ArcadeError:  # rules of a later release
            return game.rules

    def _with_friends(self, game: Listed) -> tuple[str, str]:
        """Who played, and who won. Of a race, each person's game is kept alone."""
        if game.id not in self._names:  # finding the robots reads files
            robots, seats = robots_at(self.entry, game.seats, game.rules), enumerate(game.seats)
            self._names[game.id] = [robots.get(at, seat).name for at, seat in seats]
        names = self._names[game.id]
        results = [seat.result for seat in game.seats]
        figure = (
            tr("{name} won", name=names[results.index(1)])
            if 1 in results
            else tr("Drawn") * game.finished
        )
        title = tr("With friends · {names}", names=joined(", ", names))
        return title, numbers.whole(game.score) if len(names) == 1 else figure

    def _open(self, *, review: bool = False) -> None:
        open_past_game(self.arcade, self._list.items[self._list.focus].id, review=review)

    def _progress(self, game_id: str) -> str:
        """Of a race that was not finished, which has no time."""
        if game_id not in self._progresses:
            self._progresses[game_id] = ""
            with suppress(ArcadeError):
                record = self.arcade.store.archive().game(game_id).boards[0].record
                game = self.entry.game_of(record)
                done = game.figures(record.replay(game)[-1], 0)["mean"]
                self._progresses[game_id] = tr("{}: {:,.0f}", self.entry.measure.capitalize(), done)
        return self._progresses[game_id]

    def _retry(self) -> None:
        self.arcade.push(RetryScene(self.arcade, self.entry, self._due))
