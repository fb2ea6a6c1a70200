"""Thousand's trainers."""

from game_arcade.catalog.parts import Training
from game_arcade.games.thousand.training import bidding, imitation, policy_iteration, qlambda

TRAINING = Training(
    {
        "qlambda": qlambda.train,
        "self-play": policy_iteration.train,
        "imitation": imitation.train,
        "cem-bidding": bidding.train,
    },
    practice={"qlambda": qlambda.practise},
)
