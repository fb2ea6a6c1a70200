"""The list of past games."""

from functools import partial

from game_arcade.arena import reading
from game_arcade.catalog.outside import short_name
from game_arcade.catalog.roster import roster
from game_arcade.core.errors import ArcadeError, sentence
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
from game_arcade.storage.saves import IMPORTED, agents_in, own_result
from game_arcade.ui.coach.retry import RetryScene
from game_arcade.ui.files import pick_file
from game_arcade.ui.opening import open_editor, open_file, open_pasted, open_replay
from game_arcade.ui.pages import GamePage

_PUZZLES_AT_ONCE = 10
_KEPT = Phrase("games.kept", "{count:,} game is kept", "{count:,} games are kept")


class GamesPage(GamePage):
    places = ("past_games",)

    def load(self) -> None:
        self._titles = {player.name: player.title for player in roster(self.entry).players}
        self._list: ListBox[Listed] = ListBox(self._line, clicked=self._open)
        self.uncover()

    def uncover(self) -> None:
        archive = self.arcade.store.archive()
        self._list.show(self.arcade.store.past_games(self.entry), self._list.focus)
        self._solved, self._puzzles = archive.puzzle_counts(self.entry.name)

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
        text = "Review a game, and your worst moves in it come back as puzzles."
        if self._puzzles:
            text = (
                f"You have solved {self._solved:,} of {self._puzzles:,} puzzles from your mistakes."
            )
        canvas.paragraph(text, (side.x, side.y + 284), side.w, theme.SMALL)
        inside = widgets.panel(canvas, Box(380, 84, 860, 654))
        self._list.draw(canvas, inside, 55)
        if not self._list.items:
            text = f"Every game of {self.entry.title} that you finish is kept here."
            canvas.text(text, inside.center, theme.LEAD, theme.QUIET, "centre")

    def _buttons(self) -> list[Button]:
        arcade, any_games = self.arcade, bool(self._list.items)
        edit = partial(open_editor, arcade, self.entry) if self.entry.editable else None
        return [
            Button("Replay", self._open if any_games else None, main=True),
            Button("Review", partial(self._open, review=True) if any_games else None),
            Button("Retry mistakes", self._retry if self._solved < self._puzzles else None),
            Button("Set up a position", edit),
            Button("Import", self._import),
        ]

    def _import(self) -> None:
        arcade, about = self.arcade, "Ctrl+V opens a game or a position on any screen"
        paste = Option("The clipboard", about, partial(open_pasted, arcade))
        pick_file(arcade, reading.suffixes(), partial(open_file, arcade), paste)

    def _line(self, game: Listed) -> Line:
        mode = next((mode for mode in self.entry.modes if mode.name == game.mode), None)
        title = mode.full_title if mode else IMPORTED.capitalize()
        title += "".join(
            f" · {self._titles.get(name, short_name(name))}" for name in agents_in(game.seats)[:1]
        )
        notes = [game.ended[:16], game.rules, *["unfinished"] * (not game.finished)]
        notes += [f"accuracy {game.accuracy:.0f}%"] if game.accuracy is not None else []
        figure = score_text(mode, game.score) if mode else numbers.whole(game.score)
        if mode and mode.measure == "result":
            words = (
                ("Lost", "Drawn", "Won")
                if mode.people
                else ("Lost by the first", "Drawn", "Won by the first")
            )
            figure = "" if (result := own_result(game.seats)) is None else words[1 + result]
        return Line(title, " · ".join(notes), figure=figure)

    def _open(self, *, review: bool = False) -> None:
        try:
            saved = self.arcade.store.archive().game(self._list.items[self._list.focus].id)
            open_replay(self.arcade, saved, review=review)
        except ArcadeError as error:
            self.arcade.notices.tell(sentence(error))

    def _retry(self) -> None:
        if puzzles := self.arcade.store.archive().puzzles(self.entry.name, _PUZZLES_AT_ONCE):
            self.arcade.push(RetryScene(self.arcade, self.entry, puzzles))
