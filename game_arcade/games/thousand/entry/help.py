"""The pages that teach Thousand to someone who has never played it."""

from game_arcade.catalog.entries import Lesson

LESSONS = (
    Lesson(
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
            (
                "The deal",
                "Everyone gets seven cards. The last three lie face down, and are called the "
                "talon. A player dealt all four nines may ask for a new deal.",
            ),
        ),
    ),
    Lesson(
        "Bidding",
        ("A bid is a promise to take at least that many points, from tricks and marriages.",),
        (
            (
                "The auction",
                "The player left of the dealer must bid 100. The others, in turn, bid more or "
                "pass for good. Nobody may bid over 120 plus the marriages in their hand.",
            ),
            (
                "The declarer",
                "The highest bidder takes the talon, and passes one card to each opponent, so "
                "that all hold eight. Pass low cards, and keep aces and marriages.",
            ),
            (
                "The contract",
                "The declarer then names the final promise: the bid, or more. A declarer with a "
                "hopeless hand can give up instead, before passing any card.",
            ),
            (
                "A first guide",
                "Count about 15 for each ace and for a ten under its ace, add your marriages, and "
                "hope for 40 from the talon. With no marriage, pass unless you have three aces.",
            ),
        ),
    ),
    Lesson(
        "Tricks",
        (
            "The declarer leads a card, and each opponent adds one. The highest trump takes the "
            "three cards, or else the highest card of the suit led. The taker leads next.",
        ),
        (
            (
                "Declaring",
                "When you lead, you may play the king or queen of a marriage and declare it. You "
                "get its points at once, and its suit is trump until the next marriage. Before "
                "that there is no trump.",
            ),
            (
                "Following",
                "You must follow the suit led. If you have none you must play a trump, and "
                "without one any card. Cards that you may not play are dimmed.",
            ),
            ("Polish rules", "You must also beat the trick if you can."),
            ("Russian rules", "You need not beat it, but nobody declares in the first trick."),
        ),
    ),
    Lesson(
        "Scoring",
        (
            "A declarer who reaches the contract scores exactly the contract, and one who falls "
            "short loses it. The two defenders score what they took, rounded.",
        ),
        (
            (
                "Polish rules",
                "From 800 your score is locked: only your own contracts change it. Your first "
                "give-up is free, and later ones hand each opponent 60.",
            ),
            (
                "Russian rules",
                "At 880 you sit on the barrel, with three deals to make a contract of 120, or you "
                "fall to 760. A newcomer pushes you off, and a third fall takes you to 0. Every "
                "third deal without a trick costs 120, and exactly 555 becomes 0. Giving up "
                "costs the bid.",
            ),
            ("Tricks alone", "One deal of eight cards each, with no bidding. Most points wins."),
        ),
    ),
    Lesson(
        "What the AI shows",
        ("H asks for a hint, and Q shows the values. In your own game they use your cards alone.",),
        (
            (
                "Values",
                "The best choice is marked, and each other shows how many points worse it is. "
                "In a match these points include what the choice does to your opponents.",
            ),
            ("Contract", "The chance that the declarer makes it, after the best choice."),
            (
                "Who holds it?",
                "For each card that you cannot see, the chance that each opponent has it, "
                "judged from the bids and the cards played.",
            ),
        ),
    ),
)
