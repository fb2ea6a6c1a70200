"""The screen of 2048: chances in place of values, and what its own modes have to say."""

from collections.abc import Sequence

from game_arcade.core.label import tr
from game_arcade.games.twenty48.desktop.board import BLOCKED, Twenty48View, label, percent
from game_arcade.games.twenty48.rules import DIRECTIONS, DUEL_TILE, next_tile
from game_arcade.kit import numbers, theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.controls import Status
from game_arcade.kit.frame.thought_panels import any_figure
from game_arcade.kit.frame.turns import TurnsScene
from game_arcade.kit.frame.turns_layout import TurnsLayout
from game_arcade.kit.scene import Command
from game_arcade.kit.tips import Tip
from game_arcade.kit.widgets import BarRow


class Twenty48Layout(TurnsLayout):
    def draw_values(self, canvas: Canvas, box: Box, board: int) -> None:
        """The slides keep their rows, and the bars start at zero."""
        panel, decision = self._panels[board], self._panels[board].decision
        if not decision or decision.action not in DIRECTIONS or decision.value is None:
            panel.draw(canvas, box)
            return
        chances = {} if self.raw else decision.details.get("next_tile", {})
        values = chances or {
            way: value for way, value in decision.values.items() if value is not None
        }
        low, high = min(0, *values.values()), 1 if chances else max(0, *values.values())
        bars = [
            BarRow(
                label(way),
                (values[way] - low) / (high - low or 1),
                (percent if chances else any_figure)(values[way]),
                way == decision.action,
            )
            if way in values
            else BarRow(label(way), 0, tr("no value") if way in decision.values else BLOCKED, False)
            for way in DIRECTIONS
        ]
        caption = tr(
            "A good player's chance of {next_tile}",
            next_tile=next_tile(self._session.shown(board).board),
        )
        panel.draw(canvas, box, caption * bool(chances), bars)

    def verdict(self, names: Sequence[str]) -> tuple[str, str]:
        title, text = super().verdict(names)
        if self._session.game.rules == "duel":
            won = max(self._session.shown().board) >= DUEL_TILE
            title = tr("You won the duel") if won else tr("{name} wins the duel", name=names[1])
            text = (
                tr("{text}. You needed {tile}.", text=text.rstrip("."), tile=DUEL_TILE)
                if not won
                else text
            )
        return title, text

    def status(self) -> Status:
        session, shown = self._session, self._session.shown()
        shared = len(session.table.seats_at(0)) > session.game.seats
        if shared and session.my_turn and shown.last:
            return tr("The AI slid {label}. Your move", label=label(shown.last)), theme.PLAYER
        if session.game.rules == "duel" and session.my_turn and max(shown.board) < DUEL_TILE:
            return tr(
                "Your move. Build {duel_tile} to win", duel_tile=numbers.whole(DUEL_TILE)
            ), theme.PLAYER
        return super().status()


class Twenty48Scene(TurnsScene):
    board_type, layout_type = Twenty48View, Twenty48Layout

    def tips(self) -> list[Tip]:
        session = self.session
        few, shown = session.moves() < 3, session.show_values
        return [
            Tip(
                "←↑↓→",
                tr("Slide all the tiles, or drag them. Two equal tiles merge into one."),
                few,
            ),
            Tip(
                "←↓",
                tr("Keep your largest tile in a corner. Try only these two keys."),
                session.moves() < 8,
            ),
            Tip(
                "H",
                tr("Ask for a hint. The AI marks the slide that it would make."),
                not session.hinting,
            ),
            Tip("←↑↓→", tr("Make the marked slide, or any other."), session.hinting),
            Tip("Q", tr("See what the AI thinks of every slide."), not shown),
            Tip(
                "Q",
                tr(
                    "Each number is the chance of success after a slide. Early on they hardly "
                    "differ."
                ),
                shown,
            ),
            Tip("Esc", tr("Now build 2048! You can leave at any time, and the game is saved.")),
        ]

    def commands(self) -> list[Command]:
        commands = super().commands()
        at = next(at for at, each in enumerate(commands) if "q" in each.keys)
        preview = Command(
            "Shift" * (self.session.show_values and self.session.my_turn), tr("Preview a slide")
        )
        return [*commands[: at + 1], self.raw_values_command(), preview, *commands[at + 1 :]]
