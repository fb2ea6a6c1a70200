"""Choosing the rule set, and changing its switches."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from functools import partial
from typing import Any

from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.games.thousand.rules.options import MOST_PLAYERS, PRESETS, SHORT_TARGET
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.form_dialog import ParamsDialog
from game_arcade.kit.shell import Shell
from game_arcade.table.choices import TableChoice

_ABOUT = {
    "polish": "You must win a trick if you can. From 800, only your own contracts score",
    "russian": "Bids rise by 5, and there are more penalties: the barrel, bolts and the dump truck",
    "tricks": "One deal of card play with no bidding, to learn on",
}
_OF_THE_PLAY = (
    "must_beat",
    "must_trump",
    "must_undertrump",
    "marriage_first_trick",
    "ace_marriage",
)


class _RulesDialog(ParamsDialog):
    """A rule is offered only while it can make a difference."""

    seats = 0

    def applies(self, key: str, values: Mapping[str, Any]) -> bool:
        fixed, gives_up = values.get("barrel") == "fixed", values.get("give_up") != "never"
        return {
            "must_undertrump": bool(values["must_trump"]),
            "give_up_limit": gives_up,
            "give_up_on_barrel": gives_up,
            "dealer_scores": self.seats == MOST_PLAYERS,
            "lock_from": not fixed,
            "barrel_tries": fixed,
            "barrel_push": fixed,
            "third_fall": fixed,
            "dump_truck": values.get("target") != SHORT_TARGET,
        }.get(key, True)


def pick_rules(
    arcade: Shell, session: ThousandSession, choose: Callable[[TableChoice], None]
) -> None:
    setup, entry = session.setup, session.setup.entry
    preset = asdict(PRESETS[setup.rules])
    keys = [key for key in entry.house_rules.model_fields if key not in ("max_deals", "players")]
    usual = {key: preset[key] for key in (keys if preset["auction"] else _OF_THE_PLAY)}
    in_force = {key: value for key, value in session.game.options.items() if key in usual}

    def apply(changes: dict[str, Any]) -> None:
        choose(TableChoice(setup.mode.name, setup.rules, options=changes))

    title = f"House rules: {entry.rules_title(setup.rules)}"
    dialog = _RulesDialog(arcade.pop, title, entry.house_rules, usual, in_force, apply)
    dialog.seats = session.game.seats
    dialog.offer()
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
