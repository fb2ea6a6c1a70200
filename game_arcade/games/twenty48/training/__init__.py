"""2048's trainers."""

from game_arcade.catalog.parts import Training
from game_arcade.games.twenty48.agents import SUBJECT
from game_arcade.games.twenty48.training import ntuple

TRAINING = Training({"ntuple": ntuple.train, "dqn": SUBJECT.dqn, "ppo": SUBJECT.ppo})
