"""The ten best games of each mode that were played without help."""

from functools import partial

from game_arcade.catalog.entries import Mode
from game_arcade.catalog.outside import short_name
from game_arcade.catalog.roster import roster
from game_arcade.core.label import joined, tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.frame.controls import score_text
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage.archive import Listed
from game_arcade.storage.saves import agents_in, own_result
from game_arcade.ui.opening import open_past_game
from game_arcade.ui.pages import GamePage, side_and_main

_PLACES, _WINS_LOOKED_AT = 10, 2000


class TopTenPage(GamePage):
    places = ("past_games",)

    def load(self) -> None:
        self._titles = {player.name: player.title for player in roster(self.entry).players}
        self._modes = [m for m in self.entry.modes if len(m.people) == 1 and m.measure != "none"]
        self._list: ListBox[Listed] = ListBox(self._line, clicked=self._open)
        self._choose(0)

    def page_commands(self) -> list[Command]:
        return [
            Command(
                "V", tr("Next mode"), ("v", "kp_multiply"), partial(self._choose, self._at + 1)
            ),
            *self._list.commands(),
            Command("Enter" * bool(self._list.items), tr("Replay"), ENTER, self._open),
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event) or super().handle(event)

    def draw_page(self, canvas: Canvas) -> None:
        side = self.draw_side(canvas)
        for at, mode in enumerate(self._modes):
            button = Button(mode.full_title, partial(self._choose, at), chosen=at == self._at)
            widgets.button(canvas, Box(side.x, side.y + 12 + 52 * at, side.w, 42), button)
        wins = self._mode.measure == "result"
        caption = (
            tr("Your wins over the strongest opponents") if wins else tr("Your highest scores")
        )
        inside = widgets.panel(
            canvas, side_and_main(canvas)[1], tr("{caption}, without help", caption=caption)
        )
        self._list.draw(canvas, inside, 58)
        if not self._list.items:
            text = (
                tr("Your first win without help in this mode goes here.")
                if wins
                else tr("Your first game without help in this mode goes here.")
            )
            canvas.text(text, inside.center, theme.LEAD, theme.QUIET, "centre")

    @property
    def _mode(self) -> Mode:
        return self._modes[self._at]

    def _choose(self, at: int) -> None:
        self._at = at % len(self._modes)
        best = partial(self.arcade.store.archive().best_games, self.entry.name, self._mode.name)
        if self._mode.measure == "result":
            wins = (game for game in best(_WINS_LOOKED_AT) if own_result(game.seats) == 1)
            self._list.show(sorted(wins, key=self._opposition, reverse=True)[:_PLACES])
        else:
            self._list.show(best(_PLACES, scoring=True))

    def _opposition(self, game: Listed) -> float:
        rungs = next(
            (each.rungs for each in self.entry.climbing.ladders if each.rules == game.rules), {}
        )
        return sum(rungs.get(name, 0) for name in agents_in(game.seats)) / max(
            1, len(game.seats) - 1
        )

    def _line(self, game: Listed) -> Line:
        names = joined(
            ", ", (self._titles.get(name, short_name(name)) for name in agents_in(game.seats))
        )
        against = tr("{} {}", self._mode.agent_role, names) * bool(names)
        figure = against if self._mode.measure == "result" else score_text(self._mode, game.score)
        notes = game.ended[:16], self.entry.rules_title(game.rules), against * (against != figure)
        return Line(
            tr("{}.  {}", self._list.items.index(game) + 1, figure),
            joined(" · ", filter(None, notes)),
        )

    def _open(self) -> None:
        if game := self._list.item:
            open_past_game(self.arcade, game.id)
