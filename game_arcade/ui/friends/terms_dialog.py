"""Choosing the game, the rules and the size of the table that the host queues for."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.label import tr
from game_arcade.kit.form import Choice, Field, Opener, TextField
from game_arcade.kit.form_dialog import FormDialog, ParamsDialog
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.storage.lobby_files import Terms
from game_arcade.web.guests import clean_name
from game_arcade.web.limits import LONGEST_NAME
from game_arcade.web.offers import agree, offers, usual_switches


class TermsDialog(FormDialog):
    well_width = 380

    def __init__(self, arcade: Shell, name: str, queue: Callable[[str, Terms], None]) -> None:
        self._arcade, self._queue = arcade, queue
        self._switches: dict[str, Any] = {}
        self._name = TextField(tr("Your name"), name, LONGEST_NAME, lambda: None)
        self._game = Choice(tr("Game"), [each.offer.title for each in offers()], self._follow_game)
        self._rules, self._seats = (
            Choice(c, [""], self._switches.clear) for c in (tr("Rules"), tr("Players"))
        )
        self._more = Opener(tr("House rules"), self._changes, self._open_switches)
        fields: list[Field] = [self._game, self._rules, self._seats, self._more, self._name]
        super().__init__(
            arcade.pop, tr("Play here"), fields, [Button(tr("Queue"), self._finish, main=True)]
        )
        self._follow_game()

    def advice(self) -> str:
        return tr("Your cards are on this screen, so keep it turned away from the others.")

    def _terms(self) -> Terms:
        offer = offers()[self._game.index].offer
        rules, seats = offer.rules[self._rules.index], offer.seats[self._seats.index]
        return Terms(offer=offer.name, rules=rules, seats=seats, switches=self._switches)

    def _changes(self) -> str:
        return (
            tr("{count} changed", count=len(self._switches)) if self._switches else tr("As usual")
        )

    def _follow_game(self) -> None:
        _, entry, _, offer = offers()[self._game.index]
        self._rules.offer([entry.rules_title(rules) for rules in offer.rules])
        self._seats.offer([str(seats) for seats in offer.seats])
        self._more.fixed = not offer.switches.model_fields
        self._switches.clear()

    def _open_switches(self) -> None:
        def apply(changes: dict[str, Any]) -> None:
            self._switches.clear()
            self._switches.update(changes)

        agreed, arcade = agree(self._terms()), self._arcade
        offer, title = agreed.offer, tr("House rules: {agreed}", agreed=agreed.title)
        usual, applies = usual_switches(offer, agreed.rules), partial(offer.applies, agreed.seats)
        arcade.push(
            ParamsDialog(arcade.pop, title, offer.switches, usual, agreed.changed, apply, applies)
        )

    def _finish(self) -> None:
        try:
            name = clean_name(self._name.text)
        except ArcadeError as error:
            self.problem = sentence(error)
        else:
            self.dismiss()
            self._queue(name, self._terms())
