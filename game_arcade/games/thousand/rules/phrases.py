"""What the rules say."""

from game_arcade.core.message import Phrase
from game_arcade.games.thousand.rules.deal import Phase

PHASES = {
    Phase.AUCTION: Phrase("thousand.auction", "the auction"),
    Phase.GIVING: Phrase("thousand.giving", "giving cards"),
    Phase.CONTRACT: Phrase("thousand.contract", "naming the contract"),
    Phase.TRICKS: Phrase("thousand.tricks", "the card play"),
    Phase.OVER: Phrase("thousand.over", "the end of the deal"),
    Phase.BLIND: Phrase("thousand.blind", "the choice of a blind bid"),
    Phase.TALONS: Phrase("thousand.talons", "picking one of two talons"),
}

# What a seat must do, and why it may not do something else.
FOLLOW = Phrase("thousand.follow", "follow {suit}")
FOLLOW_AND_BEAT = Phrase("thousand.follow_and_beat", "follow {suit} and beat the {rank}")
TRUMP = Phrase("thousand.trump", "play a trump, since you have no {suit}")
TRUMP_AND_BEAT = Phrase(
    "thousand.trump_and_beat", "play a trump and beat the {rank}, since you have no {suit}"
)
BID_STEP = Phrase("thousand.bid_step", "A bid is a multiple of {step}")
CONTRACT_STEP = Phrase("thousand.contract_step", "A contract is a multiple of {step}")
BID_TOO_LOW = Phrase("thousand.bid_too_low", "The bid must be at least {least}")
CONTRACT_TOO_LOW = Phrase("thousand.contract_too_low", "The contract must be at least {least}")
BID_TOO_HIGH = Phrase(
    "thousand.bid_too_high", "This hand allows a bid of at most {cap}: 120 plus its marriages"
)
CONTRACT_TOO_HIGH = Phrase(
    "thousand.contract_too_high",
    "This hand allows a contract of at most {cap}: 120 plus its marriages",
)
NO_GIVING_UP_ON_BARREL = Phrase(
    "thousand.no_giving_up_on_barrel", "You cannot give up on the barrel"
)
NO_GIVING_UP_LOCKED = Phrase(
    "thousand.no_giving_up_locked", "You cannot give up with a locked score"
)
LEAD = Phrase("thousand.lead", "lead any card")
DISCARD = Phrase("thousand.discard", "play any card, since you have no {suit}")
NINES_FIRST = Phrase(
    "thousand.nines_first", "With four nines, first choose between a redeal and keeping them"
)
WRONG_PHASE = Phrase("thousand.wrong_phase", "That is for {wanted}, and this is {now}")
NOT_HELD = Phrase("thousand.not_held", "You do not hold the {card}")
NOT_TO_ONESELF = Phrase("thousand.not_to_oneself", "Give it to an opponent")
ONE_CARD_EACH = Phrase("thousand.one_card_each", "Each opponent gets one card")
MUST = Phrase("thousand.must", "You must {duty}")
NO_REDEAL = Phrase(
    "thousand.no_redeal", "A redeal is for a hand with all four nines, before the auction"
)
NO_WEAK_TALON = Phrase(
    "thousand.no_weak_talon",
    "A redeal needs a talon with two nines or under 4 points, and comes before any card is given",
)
TWO_TALONS = Phrase("thousand.two_talons", "The talons are 1 and 2")
LAY_ASIDE = Phrase("thousand.lay_aside", "With two players, the two cards are discarded face down")
GIVING_UP_SPENT = Phrase(
    "thousand.giving_up_spent",
    "These rules let you give up only once in a match",
    "These rules let you give up {count} times in a match",
)
NO_GIVING_UP = Phrase("thousand.no_giving_up", "These rules do not let a declarer give up")
TOO_LATE_TO_GIVE_UP = Phrase(
    "thousand.too_late_to_give_up", "It is too late to give up once a card is given"
)
DECLARE_ON_LEAD = Phrase("thousand.declare_on_lead", "Only the player on lead can declare")
NO_MARRIAGE = Phrase(
    "thousand.no_marriage", "A marriage is the king and queen of one suit, both still in your hand"
)
NOT_IN_FIRST_TRICK = Phrase(
    "thousand.not_in_first_trick", "Under these rules nobody declares in the first trick"
)

# The reasons on the score sheet.
ADDS = Phrase("thousand.adds", "{reason}: {points:+}")
ADDS_NOTHING = Phrase("thousand.adds_nothing", "{reason}: the score stays")
NOW_AT = Phrase("thousand.now_at", "{reason}: now at {score}")
ON_BARREL = Phrase("thousand.on_barrel", "On the barrel, so only a contract scores")
LOCKED = Phrase("thousand.locked", "Locked from {score}, so only a contract scores")
TOOK = Phrase("thousand.took", "Took {total} points")
TOOK_ROUNDED = Phrase("thousand.took_rounded", "Took {total} points, rounded")
CARDS_AND_MARRIAGES = Phrase("thousand.cards_and_marriages", "Cards and marriages")
THIRD_FALL = Phrase("thousand.third_fall", "A third fall from the barrel")
HALF_THE_BID = Phrase("thousand.half_the_bid", "Half the bid that was given up")
GAVE_UP_AGAIN = Phrase("thousand.gave_up_again", "The declarer gave up again")
FREE_GIVE_UP = Phrase("thousand.free_give_up", "The declarer's first give-up is free")
FALLS = Phrase("thousand.falls", "Falls off the barrel")
TOO_SMALL = Phrase("thousand.too_small", "Too small a contract to win from the barrel")
THIRD_BOLT = Phrase("thousand.third_bolt", "No trick, for the third time")
OUT_OF_TRIES = Phrase("thousand.out_of_tries", "Out of tries, and off the barrel")
PUSHED_OFF = Phrase("thousand.pushed_off", "Pushed off the barrel")
BEATEN_TO_BARREL = Phrase("thousand.beaten_to_barrel", "Another player got to the barrel first")
MOUNTS = Phrase("thousand.mounts", "Mounts the barrel")
DUMP_TRUCK = Phrase("thousand.dump_truck", "The dump truck comes at {score}")
GAVE_UP = Phrase("thousand.gave_up", "Gave up at {contract}")
MADE = Phrase("thousand.made", "Made {contract} with {total}")
MISSED = Phrase("thousand.missed", "Missed {contract} with {total}")
DOUBLED = Phrase("thousand.doubled", "{reason}, doubled for the blind bid")
TALON_ACES = Phrase("thousand.talon_aces", "Dealt, and scores the talon's aces and marriage")
TALON_POINTS = Phrase("thousand.talon_points", "Dealt, and scores the talon's points and marriage")
BOLT = Phrase("thousand.bolt", "No trick: bolt {number} of {most}")
TRY_USED = Phrase("thousand.try_used", "Try {number} of {most} is used")
