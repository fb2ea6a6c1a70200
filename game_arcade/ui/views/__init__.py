"""One board view for each game."""

from game_arcade.ui.views import twenty48
from game_arcade.ui.views.look import Look

LOOKS: dict[str, Look] = {"2048": twenty48.LOOK}
