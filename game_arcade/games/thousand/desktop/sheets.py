"""What is laid over the table: a deal's summary, the cover, the score sheet and taken cards."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game_arcade.catalog.robots import Robot
from game_arcade.core.label import joined, tr, trn
from game_arcade.core.message import words
from game_arcade.games.thousand.desktop.pictures import draw_row, face_of
from game_arcade.games.thousand.present import Shown, wording
from game_arcade.games.thousand.present.wording import score_text
from game_arcade.games.thousand.rules.cards import PACK_SIZE, points_of, set_of
from game_arcade.games.thousand.rules.options import MOST_PLAYERS
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Floating
from game_arcade.kit.events import DOWN, ENTER, UP, Event, Scroll
from game_arcade.kit.playing_cards import draw_card, suited_text
from game_arcade.kit.portraits import Mood, draw_portrait
from game_arcade.kit.scene import Command
from game_arcade.kit.shell import Shell
from game_arcade.kit.surfaces import draw_table
from game_arcade.kit.widgets import Button

_SHEET_ROWS, _GOOD_DEAL = 10, 100
_SUMMARY_HEIGHTS = {2: 500, 3: 530, 4: 614}


def sheet_commands(
    arcade: Shell, shown: Callable[[], Shown], names: Sequence[str]
) -> list[Command]:
    push, pop = arcade.push, arcade.pop
    return [
        Command(
            "L", tr("Tricks so far"), ("l", "kp_7"), lambda: push(TakenCards(pop, shown, names))
        ),
        Command(
            "S", tr("Score sheet"), ("s", "kp_9"), lambda: push(ScoreSheet(pop, shown(), names))
        ),
    ]


def draw_summary(
    canvas: Canvas,
    box: Box,
    shown: Shown,
    names: Sequence[str],
    robots: Mapping[int, Robot],
    go_on: Button | None,
) -> None:
    summary, seats = shown.summary, len(names)
    assert summary
    draw_table(canvas, box)
    card = box.inflate(-40, min(-40, _SUMMARY_HEIGHTS[seats] - box.h))
    canvas.fill(card, theme.PANEL, 20)
    title = wording.headline(shown.sheet[-1], names) or tr("The deal is over")
    canvas.text(title, (card.centerx, card.y + 48), theme.TITLE, align="centre")
    width = (card.w - 20) / seats - 20
    # Four hands side by side would hide their indices, so each then has two rows.
    crowded = seats == MOST_PLAYERS
    in_a_row = 5 if crowded else PACK_SIZE
    for seat, name in enumerate(names):
        x, y, own = card.x + 20 + seat * (width + 20), card.y + 112, summary.seats[seat]
        role = (
            tr(" · declarer")
            if seat == shown.declarer
            else tr(" · dealer") * (seat not in shown.playing)
        )
        canvas.text(name + role, (x, y), theme.HEADING, room=width)
        hand = own.hand or list(shown.talon)
        for first in range(0, len(hand), in_a_row):
            at = x + width / 2, y + 58 + 78 * (first > 0)
            draw_row(canvas, hand[first : first + in_a_row], at, 50, width)
        y, after = y + 118 + 78 * crowded, shown.sheet[-1].scores[seat]
        if not shown.given_up and seat in shown.playing:
            canvas.text(words(wording.tricks_of(shown, seat)), (x, y), theme.BODY, theme.QUIET)
            marriages = joined(", ", map(wording.marriage_text, own.marriages))
            text = (
                tr("Declared ") * (len(own.marriages) < 3) + marriages
                if marriages
                else tr("No marriage")
            )
            suited_text(canvas, text, (x, y + 24), theme.BODY, theme.QUIET)
            y += 48
        for reason in after.reasons:
            y = canvas.paragraph(words(reason), (x, y), width, theme.STRONG, theme.TEXT) + 4
        change = tr("{} → {}", score_text(after.score - after.change), score_text(after.score))
        left = x + 52 * (seat in robots)
        if seat in robots:
            mood: Mood = (
                "happy" if after.change >= _GOOD_DEAL else "sad" if after.change < 0 else "calm"
            )
            draw_portrait(canvas, robots[seat], (x + 22, card.bottom - 128), 50, mood)
        style = (
            theme.TITLE
            if canvas.text_width(change, theme.TITLE) < x + width - left
            else theme.HEADING
        )
        canvas.text(change, (left, card.bottom - 120), style, theme.PLAYER)
        canvas.text(words(after.note), (x, card.bottom - 94), theme.SMALL, theme.QUIET)
    if shown.talon:
        text = tr("Talon: ") + joined(" ", (str(face_of(each)) for each in shown.talon))
        suited_text(canvas, text, (card.x + 20, card.bottom - 44), theme.BODY, theme.QUIET)
    if summary.aside:
        text = tr("Aside: ") + joined(" ", (str(face_of(each)) for each in summary.aside))
        suited_text(
            canvas, text, (card.right - 20, card.bottom - 54), theme.BODY, theme.QUIET, "right"
        )
        points = points_of(set_of(summary.aside))
        text = tr(
            "{points} to {name}, for the last trick", points=points, name=names[shown.last_taker]
        )
        canvas.text(text, (card.right - 20, card.bottom - 32), theme.SMALL, theme.QUIET, "right")
    if go_on:
        widgets.button(canvas, Box(card.centerx - 100, card.bottom - 66, 200, 44), go_on)


def draw_cover(canvas: Canvas, box: Box, name: str, go_on: Callable[[], None]) -> None:
    """Over the hand alone, so that everybody can go on watching the table."""
    card = Box(box.x + 12, box.bottom - 178, box.w - 24, 170)
    canvas.fill(card, theme.PANEL, 20)
    canvas.text(
        tr("{name} to play", name=name), (card.centerx, card.y + 36), theme.TITLE, align="centre"
    )
    text = tr("The others look away now.")
    canvas.text(text, (card.centerx, card.y + 70), theme.BODY, theme.QUIET, "centre")
    show = Button(tr("Show my cards"), go_on, main=True)
    widgets.button(canvas, Box(card.centerx - 100, card.bottom - 64, 200, 44), show, focused=True)


class TakenCards(Floating):
    places = ("thousand",)

    def __init__(
        self, dismiss: Callable[[], None], shown: Callable[[], Shown], names: Sequence[str]
    ) -> None:
        super().__init__(dismiss)
        self._shown, self._names = shown, names

    def commands(self) -> list[Command]:
        return [Command("Esc", tr("Close"), ("escape", "l", "kp_7", "space", *ENTER), self.dismiss)]

    def draw(self, canvas: Canvas) -> None:
        shown, inside = (
            self._shown(),
            self.draw_frame(canvas, tr("Tricks of this deal"), 820, 450),
        )
        canvas.text(tr("The last trick"), (inside.x, inside.y + 44), theme.STRONG)
        if not shown.last_trick:
            canvas.text(tr("None yet"), (inside.x + 150, inside.y + 44), theme.BODY, theme.QUIET)
        for at, (seat, action) in enumerate(shown.last_trick):
            x = inside.x + 182 + 90 * at
            draw_card(canvas, face_of(action.value), (x, inside.y + 46), 64)
            label = self._names[seat] + tr(" led") * (at == 0)
            canvas.text(label, (x, inside.y + 106), theme.SMALL, theme.QUIET, "centre")
        for row, seat in enumerate(sorted(shown.playing)):
            y, taken = inside.y + 190 + 104 * row, shown.seats[seat].taken
            canvas.text(
                tr("{name} took", name=self._names[seat]),
                (inside.x, y - 11),
                theme.STRONG,
                room=140,
            )
            points = trn(
                "{count} card point", "{count} card points", count=shown.seats[seat].card_points
            )
            canvas.text(points, (inside.x, y + 12), theme.SMALL, theme.QUIET)
            room = min(inside.w - 150, 64 * len(taken))
            draw_row(canvas, taken, (inside.x + 150 + room / 2, y), 60, room)


class ScoreSheet(Floating):
    places = ("thousand",)

    def __init__(self, dismiss: Callable[[], None], shown: Shown, names: Sequence[str]) -> None:
        super().__init__(dismiss)
        self._rows, self._names = shown.sheet, names
        self._first, self._chosen = 0, 0
        self._scroll(len(self._rows))

    def commands(self) -> list[Command]:
        return [
            Command(
                "↑↓" * (len(self._rows) > 1),
                tr("Deal"),
                DOWN,
                partial(self._scroll, 1),
                True,
            ),
            Command("", tr("Earlier deal"), UP, partial(self._scroll, -1), repeats=True),
            Command("Esc", tr("Close"), ("escape", "s", "kp_9", "space", *ENTER), self.dismiss),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self._scroll(event.lines)
        return super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        rows, seats = self._rows[self._first : self._first + _SHEET_ROWS], len(self._names)
        height = 36 + 34 * max(3, len(rows))
        inside = self.draw_frame(
            canvas, tr("Score sheet"), 400 + 180 * seats, height + 16 + 26 * seats
        )
        columns = [inside.x + 400 + 180 * seat for seat in range(seats)]
        for name, x in zip(self._names, columns, strict=True):
            canvas.text(name, (x, inside.y + 12), theme.STRONG, theme.QUIET, "right", room=170)
        if not rows:
            canvas.text(
                tr("No deal is finished yet."), (inside.x, inside.y + 50), colour=theme.QUIET
            )
        for number, row in enumerate(rows, self._first):
            y = inside.y + 50 + 34 * (number - self._first)
            line, chosen = Box(inside.x - 8, y - 17, inside.w + 8, 34), number == self._chosen
            canvas.hotspot(
                line,
                tr("Deal {number}", number=number + 1),
                partial(self._scroll, number - self._chosen),
            )
            canvas.fill(
                line if chosen else Box(*line.topleft, line.w, 1), theme.CONTROL, 6 * chosen
            )
            canvas.text(str(number + 1), (inside.x, y), colour=theme.QUIET)
            canvas.text(wording.headline(row, self._names), (inside.x + 40, y), room=260)
            for score, x in zip(row.scores, columns, strict=True):
                canvas.text(score_text(score.score), (x, y), theme.STRONG, align="right")
                change = numbers.signed(score.change) if score.change else ""
                text = joined(" · ", filter(None, (change, words(score.note))))
                canvas.text(text, (x + 8, y + 1), theme.TINY, theme.QUIET, room=170)
        for seat, score in enumerate(self._rows[self._chosen].scores if rows else ()):
            y = inside.y + height + 22 + 26 * seat
            canvas.text(self._names[seat], (inside.x, y), theme.STRONG, theme.QUIET, room=110)
            why = joined(". ", map(words, score.reasons))
            canvas.text(why, (inside.x + 120, y), theme.SMALL, room=inside.w - 120)
        bar = Box(inside.x, inside.y, inside.w, height)
        widgets.scroll_bar(canvas, bar, self._first, len(rows), len(self._rows))

    def _scroll(self, rows: int) -> None:
        self._chosen = max(0, min(self._chosen + rows, len(self._rows) - 1))
        self._first = max(min(self._first, self._chosen), self._chosen + 1 - _SHEET_ROWS)
