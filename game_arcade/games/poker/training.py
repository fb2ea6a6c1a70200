"""Poker is solved by the learners that walk any small game."""

from game_arcade.catalog.parts import Training
from game_arcade.learn.regret import cfr, mccfr

TRAINING = Training({"cfr": cfr.train, "mccfr": mccfr.train})
