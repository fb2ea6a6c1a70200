"""The help on the arcade as a whole, and on training."""

from collections.abc import Callable

from game_arcade.arena.reading import what_is_read
from game_arcade.catalog.entries import Lesson
from game_arcade.kit.help import CLIPBOARD_KEYS, HelpScene
from game_arcade.registry import GAMES


def arcade_help(dismiss: Callable[[], None]) -> HelpScene:
    paragraphs = [
        "Many AIs here taught themselves by playing, which is called reinforcement learning; "
        "others search ahead. A move's value, or Q-value, is what an AI expects to gain by it."
    ]
    editable = " and ".join(entry.title for entry in GAMES if entry.editable)
    terms = [
        ("Play", "Choose a game. It is saved as you play, and goes on where you left it."),
        ("Watch", "See an AI play, with the values of its moves. Q shows them in any mode."),
        (
            "Train",
            "Start an AI from nothing, see it improve within a minute, then play against it.",
        ),
        (
            "Improve",
            "R reviews a finished game, and makes puzzles of mistakes. G calls a tutor.",
        ),
        ("Set up", f"In {editable}, E lets you set up any position."),
        CLIPBOARD_KEYS,
        ("Files", f"Drop one on the window. It reads {what_is_read()}."),
        ("Keys", "The bottom line lists those that work now; you can click them too."),
        ("Full screen", "F11."),
    ]
    return HelpScene(dismiss, Lesson("Welcome to the arcade", paragraphs, terms))


def training_help(dismiss: Callable[[], None]) -> HelpScene:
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
        ("Other pages", "Compare runs, look after your agents, and let them play a league."),
        ("Train further", "Type the name of an agent that you have, and it goes on learning."),
    ]
    return HelpScene(dismiss, Lesson("Training an agent", paragraphs, terms))
