"""Why pydantic has refused a value, in our own words."""

from collections.abc import Mapping
from typing import Any

from game_arcade.core.label import tr

_WHOLE, _NUMBER = tr("should be a valid integer"), tr("should be a valid number")
_BY_KIND = {
    "greater_than": tr("should be greater than {gt:.10g}"),
    "greater_than_equal": tr("should be greater than or equal to {ge:.10g}"),
    "less_than": tr("should be less than {lt:.10g}"),
    "less_than_equal": tr("should be less than or equal to {le:.10g}"),
    "finite_number": tr("should be a finite number"),
    "bool_parsing": tr("should be a valid boolean"),
    "literal_error": tr("should be {expected}"),
    **dict.fromkeys(("int_parsing", "int_type"), _WHOLE),
    **dict.fromkeys(("float_parsing", "float_type"), _NUMBER),
}


def reason_of(error: Mapping[str, Any]) -> str:
    """Of one of a `ValidationError`'s errors. The rarer kinds keep pydantic's English."""
    context = error.get("ctx", {})
    if error["type"] == "value_error":
        return str(context["error"])
    if error["type"] in _BY_KIND:
        return _BY_KIND[error["type"]].format(**context)
    return str(error["msg"]).replace("Input should", "should", 1).partition(", unable to")[0]
