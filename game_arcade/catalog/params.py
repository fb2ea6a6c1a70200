"""Parameter models: one class gives a method its form, its `--set` keys and its docs table."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.fields import FieldInfo

from game_arcade.core.errors import ArcadeError, unknown
from game_arcade.core.game import Json
from game_arcade.core.label import caption_of, tr
from game_arcade.core.reasons import reason_of

_BOUNDS = ("ge", "gt", "le", "lt")


class Params(BaseModel):
    """A field marked `frozen` shapes the model, so it cannot change when a run is resumed."""

    # A command uses one or two of the many subclasses, so each is built when it is first used.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    def memory_bytes(self) -> int:
        """Roughly what a run with these parameters needs, beyond the process itself."""
        return 0

    def most_games(self) -> int:
        """After how many games a run with these parameters ends, or 0."""
        return getattr(self, "games", 0)

    def exploring(self, share: float) -> dict[str, float]:
        """The changes that hold exploration at this share of the moves from now on."""
        held = {"exploration": share, "exploration_decay": 1.0, "least_exploration": share}
        return {key: value for key, value in held.items() if key in type(self).model_fields}


ParamsT = TypeVar("ParamsT", bound=Params)


def title_of(key: str, about: FieldInfo) -> str:
    return about.title or caption_of(key, "parameter")


def validate(
    kind: type[ParamsT], values: Mapping[str, Json], what: str = tr("parameter")
) -> ParamsT:
    """Check `values`, which may be text as typed, and name the first thing wrong with them."""
    for key in values:
        if key not in kind.model_fields and kind.model_config["extra"] != "allow":
            raise unknown(what, key, kind.model_fields)
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        reason = reason_of(first)
        if not first["loc"]:  # a rule about several of them
            raise ArcadeError(reason) from error
        raise ArcadeError(
            tr("{} {}={}: {}", what, first["loc"][0], str(first["input"]), reason)
        ) from error


def choices_of(about: FieldInfo) -> tuple[Any, ...]:
    """All that a field may be, or nothing if it is typed."""
    if about.annotation is bool:
        return False, True
    return get_args(about.annotation) if get_origin(about.annotation) is Literal else ()


def choice_label(value: object) -> str:
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    return caption_of(value, "choice") if isinstance(value, str) else str(value)


def range_text(about: FieldInfo) -> str:
    """What may be typed into a field."""
    if about.annotation is str:
        return tr("text")
    bounds = {
        key: tr("{:,.10g}", getattr(limit, key))
        for limit in about.metadata
        for key in _BOUNDS
        if hasattr(limit, key)
    }
    low = tr("above {gt}", gt=bounds["gt"]) if "gt" in bounds else bounds.get("ge")
    high = tr("below {lt}", lt=bounds["lt"]) if "lt" in bounds else bounds.get("le")
    if low and high:
        return tr("{low} to {high}", low=low, high=high)
    if "ge" in bounds:
        return tr("{low} or more", low=low)
    if "le" in bounds:
        return tr("{high} or less", high=high)
    return low or high or tr("any number")
