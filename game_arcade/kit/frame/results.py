"""The card that gives a game's result. It stands beside the board, which stays in sight."""

from typing import NamedTuple

from game_arcade.core.label import tr
from game_arcade.core.message import Phrase, words
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.controls import Banner, score_text
from game_arcade.storage.history import Tally
from game_arcade.table.session import Session

_PADDING = 20
_TALLY = Phrase(
    "results.tally",
    "So far: {won:,} won of {count:,} game.",
    "So far: {won:,} won of {count:,} games.",
)


class Standing(NamedTuple):
    """A result, set against the earlier ones."""

    text: str = ""
    is_record: bool = False


def standing(session: Session, records: dict[bool, float], tally: Tally) -> Standing:
    """`records` are from before the game, by whether they were helped."""
    mode, helped = session.setup.mode, bool(session.helped_by)
    if len(mode.people) != 1 or mode.measure == "none":
        return Standing()
    if mode.measure == "result":
        return Standing(words(_TALLY(won=tally.won, count=tally.games)) * bool(tally.games))
    record, score = records.get(helped), session.sets_records and session.score
    if not record:
        first = (
            tr("That is your first record with help.")
            if helped
            else tr("That is your first record.")
        )
        return Standing(first * bool(score))
    if beaten := bool(score and score > record):
        form = (
            tr("A new record with help! The old one was {record}.")
            if helped
            else tr("A new record! The old one was {record}.")
        )
    else:
        form = (
            tr("Your record with help is {record}.") if helped else tr("Your record is {record}.")
        )
    return Standing(form.format(record=score_text(mode, record)), beaten)


def draw_result(canvas: Canvas, box: Box, banner: Banner, *, centred: bool = False) -> float:
    """At the top of the box, as high as it needs. Gives the height at which it ends."""
    room = box.w - 2 * _PADDING
    fits = canvas.text_width(banner.title, theme.TITLE) <= room
    parts: list[tuple[str, theme.Style, theme.Colour, float]] = [
        (banner.title, theme.TITLE if fits else theme.HEADING, theme.TEXT, 4),
        (banner.text, theme.BODY, theme.TEXT, 6),
        (banner.standing, theme.STRONG, theme.PLAYER, 14),
        (tr("ONE THING TO LEARN") * bool(banner.lesson), theme.CAPTION, theme.AI, 2),
        (banner.lesson, theme.SMALL, theme.QUIET, 8),
    ]
    parts = [part for part in parts if part[0]]
    buttons = widgets.grid_height(canvas, banner.buttons, room)
    height = sum(canvas.paragraph_height(text, style, room) + gap for text, style, _, gap in parts)
    card = Box(box.x, box.y, box.w, height + buttons + 2 * _PADDING)
    if centred:
        card.centery = box.centery
    canvas.fill(card, theme.PANEL, widgets.PANEL_RADIUS)
    canvas.outline(card, theme.PLAYER, widgets.PANEL_RADIUS, 1.5)
    x, y = card.x + _PADDING, card.y + _PADDING - 6
    for text, style, colour, gap in parts:
        y = canvas.paragraph(text, (x, y), room, style, colour) + gap
    widgets.button_grid(canvas, Box(x, y + 6, room, buttons), banner.buttons)
    return card.bottom
