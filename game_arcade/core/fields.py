"""Telling somebody which fields of a position are not read."""

import difflib

from game_arcade.core.game import AnyGame, Json
from game_arcade.core.label import tr


def known_fields(game: AnyGame, position: Json) -> tuple[Json, list[str]]:
    """The position without its unknown fields, and a warning about each of those."""
    if not isinstance(position, dict):
        return position, []
    known = list(game.position_fields(position))
    meant = {
        word: name for name in known for word in (name, *game.other_names.get(name, "").split())
    }

    def warning(field: str) -> str:
        if field in game.field_notes:
            advice = game.field_notes[field]
        elif close := difflib.get_close_matches(field.lower(), meant, n=1, cutoff=0.75):
            advice = tr('did you mean "{meant}"?', meant=meant[close[0]])
        else:
            advice = tr("what is read here: {known}", known=", ".join(known))
        return tr('the field "{field:.60}" is ignored; {advice}', field=field, advice=advice)

    kept = {field: value for field, value in position.items() if field in known}
    return kept, [warning(field) for field in position if field not in known]
