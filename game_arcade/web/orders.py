"""All that a guest can say: one JSON object to a message, whose field `do` names it."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from game_arcade.core.errors import IllegalActionError
from game_arcade.core.label import tr
from game_arcade.core.reasons import reason_of
from game_arcade.storage.lobby_files import Switches, Terms
from game_arcade.web import phrases


class _Order(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Join(_Order):
    do: Literal["join"] = "join"
    code: str
    name: str


class Return(_Order):
    do: Literal["return"] = "return"
    token: str


class Plain(_Order):
    """Those that need no more than their name."""

    do: Literal["ping", "fill", "unqueue"]


class ForQueue(_Order):
    do: Literal["queue", "ask_switches"]
    terms: Terms


class WithAgent(_Order):
    do: Literal["queue_agent", "unqueue_agent"]
    terms: Terms
    agent: str


class Watch(_Order):
    do: Literal["watch"] = "watch"
    table: int | None


class AtTable(_Order):
    do: Literal["ready", "claim", "take_back", "leave", "again", "ask_help"]
    table: int


class Move(_Order):
    do: Literal["move"] = "move"
    table: int
    number: int
    action: JsonValue


class StandIn(_Order):
    do: Literal["stand_in"] = "stand_in"
    table: int
    seat: int


class AddLearner(_Order):
    do: Literal["add_learner"] = "add_learner"
    game: str
    name: str
    params: Switches
    requeues: bool


class Requeue(_Order):
    do: Literal["requeue"] = "requeue"
    game: str
    agent: str
    requeues: bool


Order: TypeAlias = (
    Join
    | Return
    | Plain
    | ForQueue
    | WithAgent
    | Watch
    | AtTable
    | Move
    | StandIn
    | AddLearner
    | Requeue
)
_ORDER: TypeAdapter[Order] = TypeAdapter(Annotated[Order, Field(discriminator="do")])


class HostOrder(_Order):
    """It is no `Order`, so nothing from the network is ever read as one."""

    do: Literal["remove", "free", "new_code", "end_table", "allow_learners", "rename"]
    name: str = ""
    table: int = 0
    allowed: bool = False


def parse_order(message: str | bytes) -> Order:
    try:
        return _ORDER.validate_json(message)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        field = ".".join(map(str, first["loc"][1:]))
        reason = tr("{} {}", field, reason_of(first)).strip()[:200]
        raise IllegalActionError(phrases.NOT_UNDERSTOOD(reason=reason)) from None
