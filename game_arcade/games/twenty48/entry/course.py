"""Its part of the course on reinforcement learning."""

from game_arcade.catalog.entries import CourseLesson
from game_arcade.core.label import tr

COURSE = (
    CourseLesson(
        number=3,
        title=tr("Generalising"),
        question=tr("What if there are too many states for a table?"),
        idea=tr(
            "2048 has far too many boards to meet any twice. An n-tuple network reads a few cells "
            "at a time, looks each such pattern up in a small table, and adds the weights. Boards "
            "that share a pattern share its weight, so every update teaches it about boards that "
            "it has never seen. It judges afterstates, the boards after a slide, so it need not "
            "learn what a slide does."
        ),
        method="ntuple",
        preset="tiny",
        games=3000,
        look=tr(
            "See it learn walks back through a game from its last slide, where the target is 0, "
            "and the points travel towards the start. On the charts, mean Q rises with the score, "
            "and so does the TD error: longer games have more luck in them."
        ),
        exercise=tr(
            "It never explores, since the new tiles do that for it. Does adding random slides "
            "help? Then let a network copy your agent's games, with no reward at all, and see "
            "how much of its skill it catches."
        ),
        exercise_commands=(
            "sweep 2048 --method ntuple --preset tiny --name eps --vary exploration=0,0.02 "
            "--seeds 2 --games 1000",
            "eval 2048 --agent lesson3 --games 20 --save games",
            "train 2048 --method imitation --name copy --set records=games --games 100",
            "eval 2048 --agent copy --games 20",
        ),
    ),
)
