"""The league: choosing its members, and its table."""

from game_arcade.catalog.roster import Player, figure_text
from game_arcade.core.label import joined, tr, trn
from game_arcade.kit import theme, widgets
from game_arcade.kit.bindings import SPACE
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.frame.own_agents import whole_roster
from game_arcade.kit.layout import REST, down
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage.leagues import League, Standing, league_path
from game_arcade.storage.stored import load_or_set_aside
from game_arcade.ui.pages import GamePage, side_and_main

_MOST_MEMBERS = 10
_NEWCOMERS = ("random", "easy", "medium", "hard")


class LeaguePage(GamePage):
    places = ("lab",)

    _league: League | None
    _table: list[Standing]

    def load(self) -> None:
        going = self.arcade.league.latest
        self._show_rules(
            going.rules if going and going.game == self.entry.name else self._offered[0]
        )

    def page_commands(self) -> list[Command]:
        rules, start = self._buttons()
        return [
            *self._list.commands(),
            Command("Enter", tr("Tick"), ENTER, self._tick),
            Command(SPACE, start.label, ("space", "kp_0"), start.click),
            Command("B" * bool(rules.click), tr("Rules"), ("b", "kp_5"), rules.click),
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event) or super().handle(event)

    def update(self, seconds: float) -> None:
        latest = self.arcade.league.latest
        if self._playing and latest and latest is not self._league:
            self._league, self._table = latest, latest.table()

    def draw_page(self, canvas: Canvas) -> None:
        self._list.draw(canvas, self.draw_side(canvas))
        (main, row), league = down(side_and_main(canvas)[1], REST, 40, gap=16), self._league
        what = (
            tr("Elo rating")
            if league and league.rated
            else tr("Mean {measure}", measure=self.entry.measure)
        )
        caption = (
            tr("{what}, with one standard error", what=what) if self._table else tr("The league")
        )
        inside = widgets.panel(canvas, main, caption)
        if self._table:
            self._draw_table(canvas, inside)
        else:
            text = (
                tr("Starting…")
                if self._playing
                else tr("Tick some agents and start. They keep playing while you do other things.")
            )
            canvas.text(text, inside.center, theme.BODY, theme.QUIET, "centre")
        widgets.button_row(canvas, row, self._buttons())

    @property
    def _offered(self) -> list[str]:
        """Without rules whose seats have different jobs."""
        return [rules for rules in self.entry.rules if rules not in self.entry.uneven_rules]

    @property
    def _playing(self) -> bool:
        return self.arcade.league.playing == (self.entry.name, self._rules)

    def _buttons(self) -> list[Button]:
        offered = self._offered
        other = offered[(offered.index(self._rules) + 1) % len(offered)]
        change = (lambda: self._show_rules(other)) if other != self._rules else None
        start = Button(tr("Start the league"), self._start, main=True)
        stop = Button(tr("Stop"), self.arcade.league.stop, main=True)
        return [
            Button(tr("Rules: {rules}", rules=self.entry.rules_title(self._rules)), change),
            stop if self._playing else start,
        ]

    def _show_rules(self, rules: str) -> None:
        self._rules = rules
        players = whole_roster(self.arcade, self.entry, rules).players
        self._titles = {player.name: player.title for player in players}
        self._league = load_or_set_aside(league_path(self.entry.name, rules), League)
        self._table = self._league.table() if self._league else []
        usual = self._league.members if self._league else _NEWCOMERS
        self._ticked = [name for name in usual if name in self._titles]
        self._list: ListBox[Player] = ListBox(
            lambda player: Line(player.title, ticked=player.name in self._ticked),
            clicked=self._tick,
        )
        self._list.show(players)

    def _tick(self) -> None:
        name = self._list.items[self._list.focus].name
        if name in self._ticked:
            self._ticked.remove(name)
        elif len(self._ticked) < _MOST_MEMBERS:
            self._ticked.append(name)
        else:
            self.arcade.notices.flash(
                tr(
                    "A league holds {most_members} agents; untick one first",
                    most_members=_MOST_MEMBERS,
                )
            )
        if self._playing:
            self._start()

    def _start(self) -> None:
        self.arcade.league.start(self.entry, self._rules, self._ticked)

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        known = [each.estimate for each in self._table if each.estimate]
        low = min((value - error for value, error in known), default=0)
        span = max((value + error for value, error in known), default=1) - low or 1
        for rank, (name, games, estimate) in enumerate(self._table[:_MOST_MEMBERS]):
            y, track = box.y + 28 + 53 * rank, Box(box.x + 250, 0, box.w - 430, 2)
            canvas.text(str(rank + 1), (box.x, y), theme.HEADING, theme.QUIET)
            canvas.text(self._titles.get(name, name), (box.x + 36, y - 10), theme.STRONG, room=200)
            canvas.text(
                trn("{count:,} game", "{count:,} games", count=games),
                (box.x + 36, y + 11),
                theme.TINY,
                theme.QUIET,
            )
            canvas.fill(track.move(0, y - 1), theme.CONTROL)
            if estimate:
                x, reach = (
                    track.x + track.w * (estimate.value - low) / span,
                    track.w * estimate.stderr / span,
                )
                canvas.fill(
                    Box(x - reach, y - 4, 2 * reach, 8), theme.mix(theme.PANEL, theme.AI, 0.45), 4
                )
                canvas.dot((x, y), 6, theme.AI)
                text = joined(" ± ", map(figure_text, estimate)).replace("-", "−")
                canvas.text(text, (box.right, y), theme.STRONG, theme.AI, "right")
