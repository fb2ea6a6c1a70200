"""Opening the lab on one of its pages."""

from game_arcade.ui.arcade import Arcade
from game_arcade.ui.lab.agents import AgentsPage
from game_arcade.ui.lab.compare import ComparePage
from game_arcade.ui.lab.course import CoursePage
from game_arcade.ui.lab.league import LeaguePage
from game_arcade.ui.lab.run import RunPage
from game_arcade.ui.pages import PageSet

_PAGES = {
    "Run": RunPage,
    "Compare": ComparePage,
    "Agents": AgentsPage,
    "League": LeaguePage,
    "Course": CoursePage,
}


def open_lab(arcade: Arcade, page: str = "Run", game: int = 0) -> None:
    PageSet(arcade, "Train", _PAGES, game).open(page)
