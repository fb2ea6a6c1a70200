"""Drawing an agent's card."""

from collections.abc import Mapping

from game_arcade.catalog.counts import so_many
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.roster import Player, figure_text
from game_arcade.core.game import Json
from game_arcade.core.label import joined, tr, trn
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas

_MOST_RESULTS = 3


def _facts(entry: GameEntry, about: Mapping[str, Json]) -> list[tuple[str, str]]:
    if "method" not in about:
        return [(tr("Method"), about.get("problem", tr("It was written, not trained.")))]
    method = entry.method(about["method"])
    spent = joined(" · ", (numbers.clock(about["seconds"]), so_many(method.counts, about["games"])))
    facts = [
        (
            tr("Method"),
            tr(
                "{method}, on {rules}; seed {seed}",
                method=method.title,
                rules=entry.rules_title(about["rules"]),
                seed=about["seed"],
            ),
        ),
        (
            tr("Training"),
            tr("{spent} · {moves} moves", spent=spent, moves=numbers.compact(about["moves"])),
        ),
    ]
    if changes := [each for command in about["commands"] for each in command.split(" # ")[1:]]:
        facts.append((tr("Changed"), joined("; ", changes[-_MOST_RESULTS:])))
    if best := about["best"]:
        score = figure_text(best["score"] or 0)
        text = tr(
            "{measure} {score}, after {games}",
            measure=method.measure.capitalize(),
            score=score,
            games=so_many(method.counts, best["games"]),
        )
        facts.append((tr("At its best"), text))
    for command, result in list(about["results"].items())[:_MOST_RESULTS]:
        if isinstance(result, dict) and {"mean", "stderr"} <= result.keys():
            figure = tr("{} ± {}", figure_text(result["mean"]), figure_text(result["stderr"]))
            facts.append(
                (
                    tr("Measured"),
                    tr(
                        "{figure}, by {command}",
                        figure=figure,
                        command=command.removeprefix("game-arcade "),
                    ),
                )
            )
    snapshots = trn(
        ", with {count} snapshot", ", with {count} snapshots", count=len(about["snapshots"])
    ) * bool(about["snapshots"])
    return [
        *facts,
        (
            tr("On disk"),
            tr(
                "{disk_bytes:,.1f} MB{snapshots}",
                disk_bytes=about["disk_bytes"] / 1e6,
                snapshots=snapshots,
            ),
        ),
    ]


def draw_card(
    canvas: Canvas, box: Box, entry: GameEntry, player: Player, about: Mapping[str, Json]
) -> None:
    inside = widgets.panel(canvas, box)
    canvas.text(player.title, (inside.x, inside.y + 16), theme.TITLE, theme.AI, room=inside.w)
    y = canvas.paragraph(tr("{}.", player.summary), (inside.x, inside.y + 40), inside.w) + 8
    for term, text in _facts(entry, about):
        canvas.paragraph(term, (inside.x, y), 110, theme.SMALL)
        y = canvas.paragraph(text, (inside.x + 100, y), inside.w - 100, theme.SMALL, theme.TEXT) + 4
    parameters = {**about.get("parameters", {}), **about.get("settings", {})}
    if parameters:
        canvas.text(tr("PARAMETERS"), (inside.x, y + 20), theme.CAPTION, theme.QUIET)
    rows, width = -(-len(parameters) // 3), inside.w / 3
    pitch = min(22, (inside.bottom - y - 40) / max(1, rows))
    for at, (key, value) in enumerate(parameters.items()):
        x, line = inside.x + width * (at // rows), y + 46 + pitch * (at % rows)
        canvas.text(key, (x, line), theme.SMALL, theme.QUIET, room=150)
        figure = tr("{}", value) if isinstance(value, float) else str(value)
        canvas.text(figure, (x + 154, line), theme.SMALL, room=width - 164)
