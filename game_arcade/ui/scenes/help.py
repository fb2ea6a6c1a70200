"""The pages behind F1."""

from collections.abc import Callable, Sequence

from game_arcade.catalog.entries import GameEntry
from game_arcade.ui.kit import theme
from game_arcade.ui.kit.canvas import Canvas
from game_arcade.ui.kit.dialogs import PADDING, Floating
from game_arcade.ui.kit.events import ENTER
from game_arcade.ui.kit.scene import Command

_WIDTH = 880
_TERM_WIDTH = 130
_SPACING = 10


class HelpScene(Floating):
    def __init__(
        self,
        dismiss: Callable[[], None],
        title: str,
        paragraphs: Sequence[str],
        terms: Sequence[tuple[str, str]],
    ) -> None:
        super().__init__(dismiss)
        self._title, self._paragraphs, self._terms = title, paragraphs, terms

    def commands(self) -> list[Command]:
        return [Command("Esc", "Close", ("escape", "f1", "space", *ENTER), self.dismiss)]

    def draw(self, canvas: Canvas) -> None:
        room = _WIDTH - 2 * PADDING
        texts = [(text, room) for text in self._paragraphs]
        texts += [(text, room - _TERM_WIDTH) for _, text in self._terms]
        height = sum(canvas.paragraph_height(t, theme.BODY, width) + _SPACING for t, width in texts)
        inside = self.draw_frame(canvas, self._title, _WIDTH, height)
        y = inside.y
        for text in self._paragraphs:
            y = canvas.paragraph(text, (inside.x, y), room, colour=theme.TEXT) + _SPACING
        y += _SPACING
        for term, text in self._terms:
            canvas.paragraph(term, (inside.x, y), _TERM_WIDTH, theme.STRONG, theme.PLAYER)
            y = canvas.paragraph(text, (inside.x + _TERM_WIDTH, y), room - _TERM_WIDTH) + _SPACING


def game_help(dismiss: Callable[[], None], entry: GameEntry) -> HelpScene:
    modes = [(mode.title, mode.summary) for mode in entry.tabs]
    return HelpScene(dismiss, f"How to play {entry.title}", entry.help, modes)


def arcade_help(dismiss: Callable[[], None]) -> HelpScene:
    paragraphs = [
        "Many AIs here taught themselves by playing, which is called reinforcement learning; "
        "others search ahead. A move's value, or Q-value, is what an AI expects to gain by it."
    ]
    terms = [
        ("Play", "Choose a game. It is saved as you play, and goes on where you left it."),
        ("Watch", "See an AI play, with the values of its moves. Q shows them in any mode."),
        (
            "Train",
            "Start an AI from nothing, see it improve within a minute, then play against it.",
        ),
        ("Keys", "The bottom line lists those that work now; you can click them too."),
        ("Full screen", "F11."),
    ]
    return HelpScene(dismiss, "Welcome to the arcade", paragraphs, terms)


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
        ("Train further", "Type the name of an agent that you have, and it goes on learning."),
    ]
    return HelpScene(dismiss, "Training an agent", paragraphs, terms)
