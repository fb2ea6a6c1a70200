"""The house rules of Tetris, and the parameters of its agents and trainers."""

from pydantic import Field

from game_arcade.catalog.outside import FileParams, Timed
from game_arcade.catalog.params import Params
from game_arcade.core.label import tr
from game_arcade.games.tetris.rules.goals import Goal
from game_arcade.learn.cem import CrossEntropy

LINE_MILESTONES = (10, 100, 1000, 10_000)
ATTACK_MILESTONES = (0.2, 0.4, 0.6)
_MOST = 10**9


class HouseRules(Params):
    max_pieces: int = Field(0, ge=0, le=_MOST)
    max_lines: int = Field(0, ge=0, le=_MOST)
    max_seconds: int = Field(0, ge=0, le=100_000)
    preview: bool = False
    first_level: int = Field(1, ge=1, le=20)
    last_level: int = Field(20, ge=1, le=20)
    start: str = ""
    """The stack's rows from the top, with / between them."""
    queue: str = ""
    """The first pieces."""
    hold: str = ""
    goal: Goal = "attack"
    goal_lines: int = Field(0, ge=0, le=18)
    """The rows to dig, the lines of the T-spin, or the height of the perfect clear."""
    drop_points: bool = True


class Paced(Params):
    pace: float = Field(
        default=1.0, ge=0.1, le=20, description="Pieces a second in a versus match."
    )


class PacedFile(Paced, FileParams):
    """For a user's own agent."""


class BotPlay(Paced, Timed):
    think: float = Field(
        default=0.05, ge=0, le=3600, description="Seconds before it is asked for its move."
    )
    nodes: int = Field(
        default=0, ge=0, description="If not 0, it is asked once it has searched this many."
    )


class VersusPlay(Paced):
    depth: int = Field(6, ge=1, le=6, description="Pieces to plan, the current one included.")
    width: int = Field(50, ge=1, le=10_000, description="The lines of play kept at each depth.")


class FallibleVersusPlay(VersusPlay):
    misdrops: float = Field(
        default=0, ge=0, le=1, description="The share of pieces that land beside their aim."
    )


class LinearTraining(CrossEntropy):
    pieces: int = Field(
        100_000, ge=10, le=10**6, description=tr("A game is cut short after these.")
    )


class SparringTraining(CrossEntropy):
    pieces: int = Field(200, ge=10, le=2000, description=tr("The length of a game."))
    pressure: float = Field(0.4, ge=0, le=2, description=tr("Garbage lines that arrive per piece."))
    depth: int = Field(3, ge=1, le=6, description=tr("The search's depth in training."))
    width: int = Field(4, ge=1, le=100, description=tr("The search's width in training."))


class VersusTraining(SparringTraining):
    survival_reward: float = Field(
        0.5, ge=0, le=10, description=tr("What each piece survived is worth, in lines of attack.")
    )
    spins: bool = Field(
        True, frozen=True, description=tr("Without this it neither builds nor plays T-spins.")
    )


class SurvivalTraining(Params):
    learning_rate: float = Field(0.002, gt=0, le=1, description=tr("For Adam."))
    discount: float = Field(
        0.97, gt=0, lt=1, description=tr("γ: what topping out counts for, a piece earlier.")
    )
    slips: float = Field(0.05, ge=0, le=1, description=tr("The share of pieces dropped at random."))
    updates: int = Field(
        4, ge=1, le=100, description=tr("Gradient steps for each round of 256 stacks.")
    )
    follow_rate: float = Field(
        0.02, gt=0, le=1, description=tr("How fast the playing weights follow the learning ones.")
    )
    rounds: int = Field(
        0, ge=0, description=tr("Stop after this many rounds; 0 trains for the time.")
    )
