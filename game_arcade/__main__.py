"""`python -m game_arcade`."""

import sys

from game_arcade.cli import main

sys.exit(main())
