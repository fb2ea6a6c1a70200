"""Choosing the rule set, and changing its switches."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any

from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.games.thousand.rules.options import PRESETS
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.form_dialog import ParamsDialog
from game_arcade.kit.shell import Shell
from game_arcade.table.choices import TableChoice

_ABOUT = {
    "polish": "Beat the trick if you can; scores lock at 800",
    "russian": "Bids by 5, the barrel at 880, bolts and the dump truck",
    "tricks": "One deal of card play with no bidding, to learn on",
}
_OF_THE_PLAY = (
    "must_beat",
    "must_trump",
    "must_undertrump",
    "marriage_first_trick",
    "ace_marriage",
)


def pick_rules(
    arcade: Shell, session: ThousandSession, choose: Callable[[TableChoice], None]
) -> None:
    setup, entry = session.setup, session.setup.entry
    preset = asdict(PRESETS[setup.rules])
    keys = [key for key in entry.house_rules.model_fields if key != "max_deals"]
    usual = {key: preset[key] for key in (keys if preset["auction"] else _OF_THE_PLAY)}
    in_force = {key: value for key, value in session.game.options.items() if key in usual}

    def apply(changes: dict[str, Any]) -> None:
        choose(TableChoice(setup.mode.name, setup.rules, options=changes))

    title = f"House rules: {entry.rules_title(setup.rules)}"
    dialog = ParamsDialog(arcade.pop, title, entry.house_rules, usual, in_force, apply)
    options = [
        Option(
            entry.rules_title(rules),
            _ABOUT[rules],
            partial(choose, TableChoice(setup.mode.name, rules)),
            rules == setup.rules,
        )
        for rules in entry.rules
    ]
    summary = f"{len(in_force)} changed" if in_force else "Change single rules to suit your table"
    switches = Option("House rules…", summary, partial(arcade.push, dialog))
    arcade.push(Picker(arcade.pop, "Choose the rules", [*options, switches]))
