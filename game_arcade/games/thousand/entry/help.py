"""The pages that teach Thousand, under the rules in force, to someone who has never played it."""

from game_arcade.catalog.entries import Lesson
from game_arcade.games.thousand.entry.house_rules import HouseRules
from game_arcade.games.thousand.rules.options import PENALTY, SHORT_TARGET, Options

_DEALS = {
    2: "Each gets ten cards. The last four lie face down, as two talons of two.",
    3: "Everyone gets seven cards. The last three lie face down, and are called the talon.",
    4: "The dealer sits out, and the others get seven cards each. The last three lie face down, "
    "and are called the talon.",
}


def lessons(options: Options) -> list[Lesson]:
    match = [_bidding(options), _tricks(options), _scoring(options)]
    return [_cards(options), *(match if options.auction else match[1:2]), _VALUES]


def _rules(options: Options, *keys: str) -> str:
    """The sentences of those that are on."""
    fields = HouseRules.model_fields
    return "".join(f" {fields[key].description}" for key in keys if getattr(options, key))


def _cards(options: Options) -> Lesson:
    deal = "There is one deal, of eight cards each, with no bidding. The most points win."
    if options.auction:
        deal = _DEALS[options.players] + _rules(options, "redeal_four_nines")
    return Lesson(
        "The cards",
        (
            "There are 24 cards. In each suit they rank ace, ten, king, queen, jack, nine: the "
            "ten is second highest. Together they are worth 120 points.",
        ),
        (
            ("Points", "Ace 11, ten 10, king 4, queen 3, jack 2, nine 0."),
            (
                "Marriages",
                "The king and queen of one suit in one hand: spades 40, clubs 60, diamonds 80, "
                "hearts 100. They are worth far more than tricks, so look for them first.",
            ),
            ("The deal", deal),
        ),
    )


def _bidding(options: Options) -> Lesson:
    talon = (
        "takes one of the talons, unseen, and discards any two cards."
        if options.players == 2
        else "takes the talon, and gives one card to each opponent, so that all hold eight."
    )
    rescue = " A declarer with a hopeless hand can give up instead, before parting with any card."
    return Lesson(
        "Bidding",
        ("A bid is a promise to take at least that many points, from tricks and marriages.",),
        (
            (
                "The auction",
                "The player left of the dealer must bid 100. The others, in turn, bid more or "
                "pass for good. Nobody may bid over 120 plus the marriages in their hand."
                + _rules(options, "blind_bid"),
            ),
            (
                "The declarer",
                f"The highest bidder {talon} Keep aces and marriages."
                + _rules(options, "redeal_weak_talon"),
            ),
            (
                "The contract",
                "The declarer then names the final promise: the bid, or more."
                + rescue * (options.give_up != "never"),
            ),
            (
                "A first guide",
                "Count about 15 for each ace and for a ten under its ace, add your marriages, and "
                "hope for 40 from the talon. With no marriage, pass unless you have three aces.",
            ),
        ),
    )


def _tricks(options: Options) -> Lesson:
    without = (
        "you must play a trump, and without one any card" if options.must_trump else "any will do"
    )
    return Lesson(
        "Tricks",
        (
            "The declarer leads a card, and each opponent adds one. The highest trump takes the "
            "cards, or else the highest card of the suit led. The taker leads next.",
        ),
        (
            (
                "Declaring",
                "When you lead, you may play the king or queen of a marriage and declare it. You "
                "get its points at once, and its suit is trump until the next marriage. Before "
                "that there is no trump."
                + " Nobody declares in the first trick." * (not options.marriage_first_trick)
                + _rules(options, "ace_marriage"),
            ),
            (
                "Following",
                f"You must follow the suit led. If you have none {without}."
                f"{_rules(options, 'must_beat')} Cards that you may not play are dimmed.",
            ),
            *[("The last trick", "It also takes the points of the four cards that lie aside.")]
            * (options.players == 2),
        ),
    )


def _scoring(options: Options) -> Lesson:
    edge, tries = options.stuck_from, options.barrel_tries
    end = f"From {edge} your score is locked: only your own contracts change it."
    if options.barrel == "fixed":
        end = f"At {edge} you sit on the barrel, and need a contract of {options.target - edge}."
        end += f" After {tries} deals you fall to {edge - PENALTY}." * bool(tries)
        end += " A newcomer pushes you off." * options.barrel_push + _rules(options, "third_fall")
    paid = 40 if options.players == 4 else 60
    giving_up = {
        "polish": f"Your first is free, and later ones hand each opponent {paid}.",
        "russian": "It costs you the bid, and each defender gets half as much.",
    }.get(options.give_up, "")
    if giving_up and options.give_up_limit is not None:
        giving_up += f" The limit is {options.give_up_limit} for each player."
    mishaps = _rules(options, "bolts")
    mishaps += " Exactly 555 becomes 0." * (options.dump_truck and options.target != SHORT_TARGET)
    talon = "50 for each ace" if options.dealer_scores == "aces" else "the card points"
    rows = (
        ("Near the end", end),
        ("Giving up", giving_up),
        ("Mishaps", mishaps.strip()),
        (
            "The dealer",
            f"Scores {talon} in the talon, and any marriage there." * (options.players == 4),
        ),
    )
    return Lesson(
        "Scoring",
        (
            "A declarer who reaches the contract scores exactly the contract, and one who falls "
            f"short loses it. Defenders score what they took, rounded. {options.target} wins.",
        ),
        [row for row in rows if row[1]],
    )


_VALUES = Lesson(
    "What the AI shows",
    ("H asks for a hint, and Q shows what the AI thinks, judged from your cards alone.",),
    (
        (
            "Values",
            "The AI's pick is marked, and each other shows how many points worse it is. "
            "In a match these points include what the choice does to your opponents.",
        ),
        ("Contract", "The chance that the declarer makes it, after the AI's pick."),
        (
            "Held by",
            "For each card that you cannot see, the chance that each opponent has it, "
            "judged from the bids and the cards played.",
        ),
    ),
)
