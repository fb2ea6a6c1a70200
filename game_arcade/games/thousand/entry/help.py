"""The pages that teach Thousand, under the rules in force, to someone who has never played it."""

from game_arcade.catalog.entries import Lesson
from game_arcade.core.label import joined, tr, trn
from game_arcade.games.thousand.entry.house_rules import HouseRules
from game_arcade.games.thousand.rules.options import PENALTY, SHORT_TARGET, Options

_DEALS = {
    2: tr("Each gets ten cards. The last four lie face down, as two talons of two."),
    3: tr("Everyone gets seven cards. The last three lie face down, and are called the talon."),
    4: tr(
        "The dealer sits out, and the others get seven cards each. The last three lie face down, "
        "and are called the talon."
    ),
}


def lessons(options: Options) -> list[Lesson]:
    match = [_bidding(options), _tricks(options), _scoring(options)]
    return [_cards(options), *(match if options.auction else match[1:2]), _VALUES]


def _rules(options: Options, *keys: str) -> str:
    """The sentences of those that are on."""
    fields = HouseRules.model_fields
    return joined("", (tr(" {}", fields[key].description) for key in keys if getattr(options, key)))


def _cards(options: Options) -> Lesson:
    deal = tr("There is one deal, of eight cards each, with no bidding. The most points win.")
    if options.auction:
        deal = _DEALS[options.players] + _rules(options, "redeal_four_nines")
    return Lesson(
        tr("The cards"),
        (
            tr(
                "There are 24 cards. In each suit they rank ace, ten, king, queen, jack, nine: the "
                "ten is second highest. Together they are worth 120 points."
            ),
        ),
        (
            (tr("Points"), tr("Ace 11, ten 10, king 4, queen 3, jack 2, nine 0.")),
            (
                tr("Marriages"),
                tr(
                    "The king and queen of one suit in one hand: spades 40, clubs 60, diamonds 80, "
                    "hearts 100. They are worth far more than tricks, so look for them first."
                ),
            ),
            (tr("The deal"), deal),
        ),
    )


def _bidding(options: Options) -> Lesson:
    talon = (
        tr("takes one of the talons, unseen, and discards any two cards.")
        if options.players == 2
        else tr("takes the talon, and gives one card to each opponent, so that all hold eight.")
    )
    rescue = tr(
        " A declarer with a hopeless hand can give up instead, before parting with any card."
    )
    return Lesson(
        tr("Bidding"),
        (tr("A bid is a promise to take at least that many points, from tricks and marriages."),),
        (
            (
                tr("The auction"),
                tr(
                    "The player left of the dealer must bid 100. The others, in turn, bid more or "
                    "pass for good. Nobody may bid over 120 plus the marriages in their hand."
                )
                + _rules(options, "blind_bid"),
            ),
            (
                tr("The declarer"),
                tr("The highest bidder {talon} Keep aces and marriages.", talon=talon)
                + _rules(options, "redeal_weak_talon"),
            ),
            (
                tr("The contract"),
                tr("The declarer then names the final promise: the bid, or more.")
                + rescue * (options.give_up != "never"),
            ),
            (
                tr("A first guide"),
                tr(
                    "Count about 15 for each ace and for a ten under its ace, add your marriages, "
                    "and hope for 40 from the talon. With no marriage, pass unless you have three "
                    "aces."
                ),
            ),
        ),
    )


def _tricks(options: Options) -> Lesson:
    without = (
        tr("you must play a trump, and without one any card")
        if options.must_trump
        else tr("any will do")
    )
    return Lesson(
        tr("Tricks"),
        (
            tr(
                "The declarer leads a card, and each opponent adds one. The highest trump takes "
                "the cards, or else the highest card of the suit led. The taker leads next."
            ),
        ),
        (
            (
                tr("Declaring"),
                tr(
                    "When you lead, you may play the king or queen of a marriage and declare it. "
                    "You get its points at once, and its suit is trump until the next marriage. "
                    "Before that there is no trump."
                )
                + tr(" Nobody declares in the first trick.") * (not options.marriage_first_trick)
                + _rules(options, "ace_marriage"),
            ),
            (
                tr("Following"),
                tr(
                    "You must follow the suit led. If you have none {without}.{rules} Cards that "
                    "you may not play are dimmed.",
                    without=without,
                    rules=_rules(options, "must_beat"),
                ),
            ),
            *[
                (
                    tr("The last trick"),
                    tr("It also takes the points of the four cards that lie aside."),
                )
            ]
            * (options.players == 2),
        ),
    )


def _scoring(options: Options) -> Lesson:
    edge, tries = options.stuck_from, options.barrel_tries
    end = tr("From {edge} your score is locked: only your own contracts change it.", edge=edge)
    if options.barrel == "fixed":
        end = tr(
            "At {edge} you sit on the barrel, and need a contract of {target}.",
            edge=edge,
            target=options.target - edge,
        )
        end += trn(
            " After {count} deal you fall to {edge}.",
            " After {count} deals you fall to {edge}.",
            count=tries,
            edge=edge - PENALTY,
        ) * bool(tries)
        end += tr(" A newcomer pushes you off.") * options.barrel_push + _rules(
            options, "third_fall"
        )
    paid = 40 if options.players == 4 else 60
    giving_up = {
        "polish": tr("Your first is free, and later ones hand each opponent {paid}.", paid=paid),
        "russian": tr("It costs you the bid, and each defender gets half as much."),
    }.get(options.give_up, "")
    if giving_up and options.give_up_limit is not None:
        giving_up += tr(
            " The limit is {give_up_limit} for each player.", give_up_limit=options.give_up_limit
        )
    mishaps = _rules(options, "bolts")
    mishaps += tr(" Exactly 555 becomes 0.") * (
        options.dump_truck and options.target != SHORT_TARGET
    )
    talon = tr("50 for each ace") if options.dealer_scores == "aces" else tr("the card points")
    rows = (
        (tr("Near the end"), end),
        (tr("Giving up"), giving_up),
        (tr("Mishaps"), mishaps.strip()),
        (
            tr("The dealer"),
            tr("Scores {talon} in the talon, and any marriage there.", talon=talon)
            * (options.players == 4),
        ),
    )
    return Lesson(
        tr("Scoring"),
        (
            tr(
                "A declarer who reaches the contract scores exactly the contract, and one who "
                "falls short loses it. Defenders score what they took, rounded. {target} wins.",
                target=options.target,
            ),
        ),
        [row for row in rows if row[1]],
    )


_VALUES = Lesson(
    tr("What the AI shows"),
    (tr("H asks for a hint, and Q shows what the AI thinks, judged from your cards alone."),),
    (
        (
            tr("Values"),
            tr(
                "The AI's pick is marked, and each other shows how many points worse it is. "
                "In a match these points include what the choice does to your opponents."
            ),
        ),
        (tr("Contract"), tr("The chance that the declarer makes it, after the AI's pick.")),
        (
            tr("Held by"),
            tr(
                "For each card that you cannot see, the chance that each opponent has it, "
                "judged from the bids and the cards played."
            ),
        ),
    ),
)
