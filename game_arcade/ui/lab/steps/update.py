"""One update of a value: the move on its board, what followed, and the sum line by line."""

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.game import AnyGame
from game_arcade.core.label import numeral, tr
from game_arcade.core.message import words
from game_arcade.core.sights import Update
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.spots import draw_mark
from game_arcade.kit.layout import REST, across, down, square_in
from game_arcade.kit.widgets import BarRow

_MOST_BARS = 6
_HOW_CHOSEN = {
    True: tr("random, to explore"),
    False: tr("its best move"),
    None: tr("from before the run resumed"),
}


def exact(number: float) -> str:
    """With enough digits for a reader to check the sum."""
    return (
        numeral(f"{number:z,.1f}") if abs(number) >= 100 else numeral(f"{number:z.4f}")
    ).replace("-", "−")


def draw_update(canvas: Canvas, box: Box, entry: GameEntry, game: AnyGame, update: Update) -> None:
    desktop = entry.parts.desktop()
    pictures, sums = across(box, REST, min(620, box.w * 0.46), gap=16)
    boards, bars = down(pictures, REST, 226 if update.values else 0, gap=16)
    now, later = across(boards, REST, REST, gap=16)

    move = (
        tr("a move that is not allowed")
        if update.action is None
        else desktop.describe(game, update.action)
    )
    inside = widgets.panel(canvas, now, tr("The state, and its action"))
    board = square_in(inside, 8)
    desktop.draw_position(canvas, board, game, update.view)
    if update.action is not None:
        label = tr("explores") if update.explored else tr("its move")
        draw_mark(
            canvas,
            board,
            entry,
            game,
            update.view,
            update.action,
            theme.PLAYER if update.explored else theme.AI,
            label,
        )

    inside = widgets.panel(
        canvas, later, tr("What follows") if update.discount else tr("How it ends")
    )
    if update.later_view is None:
        canvas.text(tr("The game ends."), inside.center, theme.BODY, theme.QUIET, "centre")
    else:
        desktop.draw_position(canvas, square_in(inside, 8), game, update.later_view)

    if update.values:
        _draw_values(canvas, bars, entry, game, update)
    _draw_sums(canvas, widgets.panel(canvas, sums, tr("The update")), update, move)


def _draw_values(canvas: Canvas, box: Box, entry: GameEntry, game: AnyGame, update: Update) -> None:
    inside = widgets.panel(canvas, box, tr("Its highest values in this state, before the update"))
    values = update.values
    actions = sorted(values, key=lambda each: (-values[each], each != update.action))[:_MOST_BARS]
    if update.action in values and update.action not in actions:
        actions[-1] = update.action
    low, high = min(0, *(values[each] for each in actions)), max(0, *values.values())
    describe = entry.parts.desktop().describe
    rows = [
        BarRow(
            describe(game, each),
            (values[each] - low) / (high - low or 1),
            exact(values[each]),
            each == update.action,
        )
        for each in actions
    ]
    widgets.bar_rows(canvas, inside, rows, 28)


def _draw_sums(canvas: Canvas, box: Box, update: Update, move: str) -> None:
    discounted = (
        tr("{discount:.4g} × what follows", discount=update.discount)
        if update.discount
        else tr("nothing")
    )
    lines = (
        (tr("Reward"), tr("What it earns on the way there"), update.reward, theme.TEXT),
        (tr("What follows"), words(update.later_meaning), update.later, theme.TEXT),
        (
            tr("Target"),
            tr("Reward + {discounted}", discounted=discounted),
            update.target,
            theme.PLAYER,
        ),
        (tr("Value before"), tr("What it had expected of this action"), update.before, theme.TEXT),
        (
            tr("Error"),
            tr("Target − value before: its surprise"),
            update.target - update.before,
            theme.TEXT,
        ),
        (tr("Value after"), words(update.step), update.after, theme.AI),
    )
    title, *rows, ruler = down(box, 44, *[REST] * len(lines), 92, gap=0)
    canvas.text(
        tr("Action: {move} · {how_chosen}", move=move, how_chosen=_HOW_CHOSEN[update.explored]),
        title.midleft,
        theme.LEAD,
        room=title.w,
    )
    for row, (term, meaning, number, colour) in zip(rows, lines, strict=True):
        canvas.fill(Box(row.x, row.y, row.w, 1), theme.CONTROL)
        canvas.text(term, (row.x, row.centery - 11), theme.STRONG, colour)
        canvas.text(exact(number), (row.right, row.centery - 11), theme.HEADING, colour, "right")
        canvas.text(meaning, (row.x, row.centery + 13), theme.SMALL, theme.QUIET, room=row.w)
    _draw_ruler(canvas, ruler.inflate(-70, 0), update)


def _draw_ruler(canvas: Canvas, box: Box, update: Update) -> None:
    """How far the value has come towards its target."""
    low, high = (pick(update.before, update.after, update.target) for pick in (min, max))
    y = box.centery + 4
    if exact(low) == exact(high):
        canvas.text(
            tr("No surprise, so nothing changes."),
            (box.centerx, y),
            theme.BODY,
            theme.QUIET,
            "centre",
        )
        return
    before, after, target = (
        box.x + box.w * (each - low) / (high - low)
        for each in (update.before, update.after, update.target)
    )
    canvas.fill(Box(box.x, y - 1, box.w, 2), theme.MUTED)
    canvas.fill(Box(min(before, after), y - 3, abs(after - before), 6), theme.AI, 3)
    # A batch may push a value anywhere, so the target's label has a row to itself when it is near.
    lift = 18 * (abs(target - before) < 70)
    for x, label, colour, dy in (
        (before, tr("before"), theme.QUIET, -20),
        (target, tr("target"), theme.PLAYER, -20 - lift),
        (after, tr("after"), theme.AI, 22),
    ):
        canvas.dot((x, y), 7, colour)
        canvas.text(label, (x, y + dy), theme.CAPTION, colour, "centre")
