"""Thousand's house rules, and the parameters of its agents and its trainer."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from game_arcade.catalog.params import Params
from game_arcade.games.thousand.rules.options import MOST_DEALS

# A choice among numbers has to accept them as typed.
_Number = BeforeValidator(lambda text: int(text) if str(text).isdecimal() else text)


class HouseRules(Params):
    """Only those that are given apply; the others are as the rule set has them."""

    bid_step: Annotated[Literal[5, 10], _Number] = Field(10, title="Bids rise by")
    show_talon: Literal["always", "above-100"] = Field("always", title="Show the talon")
    redeal_four_nines: bool = Field(True, title="Four nines may claim a redeal")
    must_beat: bool = Field(True, title="Must beat the trick if able")
    must_trump: bool = Field(True, title="Must trump when out of the suit")
    must_undertrump: bool = Field(True, title="Must trump even with a losing trump")
    marriage_first_trick: bool = Field(True, title="Marriage in the first trick")
    ace_marriage: bool = Field(False, title="Four aces are a marriage of 200")
    give_up: Literal["polish", "russian", "never"] = Field("polish", title="Giving up")
    give_up_on_barrel: bool = Field(True, title="May give up if locked or on the barrel")
    rounding: Annotated[Literal[1, 5, 10], _Number] = Field(10, title="Round defenders to")
    barrel: Literal["lock", "fixed"] = Field("lock", title="A lock, or a barrel fixed at 880")
    lock_from: Annotated[Literal[800, 900], _Number] = Field(800, title="The lock starts at")
    barrel_tries: int = Field(0, ge=0, le=5, title="Tries on the barrel; 0 is no limit")
    barrel_push: bool = Field(False, title="A newcomer pushes off the barrel")
    third_fall: bool = Field(False, title="A third fall resets the score")
    bolts: bool = Field(False, title="Every third trickless deal costs 120")
    dump_truck: bool = Field(False, title="Exactly 555 or −555 becomes 0")
    target: Annotated[Literal[1000, 1001], _Number] = Field(1000, title="Points to win")
    max_deals: int = Field(0, ge=0, le=MOST_DEALS, title="The leader wins after this many deals")


class RulePlay(Params):
    carelessness: float = Field(
        0.0, ge=0, le=1, description="How often it plays any low card without thinking."
    )
    timidity: float = Field(0.0, ge=0, le=100, description="Points taken off each hand's worth.")


class SimulationPlay(Params):
    simulations: int = Field(
        10_000, ge=1, le=10**6, description="About how many deals are played out for a decision."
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
        3, ge=-50, le=50, description="Points by which it expects to outplay its own simulations."
    )
    caution: float = Field(
        50,
        ge=0,
        le=500,
        description="Points taken off a bid, times its chance of a failed contract.",
    )


class QNetworkShape(Params):
    inputs: Literal["cards", "rich"] = Field(
        "rich",
        frozen=True,
        description="Where each card is, alone; or also what follows from that and from the play.",
    )
    trump_input: bool = Field(True, frozen=True, description="Tell the network the trump suit.")
    width: int = Field(256, ge=4, le=2048, frozen=True, description="Units in a hidden layer.")
    layers: int = Field(2, ge=1, le=6, frozen=True, description="Hidden layers.")


class QLambdaTraining(QNetworkShape):
    learning_rate: float = Field(0.001, gt=0, le=1, description="The α: the size of an update.")
    optimiser: Literal["adam", "plain"] = Field(
        "adam", frozen=True, description="Adam, or plain gradient steps."
    )
    discount: float = Field(1.0, ge=0, le=1, description="The γ: what the next trick counts for.")
    trace_decay: float = Field(
        0.6, ge=0, le=1, description="The λ of Q(λ): how far back a surprise is passed."
    )
    exploration: float = Field(0.05, ge=0, le=1, description="The chance of a random card.")
    temperature: float = Field(
        2.0,
        ge=0,
        le=1000,
        description="Boltzmann exploration, in points; at 0 the other cards are the best-valued.",
    )
    reward: Literal["own", "cards", "rivalry"] = Field(
        "own",
        description="Tricks and own marriages; card points alone; or less the others' marriages.",
    )
    opponent: Literal["mixed", "random", "rules", "self"] = Field(
        "mixed", description="Who sits in the other two seats. Mixed is random and rules."
    )
    parallel_games: int = Field(64, ge=1, le=4096, description="Deals played for each update.")
    games: int = Field(0, ge=0, description="Stop after this many deals; 0 trains for the time.")

    def memory_bytes(self) -> int:
        activations = 8 * 24 * self.parallel_games * (self.width * self.layers + 320)
        return 40 * self.layers * self.width**2 + activations
