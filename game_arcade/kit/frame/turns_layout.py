"""Where things go on the screen of a turn-based game: one board with a side column, or a race."""

from collections.abc import Mapping, Sequence

from game_arcade.catalog.robots import Robot
from game_arcade.core.label import tr
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import Series
from game_arcade.kit.frame.board import BoardView, Overlay
from game_arcade.kit.frame.controls import Controls, Status
from game_arcade.kit.frame.plates import Plate, draw_company, draw_plate
from game_arcade.kit.frame.results import draw_result
from game_arcade.kit.frame.thought_panels import ValuesPanel, draw_outlook
from game_arcade.kit.layout import REST, across, board_and_side, down, page, square_in
from game_arcade.kit.playing_cards import draw_chip
from game_arcade.kit.widgets import Button
from game_arcade.table.turns import TurnSession

_SIDE = 420
_EDGE = 14
"""What the overlay may take around a board."""


class TurnsLayout:
    def __init__(
        self,
        session: TurnSession,
        views: Sequence[BoardView],
        titles: Mapping[str, str],
        bests: Mapping[bool, float],
        adviser: Robot,
    ) -> None:
        self._session, self._views = session, views
        self._titles, self._bests, self._adviser = titles, bests, adviser
        self.tutor_corner = Box(0, 0, _SIDE, 0)
        self.raw = False
        """The agent's own numbers are wanted, in a game that has something plainer to show."""
        self._panels = [
            ValuesPanel(tr("Points that it expects to add (Q-values)"), numbers.whole)
            for _ in views
        ]

    def update(self, seconds: float) -> None:
        session = self._session
        for board, (panel, view) in enumerate(zip(self._panels, self._views, strict=True)):
            thinker = self._titles[session.thinker(board).name]
            panel.detailed = self.raw
            panel.update(seconds, session, board, view.value_rows, thinker)

    def draw_values(self, canvas: Canvas, box: Box, board: int) -> None:
        self._panels[board].draw(canvas, box)

    def draw(self, canvas: Canvas, controls: Controls) -> Box:
        """Gives the first board."""
        return (self._draw_single if len(self._views) == 1 else self._draw_race)(canvas, controls)

    def verdict(self, names: Sequence[str]) -> tuple[str, str]:
        """The title and the text of a game's result, from the seats' names."""
        session = self._session
        score = session.board_score()
        if session.setup.mode.has_winner:
            lead = session.table.lead(session.viewer or 0)
            winner = names[0 if lead > 0 else -1]
            title = (
                tr("A dead heat")
                if not lead
                else tr("You win!")
                if winner == "You"
                else tr("{winner} wins", winner=winner)
            )
            return title, tr(
                "{score} to {other}",
                score=numbers.whole(score),
                other=numbers.whole(score - lead),
            )
        text = tr(
            "{score} points{note}",
            score=numbers.whole(score),
            note=tr(", with help") * bool(session.helped_by),
        )
        return self._views[0].game_over, text

    def _draw_single(self, canvas: Canvas, controls: Controls) -> Box:
        session, whole = self._session, page(canvas)
        play, side = board_and_side(whole, _SIDE, whole.h + 2 * _EDGE + 60)
        board = square_in(play.inflate(-60, 0), _EDGE)
        self._draw_board(canvas, board, 0)

        scores, rest = down(side, 84, REST)
        helped = bool(session.helped_by) and not session.watching
        record = max(session.board_score() * session.sets_records, self._bests.get(helped, 0))
        second = tr("Record") + tr(" · helped") * helped, numbers.whole(record)
        if session.watching:
            second = tr("Move"), numbers.whole(session.moves())
        first = tr("Score") + tr(" · helped") * helped, numbers.whole(session.board_score())
        widgets.stats(canvas, scores, first, second)
        if controls.banner:
            draw_result(canvas, rest, controls.banner)
            return board
        buttons, status, self.tutor_corner = down(rest, 40, 26, REST)
        widgets.button_row(canvas, buttons, controls.buttons)
        text, colour = controls.status or self.status()
        canvas.text(text, status.move(2, 0).midleft, theme.BODY, colour, room=status.w)
        if session.show_values:
            values, outlook = down(self.tutor_corner, 230, REST)
            self.draw_values(canvas, values, 0)
            series = [Series(session.thinking[0].outlook, theme.AI)]
            draw_outlook(canvas, outlook, series, session.moves())
        else:
            plate = next((p for p in controls.plates if p.robot), Plate("", "", self._adviser))
            draw_company(canvas, self.tutor_corner, session, plate, controls.toggle_values)
        return board

    def _draw_race(self, canvas: Canvas, controls: Controls) -> Box:
        session, colours = self._session, (theme.PLAYER, theme.AI)
        thinking = session.show_values and not controls.banner
        top, bottom = down(page(canvas), REST, 196 if thinking else 40)
        left, middle, right = across(top, REST, 330 if controls.banner else 120, REST, gap=10)
        boards = []
        for number, column in enumerate((left, right)):
            room = down(column, 60, REST)[1]
            boards.append(box := square_in(room.inflate(-40 * thinking, 0), _EDGE))
            plate = Box(0, 0, max(box.w, 360), 60).move_to(midbottom=box.move(0, -24).midtop)
            score = numbers.whole(session.board_score(number))
            draw_plate(canvas, plate, controls.plates[number], score, colours[number])
            self._draw_board(canvas, box, number)
            if session.is_over(number) and not controls.banner:
                draw_chip(canvas, self._views[0].game_over, box.midbottom)
        self.tutor_corner = Box(right.centerx - 200, top.y + 70, 400, 300)
        if controls.banner:
            draw_result(canvas, middle, controls.banner, centred=True)
            return boards[0]
        lead = session.table.lead(0)
        standing = tr("You lead by") if lead > 0 else tr("You trail by") if lead else tr("A tie")
        canvas.text(
            standing.upper(), (middle.centerx, top.y + 16), theme.CAPTION, theme.QUIET, "centre"
        )
        colour: theme.Colour = theme.PLAYER if lead > 0 else theme.AI if lead else theme.QUIET
        at = middle.centerx, top.y + 42
        canvas.text(numbers.whole(abs(lead)), at, theme.HEADING, colour, "centre")
        text, colour = controls.status or self.status()
        if thinking:
            own, outlook, theirs = across(bottom, REST, REST, REST, gap=12)
            self.draw_values(canvas, own, 0)
            self.draw_values(canvas, theirs, 1)
            pairs = zip(session.thinking, colours, strict=True)
            series = [Series(each.outlook, colour) for each, colour in pairs]
            draw_outlook(canvas, outlook, series, max(map(session.moves, session.boards)))
            canvas.paragraph(text, middle.center, middle.w, theme.SMALL, colour, "centre")
        else:
            buttons = [
                *controls.buttons,
                Button(tr("Show what the AI thinks"), controls.toggle_values),
            ]
            status, row = across(bottom, REST, widgets.row_width(canvas, buttons))
            canvas.text(text, status.midleft, theme.BODY, colour, room=status.w)
            widgets.button_row(canvas, row, buttons)
        return boards[0]

    def _draw_board(self, canvas: Canvas, box: Box, number: int) -> None:
        session, thought = self._session, self._session.thought(number)
        overlay = Overlay(thought.decision, not session.show_values, self.raw) if thought else None
        self._views[number].draw(canvas, box, session.shown(number), overlay)

    def status(self) -> Status:
        session = self._session
        if session.is_over(0):
            return tr("The AI plays on to the end"), theme.AI
        if session.agent_moves():
            return tr("The AI's turn"), theme.AI
        if len(session.boards) > 1 and not session.show_values:
            return tr("You both get the same luck. The higher final score wins."), theme.QUIET
        return tr("Your move"), theme.PLAYER
