"""Settings: the shipped `config.yaml`, with single keys overridden by the user's own file."""

import codecs
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game_arcade.core.errors import ArcadeError, unknown
from game_arcade.storage import paths

MAX_CONFIG_BYTES = 2**16


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Window(_Section):
    width: int = Field(ge=960, le=7680)
    height: int = Field(ge=600, le=4320)
    fps: int = Field(ge=30, le=360)


class Sound(_Section):
    enabled: bool
    volume: float = Field(ge=0, le=1)


class Play(_Section):
    animation_ms: int = Field(ge=0, le=1000)
    hint_agent: str = Field(min_length=1)


class Tetris(_Section):
    das_ms: int = Field(ge=0, le=1000)
    arr_ms: int = Field(ge=0, le=500)
    soft_drop_factor: int = Field(ge=0, le=1000)


class Training(_Section):
    minutes: float = Field(gt=0, le=10_000)


class Config(_Section):
    window: Window
    sound: Sound
    play: Play
    tetris: Tetris
    training: Training


def load_config() -> tuple[Config, list[str]]:
    """The settings, and what is wrong with the user's file. A bad key keeps its default."""
    defaults = yaml.safe_load(paths.shipped("config.yaml").read_text(encoding="utf-8"))
    config = Config.model_validate(defaults)
    path = paths.user_config()
    problems: list[tuple[int, str]] = []
    try:
        for section, key, node in _overrides(_parse(path), defaults, problems):
            values = config.model_dump()
            # The schema reads the text as typed: YAML would take 1e-3 for a word.
            values[section][key] = node.value
            try:
                config = Config.model_validate(values)
            except ValidationError as error:
                reason = error.errors()[0]["msg"].replace("Input should", "should", 1)
                kept = getattr(getattr(config, section), key)
                problem = f"{section}.{key}: {node.value!r} {reason}; using {kept}"
                problems.append((_line(node), problem))
    except ArcadeError as error:
        return config, [f"{path}: {error}; using the default settings"]
    messages = [f"{path}, line {line}: {problem}" for line, problem in problems]
    for message in messages:
        logging.getLogger(__name__).info(message)
    return config, messages


def _parse(path: Path) -> yaml.Node | None:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_CONFIG_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise ArcadeError(f"cannot be read ({error.strerror})") from error
    if len(content) > MAX_CONFIG_BYTES:
        raise ArcadeError(f"is larger than {MAX_CONFIG_BYTES // 1024} KB")
    try:
        root: yaml.Node | None = yaml.compose(_decode(content), yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1} " if error.problem_mark else ""
        raise ArcadeError(f"{line}is not valid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise ArcadeError("is not a YAML text file") from error
    return root


def _decode(content: bytes) -> str:
    """Text as editors save it. Stray bytes of a legacy encoding can only be in comments."""
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\t", "  ")


def _line(node: yaml.Node) -> int:
    return node.start_mark.line + 1


def _overrides(
    root: yaml.Node | None, defaults: dict[str, dict[str, Any]], problems: list[tuple[int, str]]
) -> Iterator[tuple[str, str, yaml.ScalarNode]]:
    seen = set()
    for section, body in _known_entries(root, defaults, "section", problems):
        for key, node in _known_entries(body, defaults[section], f"{section} key", problems):
            if (section, key) in seen:
                problems.append(
                    (_line(node), f"{section}.{key} is set twice; the later one counts")
                )
            seen.add((section, key))
            if isinstance(node, yaml.ScalarNode):
                yield section, key, node
            else:
                problems.append((_line(node), f"{section}.{key} should be a single value"))


def _known_entries(
    node: yaml.Node | None, known: dict[str, Any], what: str, problems: list[tuple[int, str]]
) -> Iterator[tuple[str, yaml.Node]]:
    if node is None or node.tag.endswith(":null"):
        return
    if not isinstance(node, yaml.MappingNode):
        problems.append((_line(node), f"expected lines like '{next(iter(known))}: ...'"))
        return
    for key_node, value in node.value:
        key = key_node.value.lower() if isinstance(key_node, yaml.ScalarNode) else "?"
        if key in known:
            yield key, value
        else:
            problems.append((_line(key_node), str(unknown(what, key, known))))
