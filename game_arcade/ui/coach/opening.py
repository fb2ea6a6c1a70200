"""Opening the pages about past games."""

from game_arcade.core.label import tr
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.coach.games import GamesPage
from game_arcade.ui.coach.scores import ScoresPage
from game_arcade.ui.coach.statistics import StatisticsPage
from game_arcade.ui.coach.top_ten import TopTenPage
from game_arcade.ui.pages import PageSet

_PAGES = {
    tr("Replays"): GamesPage,
    tr("Statistics"): StatisticsPage,
    tr("Scores"): ScoresPage,
    tr("Top ten"): TopTenPage,
}


def open_past_games(arcade: Arcade, page: str = tr("Replays"), game: int = 0) -> None:
    PageSet(arcade, tr("Your games"), _PAGES, game).open(page)
