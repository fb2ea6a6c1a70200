"""From a finished deal to the new score sheet, with the reason for each change."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from game_arcade.core.message import Message
from game_arcade.games.thousand.rules import phrases
from game_arcade.games.thousand.rules.deal import BySeat, Deal, Standing, Standings, left_of
from game_arcade.games.thousand.rules.options import BARREL, PENALTY, SEATS, Options

FALLEN = BARREL - PENALTY
_GIVE_UP_POINTS = 60
_DUMP_TRUCK = 555
_STRIKES = 3


class Outcome(NamedTuple):
    """All that the settlement asks about a deal."""

    declarer: int
    contract: int
    """After giving up, the bid."""
    totals: BySeat = (0,) * SEATS
    trickless: tuple[bool, ...] = (False,) * SEATS
    given_up: bool = False

    @classmethod
    def of(cls, deal: Deal) -> Self:
        if deal.given_up:
            return cls(deal.declarer, deal.bid, given_up=True)
        totals = tuple(deal.total(seat) for seat in range(SEATS))
        return cls(deal.declarer, deal.contract, totals, tuple(not won for won in deal.taken))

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
        _use_tries(options, lines)
        _mount(options, lines, outcome.declarer)
    for line in lines:
        if options.third_fall and line.falls >= _STRIKES:
            line.falls = 0
            line.move_to(0, phrases.THIRD_FALL())
        if options.dump_truck and abs(line.score) == _DUMP_TRUCK:
            line.move_to(0, phrases.DUMP_TRUCK(score=line.score))
    if declarer.score >= options.target:
        return (outcome.declarer,)
    scores = tuple(line.score for line in lines)
    return leaders(scores) if max(scores) >= options.target else ()


def _score_defender(options: Options, line: _Line, outcome: Outcome, seat: int, bombs: int) -> None:
    if line.was_stuck:
        line.add(
            0, phrases.ON_BARREL() if line.on_barrel else phrases.LOCKED(score=options.lock_from)
        )
    elif not outcome.given_up:
        total, unit = outcome.totals[seat], options.rounding
        rounded = (total + unit // 2) // unit * unit
        line.add(rounded, (phrases.TOOK if rounded == total else phrases.TOOK_ROUNDED)(total=total))
    elif options.give_up == "russian":
        line.add(-(-outcome.contract // 10) * 5, phrases.HALF_THE_BID())
    elif bombs:
        line.add(_GIVE_UP_POINTS, phrases.GAVE_UP_AGAIN())
    else:
        line.add(0, phrases.FREE_GIVE_UP())


def _score_declarer(options: Options, line: _Line, outcome: Outcome) -> None:
    contract, total = outcome.contract, outcome.totals[outcome.declarer]
    if outcome.given_up:
        line.bombs += 1
        line.add(-contract * (options.give_up == "russian"), phrases.GAVE_UP(contract=contract))
    elif outcome.made:
        line.add(contract, phrases.MADE(contract=contract, total=total))
    else:
        line.add(-contract, phrases.MISSED(contract=contract, total=total))
    if line.on_barrel and line.score < BARREL:
        line.fall()
        line.reasons.append(phrases.FALLS())
    elif line.on_barrel and BARREL < line.score < options.target:
        line.move_to(BARREL, phrases.TOO_SMALL())


def _give_bolts(lines: list[_Line], outcome: Outcome) -> None:
    for line, trickless in zip(lines, outcome.trickless, strict=True):
        if trickless and not line.was_stuck:
            line.bolts = (line.bolts + 1) % _STRIKES
            if line.bolts:
                line.reasons.append(phrases.BOLT(number=line.bolts, most=_STRIKES))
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
                line.move_to(FALLEN, phrases.OUT_OF_TRIES())


def _mount(options: Options, lines: list[_Line], declarer: int) -> None:
    from_declarer = [lines[left_of(declarer, places)] for places in range(SEATS)]
    arriving = [line for line in from_declarer if not line.on_barrel and line.score >= BARREL]
    if arriving and options.barrel_push:
        first = max(arriving, key=lambda line: (line is lines[declarer], line.score))
        for line in lines:
            if line.on_barrel:
                line.fall()
                line.move_to(FALLEN, phrases.PUSHED_OFF())
            elif line in arriving and line is not first:
                line.move_to(FALLEN, phrases.BEATEN_TO_BARREL())
        arriving = [first]
    for line in arriving:
        line.on_barrel, line.tries = True, 0
        line.move_to(BARREL, phrases.MOUNTS())
