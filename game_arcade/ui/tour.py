"""The tour that a first start offers."""

from game_arcade.catalog.entries import Lesson
from game_arcade.kit.help import HelpScene
from game_arcade.kit.widgets import Button
from game_arcade.ui.arcade import Arcade

_PAGES = (
    Lesson(
        "A short tour",
        ("Choose a game and press Enter, or click it. It is saved as you play.",),
        (
            ("Keys", "The bottom line always lists those that work now. You can click them too."),
            ("Modes", "The tabs at the top of a game: alone, against an AI, or together with one."),
            ("Levels", "I chooses the AI, from Easy to Best. F1 explains any game."),
        ),
    ),
    Lesson(
        "Watch it think",
        ("An AI gives every move a value: what it expects to gain by it.",),
        (
            ("Values", "Q shows them on the board, in any game and mode."),
            ("Hints", "H marks the move that the AI would make in your place."),
            ("Watch", "V on the home screen lets an AI play. You can take over at any time."),
        ),
    ),
    Lesson(
        "Get better",
        ("The same AI is your coach.",),
        (
            ("Review", "R at the end of a game grades every move, and shows the better one."),
            ("Retry", "Your worst moves come back as puzzles, under Your games."),
            ("Tutor", "G turns it on. It stops you at a blunder."),
        ),
    ),
    Lesson(
        "Train your own",
        ("Under Train, an AI starts from nothing and learns by playing.",),
        (
            ("Two minutes", "That is enough to see one go from random moves to good play."),
            ("Then", "Play against it, see its values form, or enter it in a league."),
            ("Settings", "Keys, colours and sound are under Settings."),
        ),
    ),
)


def start_tour(arcade: Arcade) -> None:
    arcade.push(HelpScene(arcade.pop, *_PAGES))


def offer_tour(arcade: Arcade) -> None:
    """Once."""
    if not arcade.preferences.toured:
        arcade.preferences.toured = True
        arcade.save_preferences()
        text = "Four short pages show what is here. Help has the rest."
        arcade.ask(
            "Welcome! Take a tour?",
            text,
            "No, thanks",
            Button("Show me", lambda: start_tour(arcade)),
        )
