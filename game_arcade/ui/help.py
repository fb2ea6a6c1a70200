"""The help on the arcade as a whole, and on training."""

from game_arcade.arena.reading import what_is_read
from game_arcade.catalog.entries import Lesson
from game_arcade.kit.help import CLIPBOARD_KEYS
from game_arcade.registry import GAMES


def arcade_help() -> Lesson:
    paragraphs = [
        "Play five games alone or against the AI, and see what it thinks of every move. Many of "
        "the AIs taught themselves by playing, which is called reinforcement learning."
    ]
    editable = " and ".join(entry.title for entry in GAMES if entry.editable)
    terms = [
        ("Play", "Choose a game. It is saved as you play, and goes on where you left it."),
        ("Watch", "See an AI play, and what it thinks. Q shows that in your own games too."),
        (
            "Train",
            "Start an AI from nothing, see it improve within a minute, then play against it.",
        ),
        (
            "Improve",
            "After a game, Review finds your mistakes and makes puzzles of them. G calls a tutor.",
        ),
        ("Set up", f"In {editable}, E lets you set up any position."),
        CLIPBOARD_KEYS,
        ("Files", f"Drop a game from another program on the window. It reads {what_is_read()}."),
        ("Keys", "The bottom line has the main ones, and the last page of any help has them all."),
        ("Tips", "In a game, F2 shows the tips that teach it."),
    ]
    return Lesson("Welcome to the arcade", paragraphs, terms)


def training_help() -> Lesson:
    paragraphs = [
        "A new agent knows the rules and nothing else. It plays thousands of games and corrects "
        "its values by what really happened. The curve shows how its games turn out."
    ]
    terms = [
        ("Start", "The run has a process of its own, so you can leave this screen and play."),
        ("Pause", "Saves the agent as it is now, so that you can try it out."),
        ("Stop", "Ends the run early and keeps the agent."),
        ("Afterwards", "Your agent is listed among the AIs in every mode of its game."),
        ("Parameters", "Every setting of the method. A preset is a named set of them."),
        ("See it learn", "Follow a run one update at a time, and change its learning rate."),
        ("Sweep", "Trains with several seeds, and several values of one parameter, in turn."),
        ("Other pages", "Compare runs, look after your agents, hold a league, or take the course."),
        ("Train further", "Type the name of an agent that you have, and it goes on learning."),
    ]
    return Lesson("Training an agent", paragraphs, terms)
