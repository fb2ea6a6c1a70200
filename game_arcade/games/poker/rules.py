"""Heads-up Kuhn and Leduc poker. A card is its rank, since suits never matter.

In a view, player 0 is whoever acts first in the hand. The seats take turns at that.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import Literal, NamedTuple, TypeAlias, cast, get_args

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import Game, Interval, Json
from game_arcade.core.label import tr
from game_arcade.core.message import Message, Phrase
from game_arcade.core.rng import random_below

Action: TypeAlias = Literal["check", "bet", "call", "raise", "fold"]
RANKS = "JQK"
ANTE = 1
_MOST_ACTIONS = 8
_HAND_OVER = Phrase("poker.hand_over", "The hand is over")
_ONLY = {
    ("check", "bet"): Phrase("poker.check_or_bet", "You can only check or bet now"),
    ("fold", "call"): Phrase("poker.fold_or_call", "You can only fold or call now"),
    ("fold", "call", "raise"): Phrase("poker.answer_bet", "You can only fold, call or raise now"),
}


class Limits(NamedTuple):
    pack: str
    bets: tuple[int, ...]
    """The size of a bet in each round."""
    most_bets: int


LIMITS = {"leduc": Limits("JJQQKK", (2, 4), 2), "kuhn": Limits("JQK", (1,), 1)}


class Betting(NamedTuple):
    """Where a hand's actions have led."""

    round: int = 0
    mover: int | None = 0
    stakes: tuple[int, ...] = (ANTE, ANTE)
    bets: int = 0
    folded: int | None = None


class View(NamedTuple):
    card: str
    history: tuple[Action, ...] = ()
    public: str = ""
    number: int = 0
    """Of the hand. It keeps an agent that mixes its moves from repeating itself."""
    player: int | None = None
    """Whose view it is, or None for a spectator's."""


class Hand(NamedTuple):
    cards: str
    """The first player's, the second's, and in Leduc the public one."""
    history: tuple[Action, ...] = ()


class State(NamedTuple):
    seed: int
    hand: Hand
    played: tuple[Hand, ...] = ()
    chips: int = 0
    """What seat 0 has won so far."""


class Acted(NamedTuple):
    seat: int
    action: Action


@dataclass(frozen=True)
class Settled(Interval):
    view: View
    """Of the hand as it ended."""
    shown: tuple[str, ...]
    """Each player's card after a showdown, and nothing after a fold."""
    won: int
    """By seat 0."""


class Dealt(NamedTuple):
    number: int


Event: TypeAlias = Acted | Settled | Dealt


class Poker(Game[State, View, Action]):
    name = "poker"
    version = 1
    other_names: Mapping[str, str] = {"public": "board community flop", "history": "actions moves"}
    seats = 2

    def __init__(self, rules: str = "leduc", **options: int) -> None:
        self.rules, self.limits = rules, LIMITS[rules]
        self.options: Mapping[str, Json] = options
        self.hands = options.get("hands", 1)
        self._bettings: dict[tuple[Action, ...], Betting] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """Without the table of bettings, which would swell every message."""
        return partial(Poker, self.rules, **self.options), ()

    def start(self, seed: int) -> State:
        return State(seed, self._dealt(seed, 0))

    def starts(self) -> list[tuple[float, State]]:
        """Every deal of a first hand with its chance, for methods that walk the whole game."""
        deals = Counter(map("".join, permutations(self.limits.pack, len(self.limits.bets) + 1)))
        return [(count / deals.total(), State(0, Hand(cards))) for cards, count in deals.items()]

    def turn(self, state: State) -> int | None:
        mover = self.betting(state.hand.history).mover
        return None if mover is None else self.player_of(state, mover)

    def player_of(self, state: State, seat: int) -> int:
        """Also the other way round: the seat of a player."""
        return (seat + min(len(state.played), self.hands - 1)) % 2

    def view(self, state: State, seat: int | None) -> View:
        return self._view_of(state.hand, min(len(state.played), self.hands - 1), seat)

    def events(self, before: State, action: Action, after: State, seat: int | None) -> list[Event]:
        events: list[Event] = [Acted(self.turn(before) or 0, action)]
        if len(after.played) > (number := len(before.played)):
            hand = after.played[-1]
            shown = () if action == "fold" else tuple(hand.cards[:2])
            events.append(
                Settled(self._view_of(hand, number, seat), shown, after.chips - before.chips)
            )
            events += [Dealt(number + 1)] * (number + 1 < self.hands)
        return events

    def legal_actions(self, view: View) -> list[Action]:
        now = self.betting(view.history)
        return self._choices(now) if now.mover == view.player else []

    def refusal(self, view: View, action: Action) -> Message:
        return _ONLY.get(tuple(self.legal_actions(view)), _HAND_OVER)()

    def apply(self, state: State, action: Action) -> State:
        hand = state.hand._replace(history=(*state.hand.history, action))
        if self.betting(hand.history).mover is not None:
            return state._replace(hand=hand)
        chips = state.chips + self.winnings(hand, self.player_of(state, 0))
        played = (*state.played, hand)
        following = hand if len(played) == self.hands else self._dealt(state.seed, len(played))
        return State(state.seed, following, played, chips)

    def betting(self, history: tuple[Action, ...]) -> Betting:
        if known := self._bettings.get(history):
            return known
        now, opening = Betting(), True
        for action in history:
            if now.mover is None or action not in self._choices(now):
                raise IllegalActionError(_ONLY.get(tuple(self._choices(now)), _HAND_OVER)())
            mover, raised = now.mover, action in ("bet", "raise")
            stake = max(now.stakes) + self.limits.bets[now.round] * raised
            stakes = (stake, now.stakes[1]) if mover == 0 else (now.stakes[0], stake)
            if action == "fold":
                now = now._replace(mover=None, folded=mover)
            elif raised or opening:
                now, opening = Betting(now.round, 1 - mover, stakes, now.bets + raised), False
            elif now.round + 1 < len(self.limits.bets):
                now, opening = Betting(now.round + 1, 0, stakes), True
            else:
                now = Betting(now.round, None, stakes)
        self._bettings[history] = now
        return now

    def winnings(self, hand: Hand, player: int) -> int:
        """Of a finished hand."""
        end, public = self.betting(hand.history), hand.cards[2:]
        own, other = (strength(hand.cards[each], public) for each in (player, 1 - player))
        if end.folded is not None:
            own, other = int(end.folded != player), int(end.folded == player)
        return end.stakes[1 - player] if own > other else -end.stakes[player] * (own < other)

    def scores(self, state: State) -> tuple[float, ...]:
        return state.chips, -state.chips

    def figures(self, state: State, seat: int) -> Mapping[str, float]:
        return {"mean": self.scores(state)[seat] / max(1, len(state.played))}

    def parse_position(self, position: Json) -> View:
        if not isinstance(position, dict) or "card" not in position:
            raise ArcadeError(tr('a position is an object with a "card" and a "history"'))
        card, public = position["card"], position.get("public") or ""
        history, number = position.get("history", []), position.get("hand", 1)
        if card not in tuple(RANKS) or public not in ("", *RANKS):
            raise ArcadeError(tr('"card" and "public" are "J", "Q" or "K"'))
        if not isinstance(history, list) or len(history) > _MOST_ACTIONS:
            raise ArcadeError(
                tr(
                    '"history" is a list of at most {most_actions} actions',
                    most_actions=_MOST_ACTIONS,
                )
            )
        if type(number) is not int or number < 1:
            raise ArcadeError(tr('"hand" is a whole number from 1 up'))
        actions = tuple(map(self.parse_action, history))
        for count in range(1, len(actions) + 1):
            try:
                self.betting(actions[:count])
            except IllegalActionError as error:
                raise ArcadeError(
                    tr(
                        "action {count}, {action!r}: {error}",
                        count=count,
                        action=actions[count - 1],
                        error=str(error).lower(),
                    )
                ) from error
        if bool(public) != bool(self.betting(actions).round):
            raise ArcadeError(
                tr('there is a "public" card in the second round of Leduc, and only then')
            )
        return View(card, actions, public, number - 1, self.betting(actions).mover)

    def position_fields(self, position: Mapping[str, Json]) -> Sequence[str]:
        return "card", "public", "history", "hand"

    def format_position(self, view: View) -> Json:
        position: dict[str, Json] = {"card": view.card, "history": list(view.history)}
        position |= {"public": view.public} if view.public else {}
        return position | ({"hand": view.number + 1} if view.number else {})

    def parse_action(self, action: Json) -> Action:
        if action not in get_args(Action):
            raise ArcadeError(
                tr(
                    "{action!r:.40} is not one of {get_args}",
                    action=action,
                    get_args=", ".join(get_args(Action)),
                )
            )
        return cast("Action", action)

    def format_action(self, action: Action) -> Json:
        return action

    def _view_of(self, hand: Hand, number: int, seat: int | None) -> View:
        now, player = self.betting(hand.history), None if seat is None else (seat + number) % 2
        card = "" if player is None else hand.cards[player]
        public = hand.cards[2:] if now.round else ""
        return View(card, hand.history, public, number, player)

    def _choices(self, now: Betting) -> list[Action]:
        if now.mover is None or not now.bets:
            return [] if now.mover is None else ["check", "bet"]
        return ["fold", "call", "raise"] if now.bets < self.limits.most_bets else ["fold", "call"]

    def _dealt(self, seed: int, number: int) -> Hand:
        pack = list(self.limits.pack)
        draws = range(3 * number, 3 * number + len(self.limits.bets) + 1)
        return Hand("".join(pack.pop(random_below(seed, at, len(pack))) for at in draws))


def strength(card: str, public: str) -> int:
    return RANKS.index(card) + len(RANKS) * (card == public)
