"""2048's trainers."""

from game_arcade.catalog.parts import Training
from game_arcade.games.twenty48.agents import SUBJECT
from game_arcade.games.twenty48.training import endgame, ntuple, odds

TRAINING = Training(
    {
        "ntuple": ntuple.train,
        "endgame": endgame.train,
        "next-tile": odds.train,
        **SUBJECT.trainers(),
    }
)
