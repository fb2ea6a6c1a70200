"""Parameter models: one class gives a method its form, its `--set` keys and its docs table."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from game_arcade.core.errors import ArcadeError, unknown
from game_arcade.core.game import Json


class Params(BaseModel):
    """A field marked `frozen` shapes the model, so it cannot change when a run is resumed."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


ParamsT = TypeVar("ParamsT", bound=Params)


def validate(kind: type[ParamsT], values: Mapping[str, Json], what: str = "parameter") -> ParamsT:
    """Check `values`, which may be text as typed, and name the first thing wrong with them."""
    for key in values:
        if key not in kind.model_fields:
            raise unknown(what, key, kind.model_fields)
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].replace("Input should", "should", 1)
        raise ArcadeError(f"{what} {first['loc'][0]}={first['input']}: {reason}") from error
