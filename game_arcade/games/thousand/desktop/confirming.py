"""The moves that are asked about before they are made."""

from collections.abc import Callable, Sequence
from functools import partial

from game_arcade.core.label import tr
from game_arcade.games.thousand.entry.settings import comfort_of
from game_arcade.games.thousand.present import Shown, wording
from game_arcade.games.thousand.rules.deal import Action, Verb
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button

NO_MARRIAGE = tr("You have no marriage to declare now")


def confirm(
    arcade: Shell,
    game: Thousand,
    shown: Shown,
    names: Sequence[str],
    action: Action,
    submit: Callable[[Action], None],
) -> None:
    """Any other move is submitted at once."""
    marry = action._replace(verb=Verb.MARRY)
    splits_marriage = action.verb is Verb.PLAY and marry in shown.choice.legal
    if splits_marriage and comfort_of(arcade.config).always_declare:
        submit(marry)
    elif splits_marriage:
        options = [
            Option(tr("Declare it"), tr("You score its points at once"), partial(submit, marry)),
            Option(tr("Only play the card"), tr("The marriage is lost"), partial(submit, action)),
        ]
        arcade.push(Picker(arcade.pop, tr("This card is part of a marriage"), options))
    elif action.verb is Verb.BOMB:
        text = wording.cost_of_giving_up(game.switches, shown, names)
        arcade.ask(
            tr("Give up this deal?"),
            text,
            tr("Play on"),
            Button(tr("Give up"), partial(submit, action)),
        )
    else:
        submit(action)
