"""A kernel's whole state as one block of memory.

A tuple of arrays is copied at every call, seven words for each array, which a search that makes
millions of calls a second cannot afford. A record is passed as one address.
"""

from functools import cache
from typing import Any, Self, cast, get_args

import numpy as np
from numpy.typing import NDArray

_CACHE_LINE = 64


class Record:
    """A subclass lists its fields: `int`, a NumPy integer, or `Annotated[NDArray[T], *shape]`."""

    @classmethod
    def blank(cls) -> Self:
        return cast("Self", cls.blanks(1)[0])

    @classmethod
    def blanks(cls, count: int) -> NDArray[Any]:
        """An array of them, all zeros."""
        layout = cls._layout()
        memory = np.zeros(count * layout.itemsize + _CACHE_LINE, np.uint8)
        first = -memory.ctypes.data % _CACHE_LINE
        return memory[first : first - _CACHE_LINE].view(np.dtype((np.record, layout)))

    @classmethod
    @cache
    def _layout(cls) -> np.dtype[np.void]:
        formats, offsets, size = [], [], 0
        for hint in cls.__annotations__.values():
            field: np.dtype[Any]
            if hasattr(hint, "__metadata__"):  # Annotated with a shape
                array, *shape = get_args(hint)
                (element,) = get_args(get_args(array)[-1])
                field, alignment = np.dtype((element, tuple(shape))), _CACHE_LINE
            else:
                field = np.dtype(np.int64 if hint is int else hint)
                alignment = field.itemsize
            formats.append(field)
            offsets.append(size + -size % alignment)
            size = offsets[-1] + field.itemsize
        return np.dtype({"names": [*cls.__annotations__], "formats": formats, "offsets": offsets})
