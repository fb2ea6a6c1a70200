"""Opening the pages about past games."""

from game_arcade.ui.arcade import Arcade
from game_arcade.ui.coach.games import GamesPage
from game_arcade.ui.coach.scores import ScoresPage
from game_arcade.ui.coach.statistics import StatisticsPage
from game_arcade.ui.coach.top_ten import TopTenPage
from game_arcade.ui.pages import PageSet

_PAGES = {
    "Replays": GamesPage,
    "Statistics": StatisticsPage,
    "Scores": ScoresPage,
    "Top ten": TopTenPage,
}


def open_past_games(arcade: Arcade, page: str = "Replays", game: int = 0) -> None:
    PageSet(arcade, "Your games", _PAGES, game).open(page)
