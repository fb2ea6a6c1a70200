"""The `kernel` decorator: numba with a disk cache that is never stale and never fatal."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import caching, cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from game_arcade.storage.files import cache_folder

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])
# Kernels, and the packages whose constants get compiled into them.
_SOURCE_PACKAGES = ("core", "games", "ai", "learn")


def _sources_digest() -> str:
    """numba notices a change in a kernel's own file only, not in what the kernel calls."""
    digest = hashlib.sha256(numba.__version__.encode())
    for package in _SOURCE_PACKAGES:
        for source in sorted((Path(__file__).parent.parent / package).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


# numba reads the variable again whenever it compiles, so both have to be set.
os.environ["NUMBA_CACHE_DIR"] = str(cache_folder("kernels", _sources_digest()))
numba.config.reload_config()


class _ForgivingCache(caching.FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # a damaged pickle can raise anything
            logging.getLogger(__name__).info("Compiling a damaged kernel again", exc_info=True)
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def kernel(function: FunctionT) -> FunctionT:
    """Compile on first use. Callers allocate all arrays, so no references need counting."""
    dispatcher = numba.njit(nogil=True, error_model="numpy", _nrt=False)(function)
    # numba would compile a kernel once more for each constant that another one calls it with.
    typed = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: typed(
        tuple(map(numba.types.unliteral, args)), kws
    )
    dispatcher._cache = _ForgivingCache(function)
    return cast("FunctionT", dispatcher)


if TYPE_CHECKING:

    def prefetch(array: NDArray[Any], index: int) -> None:
        """Start fetching `array[index]` into the processor's cache, without waiting for it."""

else:

    @intrinsic
    def prefetch(typing_context, array, index):
        def generate(context, builder, signature, arguments):
            data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
            address = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t)
            int32 = ir.IntType(32)
            shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, int32, int32, int32])
            call = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
            for_reading, keep_close, is_data = int32(0), int32(3), int32(1)
            builder.call(call, [address, for_reading, keep_close, is_data])
            return context.get_dummy_value()

        return types.void(array, index), generate
