"""Its part of the course on reinforcement learning."""

from game_arcade.catalog.entries import CourseLesson
from game_arcade.core.label import tr

COURSE = (
    CourseLesson(
        number=6,
        title=tr("Hidden information"),
        question=tr("What is the best move when you cannot see their cards?"),
        idea=tr(
            "With hidden cards, what a player sees is no longer a Markov state: the worth of a "
            "bet depends on what the other player believes. Any fixed choice can be read and "
            "exploited, so the best strategy mixes its moves. Regret minimisation (CFR) finds "
            "that mix. ReBeL makes the game Markov again, by taking both players' ranges into the "
            "state, so that a network can learn its value."
        ),
        method="cfr",
        preset="plain",
        rules="kuhn",
        games=2000,
        look=tr(
            "The curve is exploitability: what a player who knew the strategy would win from it. "
            "In See it learn, pick a jack after a check, and skip ahead. It learns to bluff one "
            "time in three, though nobody told it to."
        ),
        exercise=tr(
            "Train ReBeL on the same game, and watch it play with its ranges shown. Then "
            "change the agent in bluffer.py as you like, and try to beat either of them over "
            "many hands."
        ),
        exercise_commands=(
            "train poker --method rebel --rules kuhn --name rebel --games 300",
            "agent new poker bluffer.py",
            "eval poker --rules kuhn --agent bluffer.py --opponent rebel --games 1000",
        ),
    ),
)
