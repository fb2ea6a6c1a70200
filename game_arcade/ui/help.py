"""The help on the arcade as a whole, and on training."""

from game_arcade.arena.reading import what_is_read
from game_arcade.catalog.entries import Lesson
from game_arcade.core.label import joined, tr
from game_arcade.kit.help import CLIPBOARD_KEYS
from game_arcade.registry import GAMES


def arcade_help() -> Lesson:
    paragraphs = [
        tr(
            "Play five games alone or against the AI, and see what it thinks of every move. Many "
            "of the AIs taught themselves by playing, which is called reinforcement learning."
        )
    ]
    editable = joined(tr(" and "), (entry.title for entry in GAMES if entry.editable))
    terms = [
        (tr("Play"), tr("Choose a game. It is saved as you play, and goes on where you left it.")),
        (
            tr("Watch"),
            tr("See an AI play, and what it thinks. Q shows that in your own games too."),
        ),
        (
            tr("Train"),
            tr("Start an AI from nothing, see it improve within a minute, then play against it."),
        ),
        (
            tr("Improve"),
            tr(
                "After a game, Review finds your mistakes and makes puzzles of them. G calls a "
                "tutor."
            ),
        ),
        (tr("Set up"), tr("In {editable}, E lets you set up any position.", editable=editable)),
        CLIPBOARD_KEYS,
        (
            tr("Files"),
            tr(
                "Drop a game from another program on the window. It reads {formats}.",
                formats=what_is_read(),
            ),
        ),
        (
            tr("Keys"),
            tr("The bottom line has the main ones, and the last page of any help has them all."),
        ),
        (tr("Tips"), tr("In a game, F2 shows the tips that teach it.")),
    ]
    return Lesson(tr("Welcome to the arcade"), paragraphs, terms)


def training_help() -> Lesson:
    paragraphs = [
        tr(
            "A new agent knows the rules and nothing else. It plays thousands of games and "
            "corrects its values by what really happened. The curve shows how its games turn out."
        )
    ]
    terms = [
        (
            tr("Start"),
            tr("The run has a process of its own, so you can leave this screen and play."),
        ),
        (tr("Pause"), tr("Saves the agent as it is now, so that you can try it out.")),
        (tr("Stop"), tr("Ends the run early and keeps the agent.")),
        (tr("Afterwards"), tr("Your agent is listed among the AIs in every mode of its game.")),
        (tr("Parameters"), tr("Every setting of the method. A preset is a named set of them.")),
        (
            tr("See it learn"),
            tr("Follow a run one update at a time, and change its learning rate."),
        ),
        (
            tr("Sweep"),
            tr("Trains with several seeds, and several values of one parameter, in turn."),
        ),
        (
            tr("Other pages"),
            tr("Compare runs, look after your agents, hold a league, or take the course."),
        ),
        (
            tr("Train further"),
            tr("Type the name of an agent that you have, and it goes on learning."),
        ),
    ]
    return Lesson(tr("Training an agent"), paragraphs, terms)
