"""Reading and writing versioned JSON, with limits on its size and a checksum against damage."""

import json
import re
import zlib
from pathlib import Path
from typing import TypeVar

import numpy as np
from pydantic import ValidationError

from game_arcade.core.document import Document
from game_arcade.core.errors import DamagedFileError, NewerFormatError
from game_arcade.core.label import tr
from game_arcade.storage.files import patiently, replacing

DocumentT = TypeVar("DocumentT", bound=Document)
MAX_NESTING = 32
# A little more than the largest records have. They keep rubbish to about 300 MB of memory.
_MOST_VALUES, _MOST_FIELDS, _MOST_STRINGS_AND_LISTS = 4_200_000, 2_000_000, 2_010_000
_MOVE_OF_FOUR_CELLS = re.compile(rb'\{"\w+":\[(?:\[\d+,\d+\],?){4}\][^][{}]{0,80}\}')
_NOT_MARKS = bytes(set(range(256)) - set(b'[]{}"'))
_STEPS = bytes.maketrans(b'[{]}"', b"\x01\x01\xff\xff\x00")
_CHECKSUM = re.compile(rb',"checksum":"([0-9a-f]{8})"\}\s*\Z')
_CHECKSUM_ROOM = 40


def with_checksum(document: Document) -> bytes:
    """Its JSON, with a last field that is the checksum of all before it."""
    body = document.model_dump_json().encode()[:-1]
    return b'%s,"checksum":"%08x"}\n' % (body, zlib.crc32(body))


def write_document(path: Path, document: Document, *, indent: int | None = None) -> None:
    """For a file that leaves the arcade. It has no checksum, so that other programs can edit it."""
    with replacing(path) as scratch:
        scratch.write_bytes(f"{document.model_dump_json(indent=indent)}\n".encode())


def read_document(path: Path, kind: type[DocumentT]) -> DocumentT:
    return parse_document(read_limited(path, kind.most_bytes), kind, str(path))


def read_limited(path: Path, most_bytes: int) -> bytes:
    if path.stat().st_size > most_bytes:
        raise DamagedFileError(
            tr("{path} is larger than {most_bytes} MB", path=path, most_bytes=most_bytes // 2**20)
        )
    return patiently(path.read_bytes)


def check_nesting(data: bytes, source: str) -> None:
    """Of JSON, from its brackets outside strings, before any parser has to recurse."""
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_MARKS)
    in_string = np.logical_xor.accumulate(np.frombuffer(marks, np.uint8) == ord('"'))
    steps = np.frombuffer(marks.translate(_STEPS), np.int8) * ~in_string
    if steps.cumsum(dtype=np.int8).max(initial=0) > MAX_NESTING:  # it passes that before it wraps
        raise DamagedFileError(
            tr(
                "{source} is nested more than {max_nesting} deep",
                source=source,
                max_nesting=MAX_NESTING,
            )
        )


def parse_document(data: bytes, kind: type[DocumentT], source: str) -> DocumentT:
    content = _parse_json(data, source)
    if not isinstance(content, dict) or "format" not in content:
        raise DamagedFileError(tr("{source} has no format version", source=source))
    version = content["format"]
    if type(version) not in (int, float) or version % 1:
        raise DamagedFileError(
            tr(
                'the "format" of {source} is {version!r:.30}, not a whole number',
                source=source,
                version=version,
            )
        )
    if version > kind.model_fields["format"].default:
        raise NewerFormatError(
            tr(
                "{source} has the newer format {version}; update Game Arcade",
                source=source,
                version=version,
            )
        )
    content.pop("checksum", None)
    try:
        return kind.model_validate(content | {"format": int(version)})
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise DamagedFileError(
            tr("{source} is damaged ({field}: {msg})", source=source, field=field, msg=first["msg"])
        ) from error


def _parse_json(data: bytes, source: str) -> object:
    check_nesting(data, source)
    _check_count(data, source)
    found = _CHECKSUM.search(data, max(0, len(data) - _CHECKSUM_ROOM))
    if found and int(found[1], 16) != zlib.crc32(memoryview(data)[: found.start()]):
        raise DamagedFileError(tr("{source} is damaged (wrong checksum)", source=source))
    try:
        return json.loads(data)
    except ValueError as error:
        cut = data.lstrip().startswith(b"{") and not data.rstrip().endswith(b"}")
        fault = tr("is cut short, and so not") if cut else tr("is not")
        raise DamagedFileError(
            tr("{source} {fault} valid JSON ({error})", source=source, fault=fault, error=error)
        ) from error


def _check_count(data: bytes, source: str) -> None:
    """A few bytes of JSON can become a hundred in memory, so its size alone is no limit."""
    data = _MOVE_OF_FOUR_CELLS.sub(b"0", data)  # a true record can have a million of them
    fields = data.count(b":")
    objects = data.count(b'"') // 2 - fields + data.count(b"[") + data.count(b"{")
    for count, most, what in (
        (data.count(b","), _MOST_VALUES, tr("values")),
        (fields, _MOST_FIELDS, tr("fields")),
        (objects, _MOST_STRINGS_AND_LISTS, tr("strings, lists and objects")),
    ):
        if count > most:
            raise DamagedFileError(
                tr("{source} holds more than {most:,} {what}", source=source, most=most, what=what)
            )
