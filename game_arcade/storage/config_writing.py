"""Changing single settings in the user's file, and leaving all else in it as it is."""

import io
from collections.abc import Callable, Mapping
from typing import Any

from ruamel.yaml import YAML

from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.storage import paths
from game_arcade.storage.config import YAML_FAULTS, read_config_text
from game_arcade.storage.files import replacing, set_aside


def _own_spelling(mapping: Mapping[Any, Any], key: str) -> Any:
    return next((each for each in reversed(list(mapping)) if str(each).lower() == key), key)


def write_settings(
    changes: Mapping[tuple[str, str], object], notify: Callable[[str], None]
) -> None:
    """`changes` go by section and key. A file that cannot be edited is set aside."""
    path, yaml = paths.user_config(), YAML()
    yaml.preserve_quotes = True
    try:
        text = read_config_text(path)
        document = yaml.load(text)
        if document is None:  # comments alone would be dropped
            document = yaml.load(f"{text}\n{next(filter(None, next(iter(changes))))}:\n")
        for (section, key), value in changes.items():
            name = _own_spelling(document, section)
            if section and document.get(name) is None:
                document[name] = {}
            part = document[name] if section else document
            part[_own_spelling(part, key)] = value
    except (ArcadeError, TypeError, AttributeError, *YAML_FAULTS):
        notify(
            tr(
                "{name} cannot be edited as it is. It is kept as {copy}.",
                name=path.name,
                copy=set_aside(path).name,
            )
        )
        write_settings(changes, notify)
        return
    written = io.StringIO()
    yaml.dump(document, written)
    target = path.resolve()  # a link stays a link
    with replacing(target) as scratch:
        scratch.write_text(written.getvalue(), encoding="utf-8")
