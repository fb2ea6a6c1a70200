"""Choosing the rule set, and changing its switches."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game_arcade.core.label import tr
from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.games.thousand.entry.house_rules import applies, usual_switches
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.form_dialog import ParamsDialog
from game_arcade.kit.shell import Shell
from game_arcade.table.choices import TableChoice

_ABOUT = {
    "polish": tr("You must win a trick if you can. From 800, only your own contracts score"),
    "russian": tr(
        "Bids rise by 5, and there are more penalties: the barrel, bolts and the dump truck"
    ),
    "tricks": tr("One deal of card play with no bidding, to learn on"),
}


def pick_rules(
    arcade: Shell, session: ThousandSession, choose: Callable[[TableChoice], None]
) -> None:
    setup, entry = session.setup, session.setup.entry
    usual = usual_switches(setup.rules)
    in_force = {key: value for key, value in session.game.options.items() if key in usual}

    def apply(changes: dict[str, Any]) -> None:
        choose(TableChoice(setup.mode.name, setup.rules, options=changes))

    title = tr("House rules: {rules}", rules=entry.rules_title(setup.rules))
    matters = partial(applies, session.game.seats)
    dialog = ParamsDialog(arcade.pop, title, entry.house_rules, usual, in_force, apply, matters)
    options = [
        Option(
            entry.rules_title(rules),
            _ABOUT[rules],
            partial(choose, TableChoice(setup.mode.name, rules)),
            rules == setup.rules,
        )
        for rules in entry.rules
    ]
    summary = (
        tr("{count} changed", count=len(in_force))
        if in_force
        else tr("Change single rules to suit your table")
    )
    switches = Option(tr("House rules…"), summary, partial(arcade.push, dialog))
    arcade.push(Picker(arcade.pop, tr("Choose the rules"), [*options, switches]))
