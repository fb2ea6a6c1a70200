"""The parameters of Thousand's agents and trainers."""

from typing import Annotated, Literal

from pydantic import Field

from game_arcade.catalog.params import Params
from game_arcade.core.label import tr
from game_arcade.games.thousand.entry.house_rules import AS_TYPED
from game_arcade.learn.cem import CrossEntropy
from game_arcade.learn.examples import Examples


class RulePlay(Params):
    carelessness: float = Field(
        0.0, ge=0, le=1, description="How often it plays any low card without thinking."
    )
    timidity: float = Field(0.0, ge=0, le=100, description="Points taken off each hand's worth.")


class SimulationPlay(Params):
    simulations: int = Field(
        10_000,
        ge=1,
        le=10**6,
        description="About how many deals are played out for a decision.",
    )
    tree: bool = Field(
        True, description="Plan its own later cards in a tree. Without one, these are rollouts."
    )
    trust: float = Field(
        0.6, ge=0, le=0.99, description="How far it reads the others' cards from their play."
    )
    slips: float = Field(
        0.05, ge=0, le=1, description="How often the others play at random in a simulation."
    )
    optimism: int = Field(
        3,
        ge=-50,
        le=50,
        description="Points by which it expects to outplay its own simulations.",
    )
    caution: float = Field(
        50,
        ge=0,
        le=500,
        description="Points taken off a bid, times its chance of a failed contract.",
    )


class LearnedPlay(Params):
    simulations: int = Field(
        default=6000,
        ge=1,
        le=10**6,
        description="About how many deals are played out for a choice.",
    )
    tree: bool = Field(default=True, description="Work the last four tricks out in full.")
    trust: float = Field(
        default=0.7,
        ge=0,
        le=0.99,
        description="How far it reads the others' cards from their play.",
    )
    slips: float = Field(
        default=0.0,
        ge=0,
        le=1,
        description="How often the others play at random in a simulation.",
    )
    optimism: int = Field(
        default=0,
        ge=-50,
        le=50,
        description="Points by which it expects to outplay its simulations.",
    )
    caution: float = Field(
        default=0,
        ge=0,
        le=500,
        description="Points taken off a bid or a raised contract, times the chance that it fails.",
    )
    timidity: float = Field(default=0.0, ge=0, le=100, description="Points taken off every bid.")
    shame: float = Field(default=0.0, ge=0, le=1000, description="Points taken off giving up.")
    carelessness: float = Field(
        default=0.0, ge=0, le=1, description="How often it plays any low card without thinking."
    )


class InstinctPlay(LearnedPlay):
    """A search would play better than the person, and no longer like them."""

    simulations: int = Field(
        default=1,
        ge=1,
        le=10**6,
        description="About how many deals are played out for a choice.",
    )
    tree: bool = Field(default=False, description="Work the last four tricks out in full.")


class ImitationTraining(Examples):
    learning_rate: float = Field(0.001, gt=0, le=0.1, description=tr("For Adam."))
    games: int = Field(
        1000, ge=0, description=tr("Stop after this many batches; 0 trains for the time.")
    )


class SelfPlayTraining(Params):
    players: Annotated[Literal[0, 2, 3, 4], AS_TYPED] = Field(
        3, description=tr("At its tables. 0 mixes all three sizes.")
    )
    all_rules: bool = Field(
        False, description=tr("Mix the Polish rules, the Russian and tricks alone.")
    )
    house_rules: float = Field(
        0.0,
        ge=0,
        le=1,
        description=tr("The share of matches with some house rules drawn by chance."),
    )
    learning_rate: float = Field(0.002, gt=0, le=0.1, description=tr("For AdamW."))
    weight_decay: float = Field(0.1, ge=0, le=10, description=tr("For AdamW."))
    softness: float = Field(
        15.0,
        ge=0,
        le=100,
        description=tr("In card play, a contract missed by about so much counts as partly made."),
    )
    reuse: float = Field(2.0, gt=0, le=100, description=tr("How often a choice is learned from."))
    averaging: int = Field(
        30,
        ge=1,
        le=10**4,
        description=tr("It plays with the mean weights of about so many rounds."),
    )
    blur: float = Field(
        2.0, gt=0, le=1000, description=tr("A move rated so many points worse is e times rarer.")
    )
    exploration: float = Field(
        0.03, ge=0, le=1, description=tr("The share of nearly random moves.")
    )
    games: int = Field(
        0, ge=0, description=tr("Stop after this many matches; 0 trains for the time.")
    )


class BiddingTraining(CrossEntropy):
    players: Annotated[Literal[2, 3], AS_TYPED] = Field(
        3, frozen=True, description=tr("At its table. Four bid as three do.")
    )


class QNetPlay(Params):
    learner: int = Field(
        default=1, ge=1, le=3, description="Which plays, of three that have trained together."
    )


class QNetworkShape(Params):
    inputs: Literal["cards", "rich"] = Field(
        "rich",
        frozen=True,
        description=tr(
            "Where each card is, alone; or also what follows from that and from the play."
        ),
    )
    trump_input: bool = Field(True, frozen=True, description=tr("Tell the network the trump suit."))
    width: int = Field(256, ge=4, le=2048, frozen=True, description=tr("Units in a hidden layer."))
    layers: int = Field(2, ge=1, le=6, frozen=True, description=tr("Hidden layers."))


class QLambdaTraining(QNetworkShape):
    learning_rate: float = Field(0.001, gt=0, le=1, description=tr("The α: the size of an update."))
    optimiser: Literal["adam", "plain"] = Field(
        "adam", frozen=True, description=tr("Adam, or plain gradient steps.")
    )
    discount: float = Field(
        1.0, ge=0, le=1, description=tr("The γ: what the next trick counts for.")
    )
    trace_decay: float = Field(
        0.6, ge=0, le=1, description=tr("The λ of Q(λ): how far back a surprise is passed.")
    )
    exploration: float = Field(0.05, ge=0, le=1, description=tr("The chance of a random card."))
    temperature: float = Field(
        2.0,
        ge=0,
        le=1000,
        description=tr(
            "Boltzmann exploration, in points; at 0 the other cards are the best-valued."
        ),
    )
    reward: Literal["own", "cards", "rivalry"] = Field(
        "own",
        description=tr(
            "Tricks and own marriages; card points alone; or less the others' marriages."
        ),
    )
    opponent: Literal["mixed", "random", "rules", "self", "learners"] = Field(
        "mixed",
        description=tr(
            "In the other seats. Mixed is random and rules; learners are two more networks."
        ),
    )
    parallel_games: int = Field(64, ge=1, le=4096, description=tr("Deals played for each update."))
    games: int = Field(
        0, ge=0, description=tr("Stop after this many deals; 0 trains for the time.")
    )

    def memory_bytes(self) -> int:
        activations = 8 * 24 * self.parallel_games * (self.width * self.layers + 320)
        return 40 * self.layers * self.width**2 + activations
