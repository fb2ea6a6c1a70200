"""The dialog for what competitive players use: an exact line, swap2, a clock and thinking time."""

from collections.abc import Callable, Mapping
from typing import Any

from game_arcade.core.game import Json
from game_arcade.core.label import altered, tr
from game_arcade.games.tictactoe.entry.settings import SETTING_ROWS, settings_of
from game_arcade.games.tictactoe.present import has_stones
from game_arcade.games.tictactoe.rules import TicTacToe, swap2
from game_arcade.kit.form import Choice
from game_arcade.kit.form_dialog import FormDialog
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button

TITLE = tr("Tournament rules and clock")
_SWAP2 = tr(
    "In swap2 one player places X, O and X, and the other picks a side, or adds O and X and passes "
    "the pick back. So nobody gains by moving first."
)


def _without_game(caption: str) -> str:
    return caption.split(": ")[-1]


class TournamentDialog(FormDialog):
    """`apply` is given the house rules, once the settings have been changed."""

    def __init__(
        self, arcade: Shell, game: TicTacToe, apply: Callable[[Mapping[str, Json]], None]
    ) -> None:
        self._arcade, self._apply, line = arcade, apply, game.size.line
        self._rows: dict[str, tuple[Choice, list[Any], str]] = {}
        lengths = {False: tr("{line} or more", line=line), True: tr("Exactly {line}", line=line)}
        about = tr(
            "Where exactly {line} are needed, a longer row does not win, and play goes on.",
            line=line,
        )
        self._add("exact", tr("Winning line"), lengths, game.exact, about)
        if line >= swap2.SHORTEST_LINE:
            openings = {"free": tr("X moves first"), "swap2": "Swap2"}
            self._add(
                "opening", tr("Opening"), openings, game.options.get("opening", "free"), _SWAP2
            )
        applies = {"thinking_seconds": line == 5, "move_numbers": has_stones(game.size)}
        for row in (each for each in SETTING_ROWS if applies.get(each.key, True)):
            now = getattr(settings_of(arcade.config), row.key)
            labels = {value: row.label(value) for value in sorted({*row.values, now})}
            self._add(
                row.key, altered(row.caption, _without_game).capitalize(), labels, now, row.advice
            )
        fields = [field for field, _, _ in self._rows.values()]
        super().__init__(arcade.pop, TITLE, fields, [Button(tr("Apply"), self._finish, main=True)])

    def advice(self) -> str:
        return next(
            (text for field, _, text in self._rows.values() if field is self.form.field), ""
        )

    def _add(self, key: str, caption: str, labels: Mapping[Any, str], now: Any, about: str) -> None:
        field = Choice(caption, [*labels.values()], lambda: None)
        field.index = [*labels].index(now)
        self._rows[key] = field, [*labels], about

    def _finish(self) -> None:
        chosen = {key: values[field.index] for key, (field, values, _) in self._rows.items()}
        for row in SETTING_ROWS:
            if row.key in chosen:
                self._arcade.set(row.section, row.key, chosen.pop(row.key))
        self.dismiss()
        self._apply(chosen)
