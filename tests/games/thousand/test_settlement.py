import pytest

from game_arcade.games.thousand.rules.deal import Standing
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.settlement import Outcome, settle


def settled(rules, before, contract, totals=(0, 0, 0), trickless=(), *, given_up=False, **options):
    """Seat 0 declares."""
    standings = tuple(each if isinstance(each, Standing) else Standing(each) for each in before)
    outcome = Outcome(0, contract, totals, tuple(seat in trickless for seat in range(3)), given_up)
    return settle(Thousand(rules, **options).switches, standings, outcome)


def scores(*arguments, **options):
    return [standing.score for standing in settled(*arguments, **options).standings]


@pytest.mark.parametrize("rules", ["polish", "russian"])
def test_a_contract_is_exact(rules):
    assert scores(rules, (0, 0, 0), 120, (119, 0, 0))[0] == -120
    assert scores(rules, (0, 0, 0), 120, (163, 0, 0))[0] == 120


@pytest.mark.parametrize(
    ("before", "total", "polish", "russian"),
    [
        (0, 24, 20, 25),
        (0, 25, 30, 25),
        (0, 28, 30, 30),
        (790, 100, 890, 880),
        (880, 60, 880, 880),
        (500, 54, 550, 0),
        (0, 0, 0, 0),
    ],
)
def test_a_defender(before, total, polish, russian):
    for rules, expected in (("polish", polish), ("russian", russian)):
        assert scores(rules, (0, before, 0), 100, (100, total, 0))[1] == expected


def test_a_trick_of_nines_is_no_bolt_and_the_third_bolt_costs_120():
    before = 0, Standing(50, bolts=2), Standing(50, bolts=2)
    assert settled("russian", before, 100, (120, 0, 0), [2]).standings[1:] == (
        before[1],
        Standing(-70),
    )


def test_giving_up():
    assert scores("polish", (0, 0, 0), 150, given_up=True) == [0, 0, 0]
    assert scores("polish", (Standing(bombs=1), 0, 800), 150, given_up=True) == [0, 60, 800]
    assert scores("russian", (0, 0, 880), 125, given_up=True) == [-125, 65, 880]


@pytest.mark.parametrize(
    ("before", "contract", "total", "expected"),
    [
        (Standing(880), 115, 130, Standing(880, tries=1)),
        (Standing(880, tries=2), 115, 130, Standing(760, falls=1)),
        (Standing(880), 140, 130, Standing(740, falls=1)),
        (Standing(880, falls=2), 140, 130, Standing(0)),
        (Standing(870), 200, 200, Standing(880)),
        (Standing(-455), 100, 0, Standing(0)),
    ],
)
def test_a_russian_declarer(before, contract, total, expected):
    result = settled("russian", (before, 0, 0), contract, (total, 0, 0))
    assert (result.standings[0], result.winners) == (expected, ())


def test_the_barrel_holds_one():
    pushed = settled("russian", (0, 880, 850), 100, (100, 0, 40)).standings
    assert pushed[1:] == (Standing(760, falls=1), Standing(880))
    together = settled("russian", (800, 870, 0), 100, (100, 90, 0)).standings
    assert together[:2] == (Standing(880), Standing(760))
    assert scores("russian", (0, 860, 870), 100, (100, 30, 30))[1:] == [760, 880]
    assert scores("russian", (0, 870, 870), 100, (100, 30, 30))[1:] == [880, 760]
    assert scores("russian", (0, 880, 850), 100, (100, 0, 40), barrel_push=False)[1:] == [880, 880]


def test_who_wins():
    assert settled("russian", (880, 0, 0), 120, (120, 0, 0)).winners == (0,)
    assert settled("russian", (880, 0, 0), 120, (120, 0, 0), target=1001).winners == ()
    assert settled("polish", (900, 790, 0), 100, (100, 230, 0)).winners == (0,)
    assert settled("polish", (0, 790, 0), 100, (0, 230, 0)).winners == (1,)
    assert settled("polish", (0, 890, 890), 100, (0, 120, 120), lock_from=900).winners == (1, 2)


def test_each_change_has_its_reason():
    reasons = settled("russian", (0, 500, 880), 120, (119, 54, 0)).reasons
    assert tuple(tuple(map(str, seat)) for seat in reasons) == (
        ("Missed 120 with 119: −120",),
        ("Took 54 points, rounded: +55", "The dump truck comes at 555: now at 0"),
        ("On the barrel, so only a contract scores: the score stays", "Try 1 of 3 is used"),
    )
