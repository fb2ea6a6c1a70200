"""What the agents and the coach say."""

from game_arcade.core.message import Phrase

BY_HABIT = Phrase("thousand.how.by_habit", "Follows rules of thumb, with no values")
BY_NETWORK = Phrase("thousand.how.by_network", "Q-network: the points it expects to take")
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
    "thousand.reason.rash_contract", "the contract is made in only {chance:.0%} of simulated deals"
)
