"""Its games and positions as other programs write them."""

from game_arcade.catalog.formats import Formats

FORMATS = Formats()
