"""Opening the lab on one of its pages."""

from game_arcade.core.label import tr
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.lab.agents import AgentsPage
from game_arcade.ui.lab.compare import ComparePage
from game_arcade.ui.lab.course import CoursePage
from game_arcade.ui.lab.league import LeaguePage
from game_arcade.ui.lab.run import RunPage
from game_arcade.ui.pages import PageSet

_PAGES = {
    tr("Run"): RunPage,
    tr("Compare"): ComparePage,
    tr("Agents"): AgentsPage,
    tr("League"): LeaguePage,
    tr("Course"): CoursePage,
}


def open_lab(arcade: Arcade, page: str = tr("Run"), game: int = 0) -> None:
    PageSet(arcade, tr("Train"), _PAGES, game).open(page)
