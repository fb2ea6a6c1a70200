"""Its part of the course on reinforcement learning."""

from game_arcade.catalog.entries import CourseLesson
from game_arcade.core.label import tr

COURSE = (
    CourseLesson(
        number=4,
        title=tr("Networks and rewards"),
        question=tr("Why does a correct algorithm learn nothing?"),
        idea=tr(
            "Deep Q-learning puts a neural network in place of the table. It replays stored moves "
            "so that a batch is varied, and takes its targets from an older copy so that they "
            "hold still. But it maximises the reward that it is given, not the one that was "
            "meant. The Textbook preset charges for the whole stack at every piece and nothing "
            "for losing, so the best that it can do is to lose at once."
        ),
        method="dqn",
        preset="textbook",
        games=1500,
        look=tr(
            "Under More charts, the episode length falls while mean Q stays below 0: it is "
            "learning well, and what it learns is to die. In See it learn, find an update in "
            "which the game ends, and compare its target with the others."
        ),
        exercise=tr(
            "Charge only for what a piece adds, and look at the length again. Then train the "
            "Repaired preset, which also judges each placement by the features of its stack. "
            "Which change stops the harm, and which one brings the lines?"
        ),
        exercise_commands=(
            "train tetris --method dqn --preset textbook --name kinder --set charges=change "
            "--games 1500",
            "train tetris --method dqn --preset repaired --name mended --games 600",
            "curves tetris lesson4 kinder mended --curve length --by games --png lengths.png",
        ),
    ),
)
