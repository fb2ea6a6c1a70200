"""From a finished deal to the new score sheet, with the reason for each change."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from game_arcade.core.message import Message
from game_arcade.games.thousand.rules import phrases
from game_arcade.games.thousand.rules.cards import ACES, Cards, marriages_in, points_of, set_of
from game_arcade.games.thousand.rules.deal import NOBODY, BySeat, Deal, Standing, Standings
from game_arcade.games.thousand.rules.options import MOST_PLAYERS, PENALTY, SHORT_TARGET, Options

GIVE_UP_POINTS, GIVE_UP_POINTS_AMONG_FOUR = 60, 40
DUMP_TRUCK = 555
STRIKES = 3
TALON_ACE = 50


class Outcome(NamedTuple):
    """All that the settlement asks about a deal."""

    declarer: int
    contract: int
    """After giving up, the bid."""
    totals: BySeat = (0,) * MOST_PLAYERS
    trickless: tuple[bool, ...] = (False,) * MOST_PLAYERS
    given_up: bool = False
    doubled: bool = False
    resting: int = NOBODY
    """The dealer at a table of four."""
    talon: Cards = 0

    @classmethod
    def of(cls, deal: Deal) -> Self:
        seats = range(len(deal.taken))
        return cls(
            deal.declarer,
            deal.contract or deal.bid,
            tuple(map(deal.total, seats)),
            tuple(bool(deal.gone) and not deal.taken[at] and at in deal.playing for at in seats),
            deal.given_up,
            deal.doubled,
            NOBODY if deal.dealer in deal.playing else deal.dealer,
            set_of(deal.talon),
        )

    @property
    def made(self) -> bool:
        return not self.given_up and self.totals[self.declarer] >= self.contract


@dataclass(frozen=True)
class Settlement:
    standings: Standings
    reasons: tuple[tuple[Message, ...], ...]
    winners: tuple[int, ...]
    """Empty while the match goes on."""


class _Line:
    """A player's standing while it is being worked out."""

    def __init__(self, options: Options, before: Standing) -> None:
        self.score, self.bombs, self.bolts, self.tries, self.falls = before
        self.was_stuck = options.is_stuck(before.score)
        self.on_barrel = self.was_stuck and options.barrel == "fixed"
        self.reasons: list[Message] = []

    def add(self, points: int, reason: Message) -> None:
        self.score += points
        self.reasons.append(
            (phrases.ADDS if points else phrases.ADDS_NOTHING)(reason=reason, points=points)
        )

    def move_to(self, score: int, reason: Message) -> None:
        self.score = score
        self.reasons.append(phrases.NOW_AT(reason=reason, score=score))

    def fall(self) -> None:
        self.on_barrel, self.tries, self.falls = False, 0, self.falls + 1

    def standing(self) -> Standing:
        return Standing(self.score, self.bombs, self.bolts, self.tries, self.falls)


def settle(options: Options, before: Standings, outcome: Outcome) -> Settlement:
    lines = [_Line(options, standing) for standing in before]
    if options.auction:
        winners = _settle_match(options, lines, outcome)
    else:
        for line, total in zip(lines, outcome.totals, strict=True):
            line.add(total, phrases.CARDS_AND_MARRIAGES())
        winners = leaders(outcome.totals)
    standings = tuple(line.standing() for line in lines)
    return Settlement(standings, tuple(tuple(line.reasons) for line in lines), winners)


def talon_score(options: Options, talon: Cards) -> int:
    """For the dealer who sits out."""
    marriage = sum(points for _, points in marriages_in(talon, aces=False))
    if options.dealer_scores == "aces":
        return marriage + TALON_ACE * (talon & ACES).bit_count()
    return marriage + _rounded(points_of(talon), 5)


def _rounded(points: int, unit: int) -> int:
    return (points + unit // 2) // unit * unit


def leaders(scores: BySeat) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def _settle_match(options: Options, lines: list[_Line], outcome: Outcome) -> tuple[int, ...]:
    declarer = lines[outcome.declarer]
    for seat, line in enumerate(lines):
        if line is not declarer:
            _score_defender(options, line, outcome, seat, declarer.bombs)
    _score_declarer(options, declarer, outcome)
    if declarer.on_barrel and declarer.score >= options.target:
        return (outcome.declarer,)
    if options.bolts:
        _give_bolts(lines, outcome)
    if options.barrel == "fixed":
        _use_tries(options, [line for seat, line in enumerate(lines) if seat != outcome.resting])
        _mount(options, lines, outcome.declarer)
    for line in lines:
        if options.third_fall and line.falls >= STRIKES:
            line.falls = 0
            line.move_to(0, phrases.THIRD_FALL())
        if options.dump_truck and options.target != SHORT_TARGET and abs(line.score) == DUMP_TRUCK:
            line.move_to(0, phrases.DUMP_TRUCK(score=line.score))
    if declarer.score >= options.target:
        return (outcome.declarer,)
    scores = tuple(line.score for line in lines)
    return leaders(scores) if max(scores) >= options.target else ()


def _score_defender(options: Options, line: _Line, outcome: Outcome, seat: int, bombs: int) -> None:
    """Or the dealer who sits out."""
    rests = seat == outcome.resting
    if line.was_stuck:
        locked = phrases.LOCKED(score=options.stuck_from)
        line.add(0, phrases.ON_BARREL() if line.on_barrel else locked)
        return
    if rests:
        reason = phrases.TALON_ACES if options.dealer_scores == "aces" else phrases.TALON_POINTS
        line.add(talon_score(options, outcome.talon), reason())
    if outcome.given_up and options.give_up != "russian" and bombs:
        among_four = options.players == MOST_PLAYERS
        paid = GIVE_UP_POINTS_AMONG_FOUR if among_four else GIVE_UP_POINTS
        line.add(paid, phrases.GAVE_UP_AGAIN())
    elif rests:
        return
    elif not outcome.given_up:
        rounded = _rounded(total := outcome.totals[seat], options.rounding)
        line.add(rounded, (phrases.TOOK if rounded == total else phrases.TOOK_ROUNDED)(total=total))
    elif options.give_up == "russian":
        line.add(-(-outcome.contract // 10) * 5, phrases.HALF_THE_BID())
    else:
        line.add(0, phrases.FREE_GIVE_UP())


def _score_declarer(options: Options, line: _Line, outcome: Outcome) -> None:
    contract, total = outcome.contract, outcome.totals[outcome.declarer]
    if outcome.given_up:
        line.bombs += 1
        points = -contract * (options.give_up == "russian")
        reason = phrases.GAVE_UP(contract=contract)
    elif outcome.made:
        points, reason = contract, phrases.MADE(contract=contract, total=total)
    else:
        points, reason = -contract, phrases.MISSED(contract=contract, total=total)
    if outcome.doubled and points:
        points, reason = 2 * points, phrases.DOUBLED(reason=reason)
    line.add(points, reason)
    if line.on_barrel and line.score < options.stuck_from:
        line.fall()
        line.reasons.append(phrases.FALLS())
    elif line.on_barrel and options.stuck_from < line.score < options.target:
        line.move_to(options.stuck_from, phrases.TOO_SMALL())


def _give_bolts(lines: list[_Line], outcome: Outcome) -> None:
    for line, trickless in zip(lines, outcome.trickless, strict=False):
        if trickless and not line.was_stuck:
            line.bolts = (line.bolts + 1) % STRIKES
            if line.bolts:
                line.reasons.append(phrases.BOLT(number=line.bolts, most=STRIKES))
            else:
                line.add(-PENALTY, phrases.THIRD_BOLT())


def _use_tries(options: Options, lines: list[_Line]) -> None:
    for line in lines:
        if line.on_barrel and options.barrel_tries:
            line.tries += 1
            if line.tries < options.barrel_tries:
                line.reasons.append(phrases.TRY_USED(number=line.tries, most=options.barrel_tries))
            else:
                line.fall()
                line.move_to(options.stuck_from - PENALTY, phrases.OUT_OF_TRIES())


def _mount(options: Options, lines: list[_Line], declarer: int) -> None:
    from_declarer = lines[declarer:] + lines[:declarer]
    arriving = [
        line for line in from_declarer if not line.on_barrel and line.score >= options.stuck_from
    ]
    if arriving and options.barrel_push:
        first = max(arriving, key=lambda line: (line is lines[declarer], line.score))
        for line in lines:
            if line.on_barrel:
                line.fall()
                line.move_to(options.stuck_from - PENALTY, phrases.PUSHED_OFF())
            elif line in arriving and line is not first:
                line.move_to(options.stuck_from - PENALTY, phrases.BEATEN_TO_BARREL())
        arriving = [first]
    for line in arriving:
        line.on_barrel, line.tries = True, 0
        line.move_to(options.stuck_from, phrases.MOUNTS())
