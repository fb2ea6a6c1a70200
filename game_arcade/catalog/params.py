"""Parameter models: one class gives a method its form, its `--set` keys and its docs table."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.fields import FieldInfo

from game_arcade.core.errors import ArcadeError, unknown
from game_arcade.core.game import Json

_BOUNDS = ("ge", "gt", "le")


class Params(BaseModel):
    """A field marked `frozen` shapes the model, so it cannot change when a run is resumed."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def memory_bytes(self) -> int:
        """Roughly what a run with these parameters needs, beyond the process itself."""
        return 0


class StartRule(Params):
    start: str = Field("", max_length=300)
    """A position to start from: its cells in reading order."""


ParamsT = TypeVar("ParamsT", bound=Params)


def reason_of(error: Mapping[str, Any]) -> str:
    reason = str(error["msg"]).replace("Input should", "should", 1)
    return reason.removeprefix("Value error, ").partition(", unable to")[0]


def validate(kind: type[ParamsT], values: Mapping[str, Json], what: str = "parameter") -> ParamsT:
    """Check `values`, which may be text as typed, and name the first thing wrong with them."""
    for key in values:
        if key not in kind.model_fields:
            raise unknown(what, key, kind.model_fields)
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        reason = reason_of(first)
        if not first["loc"]:  # a rule about several of them
            raise ArcadeError(reason) from error
        raise ArcadeError(f"{what} {first['loc'][0]}={first['input']}: {reason}") from error


def range_text(about: FieldInfo) -> str:
    """The numbers that a field allows."""
    bounds = {key: getattr(m, key) for m in about.metadata for key in _BOUNDS if hasattr(m, key)}
    low = f"{bounds['ge']:,.10g}" if "ge" in bounds else f"above {bounds.get('gt')}"
    return f"{low} to {bounds['le']:,.10g}" if "le" in bounds else f"{low} or more"
