"""Where things go on the screen of a turn-based game: one board with a side column, or a race."""

from collections.abc import Callable, Mapping, Sequence

from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import Series
from game_arcade.kit.frame.board import BoardView, Overlay
from game_arcade.kit.frame.controls import Controls, Status, draw_banner
from game_arcade.kit.frame.thought_panels import ValuesPanel, draw_outlook
from game_arcade.kit.widgets import Button
from game_arcade.table.turns import TurnSession


class TurnsLayout:
    def __init__(
        self,
        session: TurnSession,
        views: Sequence[BoardView],
        titles: Mapping[str, str],
        bests: Mapping[bool, float],
    ) -> None:
        self._session, self._views = session, views
        self._titles, self._bests = titles, bests
        self.raw = False
        """The agent's own numbers are wanted, in a game that has something plainer to show."""
        self._panels = [
            ValuesPanel("Q-values · points still to come", numbers.whole) for _ in views
        ]

    def update(self, seconds: float) -> None:
        session = self._session
        for board, (panel, view) in enumerate(zip(self._panels, self._views, strict=True)):
            thinker = self._titles[session.thinker(board).name]
            panel.update(seconds, session, board, view.value_rows, thinker)

    def draw_values(self, canvas: Canvas, box: Box, board: int) -> None:
        self._panels[board].draw(canvas, box)

    def draw(self, canvas: Canvas, controls: Controls) -> None:
        if len(self._views) == 1:
            self._draw_single(canvas, controls)
        else:
            self._draw_race(canvas, controls)

    def verdict(self) -> tuple[str, str]:
        """The title and the text of the banner that ends a game."""
        session = self._session
        score = session.board_score()
        if session.setup.mode.has_winner:
            lead = session.table.lead(session.viewer or 0)
            first = (
                self._titles[session.setup.agents[0]] + " wins" if session.watching else "You win!"
            )
            second = self._titles[session.setup.agents[-1]] if session.watching else "The AI"
            winner = first if lead > 0 else f"{second} wins" if lead else "A dead heat"
            return winner, f"{numbers.whole(score)} to {numbers.whole(score - lead)}"
        text = f"{numbers.whole(score)} points{', with help' * bool(session.helped_by)}"
        record = session.sets_records and score > self._bests.get(bool(session.helped_by), score)
        return self._views[0].game_over, f"{text}. A new best!" if record else text

    def _draw_single(self, canvas: Canvas, controls: Controls) -> None:
        session = self._session
        box = Box(104, 146, 548, 548)
        self._draw_board(canvas, box, 0)
        draw_banner(canvas, box, controls.banner)

        helped = bool(session.helped_by)
        score = numbers.whole(session.board_score())
        widgets.stat(canvas, Box(770, 102, 229, 84), "Score" + " · helped" * helped, score)
        if session.watching:
            second = "Move", numbers.whole(session.moves())
        else:
            best = max(session.board_score() * session.sets_records, self._bests.get(helped, 0))
            second = "Best" + " with help" * helped, numbers.whole(best)
        widgets.stat(canvas, Box(1011, 102, 229, 84), *second)
        widgets.button_row(canvas, Box(770, 198, 470, 40), controls.buttons)
        text, colour = controls.status or self.status()
        canvas.text(text, (772, 262), theme.BODY, colour, room=466)
        if session.show_values:
            self.draw_values(canvas, Box(770, 286, 470, 222), 0)
            outlook = [Series(session.thinking[0].outlook, theme.AI)]
            draw_outlook(canvas, Box(770, 520, 470, 218), outlook, session.moves())
        else:
            self._draw_about(canvas, Box(770, 286, 470, 408), controls.toggle_values)

    def _draw_about(self, canvas: Canvas, box: Box, show_values: Callable[[], None]) -> None:
        setup = self._session.setup
        daily = setup.entry.climbing.daily if setup.day else None
        inside = widgets.panel(canvas, box, "Today's game" if daily else setup.mode.title)
        y = canvas.paragraph(
            (daily or setup.mode).summary, inside.topleft, inside.w, theme.LEAD, theme.TEXT
        )
        canvas.paragraph(setup.entry.help[0], (inside.x, y + 14), inside.w)
        row = Box(inside.x, inside.bottom - 72, inside.w, 40)
        widgets.button(canvas, row, Button("Show what the AI thinks", show_values))
        if setup.mode.people:
            note = "Values, hints and undo mark a score as helped."
            canvas.text(note, (row.centerx, row.bottom + 20), theme.SMALL, theme.QUIET, "centre")

    def _draw_race(self, canvas: Canvas, controls: Controls) -> None:
        session = self._session
        side = 312 if session.show_values else 440
        names = "You" + " · helped" * bool(session.helped_by), self._titles[session.setup.agents[0]]
        colours = theme.PLAYER, theme.AI
        for number, centre in enumerate((330, 950)):
            card = Box(centre - 220, 84, 440, 56)
            canvas.fill(card, theme.PANEL, widgets.PANEL_RADIUS)
            at = card.x + 20, card.centery
            canvas.text(names[number], at, theme.STRONG, colours[number], room=210)
            score = numbers.whole(session.board_score(number))
            canvas.text(score, (card.right - 20, card.centery), theme.TITLE, align="right")
            box = Box(centre - side / 2, 186, side, side)
            self._draw_board(canvas, box, number)
            if session.is_over(number) and not (number == 0 and controls.banner):
                canvas.veil(box, theme.WELL, 0.65, 14)
                canvas.text(self._views[0].game_over, box.center, theme.HEADING, align="centre")
            if number == 0:
                draw_banner(canvas, box, controls.banner)
        lead = session.table.lead(0)
        standing = "You lead by" if lead > 0 else "You trail by" if lead else "A tie"
        canvas.text(standing.upper(), (640, 98), theme.CAPTION, theme.QUIET, "centre")
        colour: theme.Colour = theme.PLAYER if lead > 0 else theme.AI if lead else theme.QUIET
        canvas.text(numbers.whole(abs(lead)), (640, 124), theme.HEADING, colour, "centre")

        text, colour = controls.status or self.status()
        if session.show_values:
            self.draw_values(canvas, Box(40, 548, 392, 196), 0)
            self.draw_values(canvas, Box(848, 548, 392, 196), 1)
            series = [
                Series(*pair)
                for pair in zip((b.outlook for b in session.thinking), colours, strict=True)
            ]
            moves = max(map(session.moves, session.boards))
            draw_outlook(canvas, Box(444, 548, 392, 196), series, moves)
            canvas.text(text, (640, 526), theme.BODY, colour, "centre", 460)
        else:
            canvas.text(text, (640, 682), theme.BODY, colour, "centre")
            buttons = [*controls.buttons, Button("Show what the AI thinks", controls.toggle_values)]
            widgets.button_row(canvas, Box(360, 700, 560, 40), buttons)

    def _draw_board(self, canvas: Canvas, box: Box, number: int) -> None:
        session, thought = self._session, self._session.thought(number)
        overlay = Overlay(thought.decision, not session.show_values, self.raw) if thought else None
        self._views[number].draw(canvas, box, session.shown(number), overlay)

    def status(self) -> Status:
        session = self._session
        if session.is_over(0):
            return "The AI plays on to the end", theme.AI
        if session.agent_moves():
            return "The AI's turn", theme.AI
        if len(session.boards) > 1 and not session.show_values:
            return session.setup.mode.summary, theme.QUIET
        return "Your move", theme.PLAYER
