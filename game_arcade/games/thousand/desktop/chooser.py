"""What the person at the table can choose now, and which choice has the focus."""

from collections.abc import Callable
from functools import partial

from game_arcade.core.label import tr
from game_arcade.games.thousand.present import Shown, in_order
from game_arcade.games.thousand.rules.cards import Card, marriage_with, set_of
from game_arcade.games.thousand.rules.deal import Action, Verb
from game_arcade.kit.events import DOWN, ENTER, LEFT, RIGHT, UP
from game_arcade.kit.scene import Command

_NUMBERED = (Verb.BID, Verb.CONTRACT)
_CARDS = (Verb.GIVE, Verb.PLAY)
CLAIM = Action(Verb.PLAY, -1)
"""Among the calls it stands for "The rest are mine", which is no move of the rules."""


class Chooser:
    """A row of calls stands above the hand. Ask for a new one whenever the position changes."""

    def __init__(self, shown: Shown, order: str, *, my_turn: bool) -> None:
        self.shown, self.legal = shown, shown.choice.legal * my_turn
        self.order, self.hand = order, in_order(set_of(self.shown.hand), order)
        self.numbers = [action for action in self.legal if action.verb in _NUMBERED]
        self.playable = [each for each in self.hand if self.action_of(each) in self.legal]
        self.card = next(iter(self.playable), None)
        self._number = 0
        self.call: int | None = None if self.playable or not self.legal else 0

    @property
    def calls(self) -> list[Action]:
        """One of all the bids or contracts, and one card of each marriage."""
        marriages: dict[int, Action] = {}
        for action in self.legal:
            cards = marriage_with(action.value)[0] if action.verb is Verb.MARRY else 0
            if cards and (cards not in marriages or action.value == self.card):
                marriages[cards] = action
        plain = [a for a in self.legal if a.verb not in (*_NUMBERED, *_CARDS, Verb.MARRY)]
        plain += [CLAIM] * (bool(self.legal) and self.shown.choice.takes_the_rest)
        return [*plain, *self.numbers[self._number : self._number + 1], *marriages.values()]

    @property
    def chosen(self) -> Action | None:
        if self.call is not None:
            return self.calls[self.call]
        return None if self.card is None else self.action_of(self.card)

    def commands(self, choose: Callable[[Action | None], None]) -> list[Command]:
        """`choose` is given None for a marriage that is not there."""
        declare = next((call for call in self.calls if call.verb is Verb.MARRY), None)
        if self.card is not None and Action(Verb.MARRY, self.card) in self.legal:
            declare = Action(Verb.MARRY, self.card)
        claim = Command("A", tr("The rest are mine"), ("a",), partial(choose, CLAIM))
        return [
            Command("←↑↓→" if self.calls else "←→", tr("Choose")),
            Command("", tr("Previous"), LEFT, partial(self.move, -1), repeats=True),
            Command("", tr("Next"), RIGHT, partial(self.move, 1), repeats=True),
            Command("", tr("Up"), UP, partial(self.climb, 1), repeats=True),
            Command("", tr("Down"), DOWN, partial(self.climb, -1), repeats=True),
            Command("Enter", tr("Confirm"), (*ENTER, "space"), lambda: choose(self.chosen)),
            Command("", tr("Declare"), ("d", "kp_5"), partial(choose, declare)),
            *[claim] * (CLAIM in self.calls),
        ]

    def action_of(self, card: Card) -> Action:
        if self.legal and self.legal[0].verb is Verb.GIVE:
            return Action(Verb.GIVE, card, self.legal[0].to)
        return Action(Verb.PLAY, card)

    def move(self, step: int) -> None:
        """Dimmed cards are stopped at too, so that trying one can say why it is dimmed."""
        if self.call is not None and len(self.calls) > 1:
            self.call = (self.call + step) % len(self.calls)
        elif self.call is not None:
            self.change_number(step)
        elif self.card is not None:
            self.card = self.hand[(self.hand.index(self.card) + step) % len(self.hand)]

    def climb(self, step: int) -> None:
        """Up raises a number, or goes from the hand to the calls."""
        if self.numbers:
            self.change_number(step)
        elif self.playable:
            self.call = 0 if step > 0 and self.calls else None

    def change_number(self, step: int) -> None:
        if self.numbers:
            step *= self.call == len(self.calls) - 1 or step < 0
            self._number = min(max(0, self._number + step), len(self.numbers) - 1)
            self.call = len(self.calls) - 1

    def nudge(self, step: int) -> None:
        self.call = len(self.calls) - 1
        self.change_number(step)

    def point_at(self, action: Action) -> None:
        if action in self.numbers:
            self._number = self.numbers.index(action)
        if action.verb in (*_CARDS, Verb.MARRY):
            self.card = action.value
        self.call = self.calls.index(action) if action in self.calls else None
