"""Reading rows straight from the pages of an SQLite file that SQLite itself refuses.

It needs neither the header nor the schema nor the trees above the leaves, so damage to any of them
costs no row. The layout is that of SQLite's documented file format.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

Row: TypeAlias = tuple[object, ...]
_PAGE = 4096
"""SQLite's default, which the history has always had."""
_TABLE_LEAF = 13
_MOST_IN_PAGE, _LEAST_IN_PAGE = _PAGE - 35, (_PAGE - 12) * 32 // 255 - 23
_INTEGER_BYTES = (0, 1, 2, 3, 4, 6, 8)


def rows_in(content: bytes) -> Iterator[Row]:
    """Of every table but the schema's own. Some may be garbled, so check each."""
    for page in range(_PAGE, len(content), _PAGE):
        end = min(page + _PAGE, len(content))
        if content[page] != _TABLE_LEAF or end < page + 8:
            continue
        addresses = content[page + 8 : end][: 2 * int.from_bytes(content[page + 3 : page + 5])]
        for (address,) in struct.iter_unpack(">H", addresses[: len(addresses) & ~1]):
            with suppress(IndexError, ValueError, struct.error):
                yield _row(_payload(content, page + address))


def _varint(content: bytes, at: int) -> tuple[int, int]:
    """The number, and where the next thing starts."""
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | content[place] & 127
        if content[place] < 128:
            return number, place + 1
    raise ValueError("no row has so large a number")


def _payload(content: bytes, cell: int) -> bytes:
    size, at = _varint(content, cell)
    _, at = _varint(content, at)  # the row's id
    if size <= _MOST_IN_PAGE:
        return content[at : at + size]
    if size > len(content):
        raise ValueError("the row is larger than the file")
    here = _LEAST_IN_PAGE + (size - _LEAST_IN_PAGE) % (_PAGE - 4)
    here = here if here <= _MOST_IN_PAGE else _LEAST_IN_PAGE
    parts, link = [content[at : at + here]], at + here
    for _ in range(here, size, _PAGE - 4):
        link = (struct.unpack_from(">I", content, link)[0] - 1) * _PAGE
        parts.append(content[link + 4 : link + _PAGE])
    return b"".join(parts)[:size]


def _row(payload: bytes) -> Row:
    body, at = _varint(payload, 0)
    header_end, values = body, list[object]()
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind >= 12:
            size = (kind - 12) // 2
            values.append(payload[body : body + size].decode(errors="replace"))
        elif kind == 7:
            size = 8
            values += struct.unpack_from(">d", payload, body)
        elif kind in (8, 9):
            size = 0
            values.append(kind - 8)
        else:
            size = _INTEGER_BYTES[kind]
            values.append(
                int.from_bytes(payload[body : body + size], signed=True) if kind else None
            )
        body += size
    return tuple(values)
