"""Drawing an agent's card."""

from collections.abc import Mapping

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import Player, figure_text
from game_arcade.core.game import Json
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas

_MOST_RESULTS = 3


def _facts(entry: GameEntry, about: Mapping[str, Json]) -> list[tuple[str, str]]:
    if "method" not in about:
        return [("Method", about.get("problem", "It was written, not trained."))]
    method = entry.method(about["method"])
    spent = f"{numbers.clock(about['seconds'])} · {about['games']:,} {method.counts}"
    facts = [
        ("Method", f"{method.title}, on {entry.rules_title(about['rules'])}; seed {about['seed']}"),
        ("Training", f"{spent} · {numbers.compact(about['moves'])} moves"),
    ]
    if changes := [each for command in about["commands"] for each in command.split(" # ")[1:]]:
        facts.append(("Changed", "; ".join(changes[-_MOST_RESULTS:])))
    if best := about["best"]:
        score = figure_text(best["score"] or 0)
        text = f"{method.measure.capitalize()} {score}, after {best['games']:,} {method.counts}"
        facts.append(("At its best", text))
    for command, result in list(about["results"].items())[:_MOST_RESULTS]:
        if isinstance(result, dict) and {"mean", "stderr"} <= result.keys():
            figure = f"{figure_text(result['mean'])} ± {figure_text(result['stderr'])}"
            facts.append(("Measured", f"{figure}, by {command.removeprefix('game-arcade ')}"))
    snapshots = f", with {len(about['snapshots'])} snapshots" * bool(about["snapshots"])
    return [*facts, ("On disk", f"{about['disk_bytes'] / 1e6:,.1f} MB{snapshots}")]


def draw_card(
    canvas: Canvas, box: Box, entry: GameEntry, player: Player, about: Mapping[str, Json]
) -> None:
    inside = widgets.panel(canvas, box)
    canvas.text(player.title, (inside.x, inside.y + 16), theme.TITLE, theme.AI, room=inside.w)
    y = canvas.paragraph(f"{player.summary}.", (inside.x, inside.y + 40), inside.w) + 8
    for term, text in _facts(entry, about):
        canvas.paragraph(term, (inside.x, y), 110, theme.SMALL)
        y = canvas.paragraph(text, (inside.x + 100, y), inside.w - 100, theme.SMALL, theme.TEXT) + 4
    parameters = {**about.get("parameters", {}), **about.get("settings", {})}
    if parameters:
        canvas.text("PARAMETERS", (inside.x, y + 20), theme.CAPTION, theme.QUIET)
    rows, width = -(-len(parameters) // 3), inside.w / 3
    pitch = min(22, (inside.bottom - y - 40) / max(1, rows))
    for at, (key, value) in enumerate(parameters.items()):
        x, line = inside.x + width * (at // rows), y + 46 + pitch * (at % rows)
        canvas.text(key, (x, line), theme.SMALL, theme.QUIET, room=150)
        canvas.text(str(value), (x + 154, line), theme.SMALL, room=width - 164)
