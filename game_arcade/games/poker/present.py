"""What a viewer is shown of poker: the hand in play, or the one that has just ended."""

from collections.abc import Sequence
from typing import NamedTuple

from game_arcade.core.label import joined, tr, trc
from game_arcade.games.poker.rules import RANKS, Action, Event, Poker, Settled, View

CARD_NAMES = dict(zip(RANKS, (tr("Jack"), tr("Queen"), tr("King")), strict=True))
SUITS, PUBLIC = (0, 1, 3), 2
"""Suits never matter, so each seat and the public card have one, which gives nothing away."""
_NAMES = {
    "check": trc("poker", "Check"),
    "fold": trc("poker", "Fold"),
    "call": trc("poker", "Call"),
    "bet": trc("poker", "Bet"),
    "raise": trc("poker", "Raise"),
}
_PRICED = {"call": tr("Call {chips}"), "bet": tr("Bet {chips}"), "raise": tr("Raise by {chips}")}


class Seat(NamedTuple):
    card: str
    """Empty while it is face down."""
    stake: int
    acts_first: bool
    to_move: bool
    folded: bool
    last_action: Action | None


class Shown(NamedTuple):
    number: int
    """Of the hand, from 0."""
    seats: list[Seat]
    public: str | None
    """Empty while it is face down, and None under rules that have none."""
    rounds: list[list[Action]]
    choices: list[tuple[Action, int]]
    """The viewer's, each with the chips that it calls, bets or raises by."""
    chips: int
    won: int | None
    """Both are seat 0's: in the match, and in this hand once it has ended."""


def action_name(action: str | None) -> str:
    return _NAMES.get(action or "", "")


def round_text(number: int, actions: Sequence[Action]) -> str:
    names = (action_name(each).lower() for each in actions)
    return tr("Round {number}: {actions}", number=number, actions=joined(", ", names))


def choice_label(action: Action, price: int) -> str:
    return _PRICED[action].format(chips=price) if action in _PRICED else _NAMES[action]


def rounds_of(game: Poker, history: tuple[Action, ...]) -> list[list[Action]]:
    rounds: list[list[Action]] = [[] for _ in game.limits.bets]
    for at, action in enumerate(history):
        rounds[game.betting(history[:at]).round].append(action)
    return [actions for actions in rounds if actions]


def present(game: Poker, view: View, events: Sequence[Event]) -> Shown:
    end = events[-1] if events and isinstance(events[-1], Settled) else None
    view = end.view if end else view
    history, betting = view.history, game.betting(view.history)

    def seat(player: int) -> Seat:
        card = end.shown[player] if end and end.shown else view.card * (player == view.player)
        turns = ((each, game.betting(history[:at])) for at, each in enumerate(history))
        own = [each for each, then in turns if (then.mover, then.round) == (player, betting.round)]
        to_move, folded = betting.mover == player, betting.folded == player
        return Seat(
            card, betting.stakes[player], player == 0, to_move, folded, own[-1] if own else None
        )

    size = game.limits.bets[betting.round]
    prices = {"call": max(betting.stakes) - min(betting.stakes), "bet": size, "raise": size}
    return Shown(
        view.number,
        [seat((at + view.number) % 2) for at in range(game.seats)],
        view.public if len(game.limits.bets) > 1 else None,
        rounds_of(game, history),
        [(action, prices.get(action, 0)) for action in game.legal_actions(view)],
        sum(event.won for event in events if isinstance(event, Settled)),
        end.won if end else None,
    )
