"""Settings: the shipped `config.yaml`, with single keys overridden by the user's own file."""

import codecs
import io
import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    create_model,
)
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import CollectionEndEvent, CollectionStartEvent
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from game_arcade.core.errors import ArcadeError, unknown
from game_arcade.core.label import tr
from game_arcade.core.reasons import reason_of
from game_arcade.storage import languages, paths
from game_arcade.storage.documents import MAX_NESTING
from game_arcade.storage.keys import KEY_NAMES, KeyAction

MAX_CONFIG_BYTES = 2**16
YAML_FAULTS = (YAMLError, AssertionError, OverflowError, ValueError, RecursionError)
"""The library lets Python's own errors out for an unknown `%YAML` version or a bad escape."""
_ANY_CASE = BeforeValidator(lambda text: str(text).lower())


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Window(Section):
    width: int = Field(ge=960, le=7680)
    height: int = Field(ge=600, le=4320)
    fps: int = Field(ge=30, le=360)
    full_screen: bool


class Appearance(Section):
    theme: Annotated[Literal["dark", "light"], _ANY_CASE]
    colour_blind: bool
    four_colour_cards: bool
    reduced_motion: bool
    familiar_piece_colours: bool = False


class Sound(Section):
    enabled: bool
    volume: float = Field(ge=0, le=1)
    music: float = Field(default=0.3, ge=0, le=1)


class Play(Section):
    animation_ms: int = Field(ge=0, le=1000)
    hint_agent: str = Field(min_length=1)
    search: Annotated[Literal["quick", "normal", "deep"], _ANY_CASE]

    @property
    def effort(self) -> float:
        return {"quick": 0.25, "normal": 1.0, "deep": 4.0}[self.search]


class Training(Section):
    minutes: float = Field(gt=0, le=10_000)


class Demo(Section):
    idle_seconds: int = Field(ge=0, le=86_400)
    seconds_a_game: int = Field(ge=5, le=3600)


def _key_list(text: str) -> str:
    keys = text.lower().replace(",", " ").split()
    for key in keys or [""]:
        if key not in KEY_NAMES:
            raise ValueError("should be names of keys, such as 'space kp_8'")
    return " ".join(keys)


def _language(code: str) -> str:
    if code not in (known := [languages.AUTO, *languages.codes()]):
        raise ValueError(tr("should be one of {choices}", choices=", ".join(known)))
    return code


class Config(Section):
    """`load_config` adds a section for each game that has settings of its own."""

    language: Annotated[str, _ANY_CASE, AfterValidator(_language)] = languages.AUTO
    window: Window
    look: Appearance
    sound: Sound
    play: Play
    training: Training
    demo: Demo
    keys: dict[str, Annotated[str, AfterValidator(_key_list)]]

    @property
    def animation_seconds(self) -> float:
        return 0.0 if self.look.reduced_motion else self.play.animation_ms / 1000

    def value(self, section: str, key: str) -> Any:
        """A setting that stands in no section has the section ""."""
        part = getattr(self, section) if section else self
        return part[key] if isinstance(part, dict) else getattr(part, key)

    def changed(self, section: str, key: str, value: object) -> "Config":
        values = self.model_dump()
        (values[section] if section else values)[key] = value
        return self.model_validate(values)


def load_config(
    games: Mapping[str, type[Section]], keys: Iterable[KeyAction]
) -> tuple[Config, list[str]]:
    """The settings, and what is wrong with the user's file. A bad key keeps its default."""
    defaults = _reader().load(paths.shipped("config.yaml").read_text(encoding="utf-8"))
    defaults["keys"] = {action.setting: " ".join(action.usual) for action in keys}
    config: Config = _with_sections(tuple(games.items())).model_validate(defaults)
    path = paths.user_config()
    problems: list[tuple[int, str]] = []
    try:
        for section, key, node in _overrides(_parse(path), defaults, problems):
            try:
                # The schema reads the text as typed: YAML would take 1e-3 for a word.
                config = config.changed(section, key, node.value)
            except ValidationError as error:
                problem = tr(
                    "{setting}: {value!r} {reason}; using {kept}",
                    setting=_dotted(section, key),
                    value=node.value,
                    reason=reason_of(error.errors()[0]),
                    kept=str(config.value(section, key)),
                )
                problems.append((_line(node), problem))
    except ArcadeError as error:
        return config, [tr("{path}: {error}; using the default settings", path=path, error=error)]
    messages = [
        tr("{path}, line {line}: {problem}", path=path, line=line, problem=problem)
        for line, problem in problems
    ]
    for message in messages:
        logging.getLogger(__name__).info(message)
    return config, messages


@cache
def _with_sections(games: tuple[tuple[str, type[Section]], ...]) -> type[Config]:
    sections: dict[str, Any] = {name: (section, ...) for name, section in games}
    return create_model("Config", __base__=Config, **sections)


def _reader() -> YAML:
    # The optional C parser words its errors differently.
    return YAML(typ="safe", pure=True)


def read_config_text(path: Path) -> str:
    """Empty if there is no file."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_CONFIG_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise ArcadeError(tr("cannot be read ({error})", error=error.strerror)) from error
    if len(content) > MAX_CONFIG_BYTES:
        raise ArcadeError(
            tr("is larger than {max_config_bytes} KB", max_config_bytes=MAX_CONFIG_BYTES // 1024)
        )
    text, depth = _decode(content), 0
    with suppress(*YAML_FAULTS):  # parsing it in earnest says what is wrong
        for event in _reader().parse(text):
            depth += isinstance(event, CollectionStartEvent)
            depth -= isinstance(event, CollectionEndEvent)
            if depth > MAX_NESTING:
                raise ArcadeError(
                    tr("is nested more than {max_nesting} deep", max_nesting=MAX_NESTING)
                )
    return text


def _parse(path: Path) -> Node | None:
    try:
        root: Node | None = _reader().compose(read_config_text(path))
    except MarkedYAMLError as error:
        line = tr("line {line} ", line=error.problem_mark.line + 1) if error.problem_mark else ""
        problem = re.sub(r"\(('.*'),\)$", r"\1", str(error.problem))  # one comes as a tuple
        raise ArcadeError(
            tr("{line}is not valid YAML ({problem})", line=line, problem=problem)
        ) from error
    except YAML_FAULTS as error:
        raise ArcadeError(tr("is not a YAML text file")) from error
    return root


def _decode(content: bytes) -> str:
    """Text as editors save it. Stray bytes of a legacy encoding can only be in comments."""
    utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    # Reading also makes every line end "\n". A comment would keep its "\r", and be saved with two.
    encoding = "utf-16" if utf16 else "utf-8-sig"
    text = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace").read()
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\t", "  ")


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _dotted(section: str, key: str) -> str:
    return f"{section}.{key}".lstrip(".")


def _overrides(
    root: Node | None, defaults: dict[str, Any], problems: list[tuple[int, str]]
) -> Iterator[tuple[str, str, ScalarNode]]:
    seen = set()
    for name, body in _known_entries(root, defaults, tr("section"), problems):
        section = name if isinstance(defaults[name], dict) else ""
        what = tr("{section} key", section=section)
        for key, node in (
            _known_entries(body, defaults[name], what, problems) if section else [(name, body)]
        ):
            setting, line = _dotted(section, key), _line(node)
            if setting in seen:
                twice = tr("{setting} is set twice; the later one counts", setting=setting)
                problems.append((line, twice))
            seen.add(setting)
            if isinstance(node, ScalarNode):
                yield section, key, node
            else:
                problems.append((line, tr("{setting} should be a single value", setting=setting)))


def _known_entries(
    node: Node | None, known: dict[str, Any], what: str, problems: list[tuple[int, str]]
) -> Iterator[tuple[str, Node]]:
    if node is None or str(node.tag).endswith(":null"):
        return
    if not isinstance(node, MappingNode):
        problems.append(
            (_line(node), tr("expected lines like '{key}: ...'", key=next(iter(known))))
        )
        return
    for key_node, value in node.value:
        key = key_node.value.lower() if isinstance(key_node, ScalarNode) else "?"
        if key in known:
            yield key, value
        else:
            problems.append((_line(key_node), str(unknown(what, key, known))))
