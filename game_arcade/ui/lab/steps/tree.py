"""A search's tree, with the path of its latest simulation."""

import math

from game_arcade.catalog.entries import GameEntry
from game_arcade.core.game import AnyGame
from game_arcade.core.label import numeral, tr
from game_arcade.core.message import words
from game_arcade.core.sights import SearchTree
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas, Point
from game_arcade.kit.layout import REST, across, down, square_in

_MOST_LISTED, _FEWEST_LEVELS, _START_SIDE = 5, 4, 110


def draw_tree(canvas: Canvas, box: Box, entry: GameEntry, game: AnyGame, tree: SearchTree) -> None:
    side, main = across(box, 340, REST, gap=16)
    leaf, moves = down(side, REST, 206, gap=16)
    desktop = entry.parts.desktop()
    board, verdict = down(
        widgets.panel(canvas, leaf, tr("Where this simulation ends")), REST, 42, gap=8
    )
    desktop.draw_position(canvas, square_in(board), game, tree.leaf_view)
    text = tr("{verdict}, for the player who has just moved.", verdict=words(tree.verdict))
    canvas.paragraph(text, verdict.topleft, verdict.w, theme.SMALL, theme.TEXT)

    inside = widgets.panel(canvas, moves, tr("First moves"))
    first = sorted((node for node in tree.nodes if node.parent == 0), key=lambda node: -node.visits)
    rows = [
        ("", tr("tries"), tr("mean"), tr("prior") * any(node.prior is not None for node in first))
    ]
    for node in first[:_MOST_LISTED]:
        value, prior = (
            numeral(f"{node.value:+z.2f}"),
            "" if node.prior is None else numeral(f"{node.prior:.0%}"),
        )
        rows.append((desktop.describe(game, node.action), str(node.visits), value, prior))
    for at, (move, *figures) in enumerate(rows):
        y, colour = inside.y + 4 + 26 * at, theme.TEXT if at else theme.QUIET
        canvas.text(move, (inside.x, y), theme.STRONG)
        for column, figure in enumerate(figures):
            canvas.text(figure, (inside.right - 72 * (2 - column), y), theme.SMALL, colour, "right")

    inside = widgets.panel(
        canvas, main, tr("The tree after simulation {visits}", visits=tree.nodes[0].visits)
    )
    drawing, key = down(inside, REST, 14)
    text = tr(
        "Amber is this simulation. A thick line is tried often. Teal is good for whoever moves "
        "there, and red is bad."
    )
    canvas.text(text, key.midleft, theme.TINY, theme.QUIET, room=key.w)
    start, nodes = across(drawing, _START_SIDE, REST)
    desktop.draw_position(canvas, Box(start.x, start.y, start.w, start.w), game, tree.view)
    canvas.text(
        tr("Its root"), (start.centerx, start.y + start.w + 14), theme.SMALL, theme.QUIET, "centre"
    )
    _draw_nodes(canvas, nodes.inflate(-20, -50).move(0, -12), entry, game, tree)


def _places(tree: SearchTree, box: Box) -> tuple[list[Point], list[float]]:
    """Each node stands over the middle of its leaves. Also gives the width that those take."""
    nodes = tree.nodes
    leaves = [0.0] * len(nodes)
    for at in reversed(range(len(nodes))):
        leaves[at] = leaves[at] or 1
        if at:
            leaves[nodes[at].parent] += leaves[at]
    lefts, used, depths = [0.0] * len(nodes), [0.0] * len(nodes), [0] * len(nodes)
    for at, node in enumerate(nodes[1:], 1):
        lefts[at], depths[at] = lefts[node.parent] + used[node.parent], depths[node.parent] + 1
        used[node.parent] += leaves[at]
    unit, level = box.w / leaves[0], box.h / max(_FEWEST_LEVELS, *depths)
    places = [
        (box.x + unit * (left + count / 2), box.y + level * depth)
        for left, count, depth in zip(lefts, leaves, depths, strict=True)
    ]
    return places, [unit * count for count in leaves]


def _draw_nodes(
    canvas: Canvas, box: Box, entry: GameEntry, game: AnyGame, tree: SearchTree
) -> None:
    (places, widths), on_path = _places(tree, box), set(tree.path)
    order = sorted(range(1, len(places)), key=on_path.__contains__)
    for at in order:
        node = tree.nodes[at]
        thickness = 1 + 6 * math.sqrt((node.visits - 1) / tree.nodes[0].visits) + (at in on_path)
        canvas.line(
            [places[node.parent], places[at]],
            theme.PLAYER if at in on_path else theme.MUTED,
            thickness,
        )
    canvas.dot(places[0], 9, theme.TEXT)
    for at in order:
        node = tree.nodes[at]
        colour = theme.mix(
            theme.QUIET,
            theme.AI if node.value > 0 else theme.TROUBLE,
            round(min(1, 1.5 * abs(node.value)), 1),
        )
        canvas.dot(places[at], min(8, max(2, widths[at] / 2.4)), colour)
    for at in order:
        name = entry.parts.desktop().describe(game, tree.nodes[at].action)
        tag = Box(0, 0, canvas.text_width(name, theme.CAPTION) + 8, 18).move_to(center=places[at])
        if tag.w + 2 <= widths[at] and box.h / len({y for _, y in places}) > 44:
            canvas.fill(tag := tag.move(0, 19), theme.PANEL, 5)
            canvas.text(
                name,
                tag.center,
                theme.CAPTION,
                theme.PLAYER if at in on_path else theme.TEXT,
                "centre",
            )
