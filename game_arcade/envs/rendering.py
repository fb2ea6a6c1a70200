"""An environment's position as text or as pixels."""

import json
from typing import Any

from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.registry import game_entry

RENDER_MODES = ["ansi", "human", "rgb_array"]


def check_render_mode(mode: str | None) -> str | None:
    if mode not in (None, *RENDER_MODES):
        raise ArcadeError(f"render_mode is one of {', '.join(RENDER_MODES)}, not {mode!r}")
    return mode


def render(mode: str | None, game: AnyGame, view: Any) -> Any:
    if mode == "rgb_array":
        from game_arcade.ui.pictures import position_pixels  # only this mode needs pygame

        return position_pixels(game_entry(game.name), game, view)
    text = _text(game.format_position(view))
    if mode == "human":
        print(text)
    return text if mode == "ansi" else None


def _text(position: dict[str, Json]) -> str:
    rows = [
        row if isinstance(row, str) else "".join(f"{tile or '.':>7}" for tile in row)
        for row in position.get("board", [])
    ]
    fields = [f"{key}: {json.dumps(value)}" for key, value in position.items() if key != "board"]
    return "\n".join([*fields, *rows]) + "\n"
