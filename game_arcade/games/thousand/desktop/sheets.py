"""What is laid over the table: a deal's summary, the cover, the score sheet and taken cards."""

from collections.abc import Callable, Sequence
from functools import partial

from game_arcade.core.message import Phrase, words
from game_arcade.games.thousand.desktop.felt import BOX
from game_arcade.games.thousand.desktop.pictures import draw_row, face_of, marriage_text
from game_arcade.games.thousand.desktop.seating import seat_names
from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.games.thousand.present import SheetRow, Summary
from game_arcade.games.thousand.rules.options import SEATS
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Floating
from game_arcade.kit.events import DOWN, ENTER, UP, Event, Scroll
from game_arcade.kit.playing_cards import draw_card, suited_text
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button

_TRICKS = Phrase(
    "thousand.tricks_taken", "{count} trick: {points} points", "{count} tricks: {points} points"
)
_OUT_OF_DEALS = Phrase(
    "thousand.out_of_deals",
    "{deal}, and the match ends after {count} deal",
    "{deal}, and the match ends after {count} deals",
)
_SHEET_ROWS = 14
_GIVING_UP = {
    "polish": "Your first give-up is free, and later ones give each opponent 60.",
    "russian": "Giving up costs your bid, and each opponent gets half as much.",
}


def _signed(score: int) -> str:
    return str(score).replace("-", "−")


def cost_of_giving_up(session: ThousandSession) -> str:
    pairs = zip(seat_names(session), session.shown().choice.giving_up, strict=True)
    changes = ", ".join(f"{name} {numbers.signed(points)}" for name, points in pairs)
    return f"{_GIVING_UP[session.game.switches.give_up]} This one would score: {changes}."


def _headline(row: SheetRow, names: Sequence[str]) -> str:
    """Empty for a deal without an auction."""
    verb = "gave up at" if row.outcome.given_up else "made" if row.made else "missed"
    declarer, contract = row.outcome.declarer, row.outcome.contract
    return f"{names[declarer]} {verb} {contract}" if contract else ""


def _verdict(session: ThousandSession, summary: Summary) -> tuple[str, str]:
    names, sheet, winners = seat_names(session), session.shown().sheet, summary.winners
    deal = _headline(sheet[-1], names)
    if not winners:
        return deal, ""
    if len(winners) > 1:
        return f"{' and '.join(names[seat] for seat in winners)} share the win", deal
    if summary.out_of_deals:
        deal = words(_OUT_OF_DEALS(deal=deal, count=len(sheet)))
    is_you = session.table.is_person(winners[0]) and not session.among_friends
    wins = "You win" if is_you else f"{names[winners[0]]} wins"
    return f"{wins} the {'match' if deal else 'deal'}", deal


def draw_summary(canvas: Canvas, session: ThousandSession, summary: Summary, go_on: Button) -> None:
    canvas.fill(BOX, theme.FELT, 24)
    card = BOX.inflate(-40, -40)
    canvas.fill(card, theme.PANEL, 20)
    title, subtitle = _verdict(session, summary)
    canvas.text(title, (card.centerx, card.y + 40), theme.TITLE, align="centre")
    canvas.text(subtitle, (card.centerx, card.y + 72), theme.BODY, theme.QUIET, "centre")
    shown, width = session.shown(), (card.w - 4 * 20) / SEATS
    for seat, name in enumerate(seat_names(session)):
        x, y, own = card.x + 20 + seat * (width + 20), card.y + 112, summary.seats[seat]
        canvas.text(name + " · declarer" * (seat == shown.declarer), (x, y), theme.HEADING)
        draw_row(canvas, own.hand, (x + width / 2, y + 58), 50, width)
        y += 118
        if not shown.sheet[-1].outcome.given_up:
            taken, points = shown.seats[seat].taken, shown.seats[seat].card_points
            text = words(_TRICKS(count=len(taken) // SEATS, points=points))
            canvas.text(text, (x, y), theme.BODY, theme.QUIET)
            marriages = ", ".join(map(marriage_text, own.marriages))
            text = f"Declared {marriages}" if marriages else "No marriage"
            suited_text(canvas, text, (x, y + 24), theme.BODY, theme.QUIET)
            y += 48
        for reason in own.reasons:
            y = canvas.paragraph(words(reason), (x, y), width, theme.STRONG, theme.TEXT) + 4
        after = shown.sheet[-1].scores[seat]
        change = f"{_signed(own.score_before)} → {_signed(after.score)}"
        end = x + canvas.text(change, (x, card.bottom - 112), theme.TITLE, theme.PLAYER)
        canvas.text(words(after.note), (end + 8, card.bottom - 108), theme.TINY, theme.QUIET)
    if shown.talon:
        text = "Talon: " + " ".join(str(face_of(each)) for each in shown.talon)
        suited_text(canvas, text, (card.x + 20, card.bottom - 44), theme.BODY, theme.QUIET)
    widgets.button(canvas, Box(card.centerx - 100, card.bottom - 66, 200, 44), go_on, focused=True)


def draw_cover(canvas: Canvas, name: str, go_on: Callable[[], None]) -> None:
    """Over the hand alone, so that everybody can go on watching the table."""
    card = Box(BOX.x + 12, 560, BOX.w - 24, BOX.bottom - 568)
    canvas.fill(card, theme.PANEL, 20)
    canvas.text(f"{name} to play", (card.centerx, card.y + 36), theme.TITLE, align="centre")
    text = "The others look away now."
    canvas.text(text, (card.centerx, card.y + 70), theme.BODY, theme.QUIET, "centre")
    show = Button("Show my cards", go_on, main=True)
    widgets.button(canvas, Box(card.centerx - 100, card.bottom - 64, 200, 44), show, focused=True)


class TakenCards(Floating):
    places = ("thousand",)

    def __init__(self, dismiss: Callable[[], None], session: ThousandSession) -> None:
        super().__init__(dismiss)
        self._session, self._names = session, seat_names(session)

    def commands(self) -> list[Command]:
        return [Command("Esc", "Close", ("escape", "l", "kp_7", "space", *ENTER), self.dismiss)]

    def draw(self, canvas: Canvas) -> None:
        shown, inside = (
            self._session.shown(),
            self.draw_frame(canvas, "Tricks of this deal", 820, 450),
        )
        canvas.text("The last trick", (inside.x, inside.y + 44), theme.STRONG)
        if not shown.last_trick:
            canvas.text("None yet", (inside.x + 150, inside.y + 44), theme.BODY, theme.QUIET)
        for at, (seat, action) in enumerate(shown.last_trick):
            x = inside.x + 182 + 90 * at
            draw_card(canvas, face_of(action.value), (x, inside.y + 46), 64)
            label = self._names[seat] + " led" * (at == 0)
            canvas.text(label, (x, inside.y + 106), theme.SMALL, theme.QUIET, "centre")
        for seat, name in enumerate(self._names):
            y, taken = inside.y + 190 + 104 * seat, shown.seats[seat].taken
            canvas.text(f"{name} took", (inside.x, y - 11), theme.STRONG)
            points = f"{shown.seats[seat].card_points} card points"
            canvas.text(points, (inside.x, y + 12), theme.SMALL, theme.QUIET)
            room = min(inside.w - 150, 64 * len(taken))
            draw_row(canvas, taken, (inside.x + 150 + room / 2, y), 60, room)


class ScoreSheet(Floating):
    places = ("thousand",)

    def __init__(self, dismiss: Callable[[], None], session: ThousandSession) -> None:
        super().__init__(dismiss)
        self._rows, self._names = session.shown().sheet, seat_names(session)
        self._first = max(0, len(self._rows) - _SHEET_ROWS)

    def commands(self) -> list[Command]:
        return [
            Command(
                "↑↓" * (len(self._rows) > _SHEET_ROWS),
                "Scroll",
                DOWN,
                partial(self._scroll, 1),
                True,
            ),
            Command("", "Scroll up", UP, partial(self._scroll, -1), repeats=True),
            Command("Esc", "Close", ("escape", "s", "kp_9", "space", *ENTER), self.dismiss),
        ]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Scroll):
            self._scroll(event.lines)
        return super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        rows = self._rows[self._first : self._first + _SHEET_ROWS]
        inside = self.draw_frame(canvas, "Score sheet", 820, 36 + 34 * max(3, len(rows)))
        columns = [inside.x + 370 + 155 * seat for seat in range(SEATS)]
        for name, x in zip(self._names, columns, strict=True):
            canvas.text(name, (x, inside.y + 12), theme.STRONG, theme.QUIET, "right")
        if not rows:
            canvas.text("No deal is finished yet.", (inside.x, inside.y + 50), colour=theme.QUIET)
        for number, row in enumerate(rows):
            y = inside.y + 50 + 34 * number
            canvas.fill(Box(inside.x, y - 17, inside.w, 1), theme.CONTROL)
            canvas.text(str(self._first + number + 1), (inside.x, y), colour=theme.QUIET)
            canvas.text(_headline(row, self._names), (inside.x + 40, y))
            for standing, x in zip(row.scores, columns, strict=True):
                canvas.text(_signed(standing.score), (x, y), theme.STRONG, align="right")
                canvas.text(words(standing.note), (x + 8, y + 1), theme.TINY, theme.QUIET)
        widgets.scroll_bar(canvas, inside, self._first, len(rows), len(self._rows))

    def _scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._rows) - _SHEET_ROWS))
