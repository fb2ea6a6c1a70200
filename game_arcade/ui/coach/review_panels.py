"""Drawing a replay: the board with its moves marked, the verdict, the summary and the graph."""

from collections import Counter
from functools import lru_cache, partial
from typing import NamedTuple

from game_arcade.arena.replay import Replay
from game_arcade.catalog.robots import robots_at
from game_arcade.core.game import Json
from game_arcade.core.label import capitalised, numeral, tr
from game_arcade.core.seats import agent
from game_arcade.core.verdict import Verdict, accuracy, luck
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import BY_MOVE, Plot, Series, chart
from game_arcade.kit.desktop import Spot
from game_arcade.kit.frame.spots import mark_spots
from game_arcade.kit.frame.verdicts import GRADES, describe, explanation
from game_arcade.kit.layout import (
    REST,
    board_and_side,
    down,
    page,
    square_in,
)
from game_arcade.storage.saves import LOBBY

_GRAPH_POINTS, _MOST_DOTS, _ROWS_ABOVE_A_NOTE = 150, 60, 2
_ABOUT_THE_FIGURES = tr("Random play has an accuracy of 0%, and the AI's 100%. Usual luck is 50%.")


class Desk(NamedTuple):
    """Of the screens that study one position."""

    panel: Box
    board: Box
    side: Box


def desk(canvas: Canvas) -> Desk:
    whole = page(canvas)
    panel, side = board_and_side(whole, 560, whole.h + 200)
    return Desk(panel, square_in(panel.inflate(0, -34).move(0, -17), 30), side)


def names_at_table(replay: Replay) -> list[str] | None:
    """As its own screen has them, in a game whose reviews show that."""
    table = replay.entry.parts.desktop().open_table
    return _seat_names(replay) if table else None


@lru_cache(maxsize=1)
def _seat_names(replay: Replay) -> list[str]:
    """Finding the agents reads their cards, which is too slow for every frame."""
    entry, rules, seats = replay.entry, replay.record.rules, replay.saved.seats
    if table := entry.parts.desktop().open_table:
        return table.names(entry, seats or [agent("")] * replay.game.seats, rules)
    robots = robots_at(entry, seats, rules)
    return [robots[seat].name if seat in robots else "" for seat in range(replay.game.seats)]


def seat_name(replay: Replay, seat: int) -> str:
    players = replay.record.players
    if names := names_at_table(replay):
        return names[seat]
    if replay.saved.mode == LOBBY and seat in replay.people:
        return replay.saved.seats[seat].name
    if replay.people == [seat]:
        return tr("You")
    if robot := _seat_names(replay)[seat]:
        return robot
    name = players[seat] if seat < len(players) and seat not in replay.people else ""
    unique = players.count(name) == 1
    return capitalised(name) if unique else tr("{} {}", capitalised(name) or tr("Player"), seat + 1)


def describe_in(replay: Replay, action: Json) -> str:
    table = replay.entry.parts.desktop().open_table
    if table and (names := names_at_table(replay)):
        return table.describe(replay.game.parse_action(action), names)
    return describe(replay.entry, replay.game, action)


def draw_board(canvas: Canvas, replay: Replay, move: int) -> None:
    game, state, actions = replay.game, replay.states[move], replay.record.actions
    desktop, mover, (whole, board, _) = (
        replay.entry.parts.desktop(),
        replay.mover(move),
        desk(canvas),
    )
    spot: Spot
    if desktop.open_table and (names := names_at_table(replay)):
        bottom, opened = replay.people[0] if len(replay.people) == 1 else 0, replay.is_settled(move)
        bottom = bottom if opened else replay.viewer(move)
        spot, marked = (
            desktop.open_table.draw(canvas, whole, game, state, bottom, names, opened),
            True,
        )
    else:
        view = game.view(state, replay.viewer(move))
        canvas.fill(whole, theme.PANEL, widgets.PANEL_RADIUS)
        desktop.draw_position(canvas, board, game, view)
        spot = partial(desktop.spots, canvas, board, game, view)
        marked = mover is not None and view == game.view(state, mover)
    text = (
        tr("Move {move:,} of {count:,}", move=move + 1, count=len(actions))
        if move < len(actions)
        else tr("The end")
    )
    if game.seats == 1:
        text += tr(" · score {score:,.0f}", score=game.scores(state)[0])
    canvas.text(text, (whole.centerx, whole.bottom - 32), theme.STRONG, align="centre")
    if move < len(actions) and marked:
        if (verdict := replay.verdict_at(move)) and verdict.severity:
            better = spot(game.parse_action(verdict.best))
            mark_spots(canvas, board, better, theme.AI, tr("better"), below=True)
        played = spot(game.parse_action(actions[move]))
        mark_spots(canvas, board, played, theme.PLAYER, tr("played"), below=False)


class ReviewPanels:
    def __init__(self, replay: Replay) -> None:
        self._replay, self._counted = replay, -1
        self.mistakes: list[Verdict] = []
        self.track = Box()
        self._rows: list[tuple[str, float | None, float | None, Counter[str]]] = []
        self._points: list[tuple[float, float]] = []

    def draw(self, canvas: Canvas, box: Box, move: int) -> None:
        self._count()
        verdict, summary, graph = down(box, 150, 156, REST)
        self.track = Box(graph.x + 68, graph.bottom - 42, graph.w - 90, 30)
        self._draw_verdict(canvas, verdict, move)
        self._draw_summary(canvas, summary)
        self._draw_graph(canvas, graph, move)

    def _count(self) -> None:
        """Only when the verdicts have grown by a fair share, since there may be thousands."""
        replay, verdicts = self._replay, self._replay.verdicts
        growing = (
            replay.progress is not None and self._counted < len(verdicts) < 1.1 * self._counted
        )
        if len(verdicts) == self._counted or growing:
            return
        self._counted = len(verdicts)
        shown = [each for each in verdicts if replay.is_own(each)] or verdicts
        self.mistakes = [each for each in shown if each.is_mistake]
        self._worst = sorted(self.mistakes, key=lambda each: -each.severity)[:_MOST_DOTS]
        seats = {seat: [v for v in shown if v.seat == seat] for seat in {v.seat for v in shown}}
        self._rows = [
            (seat_name(replay, seat), accuracy(own), luck(own), Counter(each.grade for each in own))
            for seat, own in sorted(seats.items())
        ]
        first = seats[min(seats)] if seats else []
        thinned = [*first[:: 1 + len(first) // _GRAPH_POINTS], *first[-1:]]
        self._points = [
            (each.move + 1, each.evaluation) for each in thinned if each.evaluation is not None
        ]

    def _draw_verdict(self, canvas: Canvas, box: Box, move: int) -> None:
        replay, inside = self._replay, widgets.panel(canvas, box)
        game, actions, verdict = replay.game, replay.record.actions, replay.verdict_at(move)
        if move == len(actions):
            over = game.turn(replay.states[move]) is None
            canvas.text(
                tr("The game is over") if over else tr("The record ends here"),
                (inside.x, inside.y + 12),
                theme.HEADING,
            )
            return
        grade, colour = GRADES[verdict.grade] if verdict else ("", theme.TEXT)
        room = inside.w - canvas.text(
            grade, (inside.right, inside.y + 12), theme.STRONG, colour, "right"
        )
        who = tr("{}: ", seat_name(replay, replay.mover(move) or 0)) * (game.seats > 1)
        canvas.text(
            who + describe_in(replay, actions[move]),
            (inside.x, inside.y + 12),
            theme.STRONG,
            theme.PLAYER,
            room=room - 12,
        )
        if verdict and verdict.severity:
            better = tr("Better: {move}", move=describe_in(replay, verdict.best))
            canvas.text(
                better, (inside.x, inside.y + 40), theme.STRONG, theme.AI, room=inside.w - 120
            )
            canvas.paragraph(explanation(verdict), (inside.x, inside.y + 60), inside.w, theme.SMALL)

    def _draw_summary(self, canvas: Canvas, box: Box) -> None:
        replay, inside = self._replay, widgets.panel(canvas, box)
        if replay.error or not self._rows:
            text = tr(
                "Review grades every move. Its accuracy runs from 0%, as random play, to 100%."
            )
            if replay.progress is not None:
                text = tr("Starting the review. Its first start takes several seconds.")
            text = (
                tr("It has stopped: {error}.", error=replay.error)
                if replay.error
                else tr("There was no move to grade.")
                if replay.reviewed
                else text
            )
            canvas.paragraph(
                text,
                inside.topleft,
                inside.w,
                theme.BODY,
                theme.TROUBLE if replay.error else theme.QUIET,
            )
            return
        columns = [inside.x + x for x in (200, 290, 390, 516)]
        for x, caption in zip(
            columns, (tr("ACCURACY"), tr("MISTAKES"), tr("BLUNDERS"), tr("LUCK")), strict=True
        ):
            canvas.text(caption, (x, inside.y + 4), theme.CAPTION, theme.QUIET, "right")
        for row, (name, skill, fortune, grades) in enumerate(self._rows):
            y = inside.y + 32 + min(30, 78 / max(1, len(self._rows) - 1)) * row
            canvas.text(name, (inside.x, y), theme.STRONG, room=130)
            figures = (
                "–" if skill is None else numeral(f"{skill:.0f}%"),
                str(grades["mistake"]),
                str(grades["blunder"]),
            )
            for x, figure in zip(
                columns,
                (*figures, "–" if fortune is None else numeral(f"{fortune:.0f}%")),
                strict=True,
            ):
                canvas.text(
                    figure,
                    (x, y),
                    theme.HEADING,
                    theme.AI if x == columns[0] else theme.TEXT,
                    "right",
                )
        if len(self._rows) <= _ROWS_ABOVE_A_NOTE:
            canvas.paragraph(
                _ABOUT_THE_FIGURES, (inside.x, inside.bottom - 20), inside.w, theme.TINY
            )
        if replay.progress is not None:
            widgets.bar(canvas, Box(inside.x, inside.bottom + 2, inside.w, 8), replay.progress)

    def _draw_graph(self, canvas: Canvas, box: Box, move: int) -> None:
        replay = self._replay
        whose = tr(" for {row}", row=self._rows[0][0]) if len(self._rows) > 1 else ""
        inside = widgets.panel(
            canvas, box, tr("The AI's view of the game{whose}: higher is better", whose=whose)
        )
        if not self._points:
            text = tr("A review draws it here.") if replay.loaded else tr("Loading the game…")
            canvas.text(text, inside.center, theme.BODY, theme.QUIET, "centre")
            return
        area, last = Box(inside.x, inside.y, inside.w, inside.h - 20), len(replay.record.actions)

        def mark(plot: Plot) -> None:
            for verdict in self._worst:
                at = plot.place(verdict.move + 1, 0)[0], plot.box.bottom
                canvas.dot(at, 4, GRADES[verdict.grade][1])
            x = plot.place(min(move + 1, last), 0)[0]
            canvas.fill(Box(x - 1, plot.box.y, 2, plot.box.h), theme.PLAYER)

        chart(canvas, area, [Series(self._points, theme.AI)], last, BY_MOVE, mark=mark)
