"""What the agents and the coach say."""

from game_arcade.core.label import tr
from game_arcade.core.message import Phrase

BY_HABIT = Phrase("thousand.how.by_habit", "Follows rules of thumb, with no values")
BY_NETWORK = Phrase("thousand.how.by_network", "Expects these points from experience (Q-values)")
PLAYS_OUT = Phrase(
    "thousand.how.plays_out",
    "Plays out {count:,} deal that fits what it has seen",
    "Plays out about {count:,} deals that fit what it has seen",
)
SOLVES = Phrase("thousand.how.solves", "Works out the rest for every way that the cards can lie")
SLIPS = Phrase("thousand.how.slips", "Plays a low card without thinking")
BIDS_TO_LOOK = Phrase(
    "thousand.how.bids_to_look", "Bid to see the talon, and give up if it is poor"
)
BIDS_TO_BLOCK = Phrase(
    "thousand.how.bids_to_block", "A gamble: leaving the deal to the others would cost you more"
)
UNDECLARED = Phrase("thousand.reason.undeclared", "leaves your marriage undeclared")
SPLITS_MARRIAGE = Phrase("thousand.reason.splits_marriage", "splits your marriage")
GIVES_AWAY = Phrase("thousand.reason.gives_away", "gives your {rank} away")
WASTES_CARD = Phrase(
    "thousand.reason.wastes_card", "adds your {rank} to a trick that it cannot take"
)
RASH_CONTRACT = Phrase(
    "thousand.reason.rash_contract",
    "takes on a contract that is made in {chance:.0%} of deals",
)
TIMID = Phrase(
    "thousand.reason.timid", "stops short of {contract}, which is made in {chance:.0%} of deals"
)
GIVES_UP_EARLY = Phrase(
    "thousand.reason.gives_up_early", "gives up a contract that is made in {chance:.0%} of deals"
)
MISSES_MARRIAGE = Phrase("thousand.reason.misses_marriage", "passes up declaring {points} now")
DECLARES_EARLY = Phrase(
    "thousand.reason.declares_early",
    "declares now, with {count} card of the suit in hand",
    "declares now, with {count} cards of the suit in hand",
)
LOSES_TRICK = Phrase(
    "thousand.reason.loses_trick", "lets the trick go, though your {card} beats it"
)
OVERSPENDS = Phrase(
    "thousand.reason.overspends", "spends your {card}, where your {cheaper} would do"
)
LEADS_LOSER = Phrase(
    "thousand.reason.leads_loser",
    "leads a card that can be beaten, while your {card} is the highest left in its suit",
)
PARTS_WITH_MASTER = Phrase(
    "thousand.reason.parts_with_master", "uses up your {card}, the highest left in its suit"
)
BARES_TEN = Phrase("thousand.reason.bares_ten", "leaves your {card} alone, with the ace still out")
SPENDS_TRUMP = Phrase("thousand.reason.spends_trump", "spends a trump")
SHORTENS_SUIT = Phrase(
    "thousand.reason.shortens_suit",
    "takes a card from a suit of {own}, where the better card is from one of {better}",
)
COSTS_POINTS = Phrase("thousand.cost.points", "It costs about {points:.0f} points.")
HABITS = {
    phrase.id: habit
    for habit, phrases in {
        tr("Wasting marriages"): (UNDECLARED, SPLITS_MARRIAGE, MISSES_MARRIAGE, DECLARES_EARLY),
        tr("Giving points away"): (GIVES_AWAY, WASTES_CARD, BARES_TEN),
        tr("Promising too much"): (RASH_CONTRACT,),
        tr("Promising too little"): (TIMID, GIVES_UP_EARLY),
        tr("Giving up the lead"): (LOSES_TRICK, LEADS_LOSER),
        tr("Spending good cards too soon"): (
            OVERSPENDS,
            PARTS_WITH_MASTER,
            SPENDS_TRUMP,
            SHORTENS_SUIT,
        ),
    }.items()
    for phrase in phrases
}
