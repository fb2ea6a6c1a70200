"""Starts Game Arcade from a checkout or a frozen build."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    # Imported here because every child process runs this file's top level again.
    from game_arcade.cli import main

    sys.exit(main())
