"""The `kernel` decorator: numba with a disk cache that is never stale and never fatal."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.core.registry import cpu_target
from numba.extending import intrinsic
from numpy.typing import NDArray

from game_arcade.ai.kernel_cache import (
    NAME_LENGTH,
    KernelCache,
    kernel_sources,
    open_folder,
    processor_name,
)

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def _sources_digest(package: Path = Path(__file__).parents[1]) -> str:
    """numba notices a change in a kernel's own file only, not in what the kernel calls."""
    digest = hashlib.sha256(numba.__version__.encode())
    for source in kernel_sources(package):
        digest.update(source.relative_to(package).as_posix().encode())
        digest.update(hashlib.sha256(source.read_bytes()).digest())
    return digest.hexdigest()[:NAME_LENGTH]


_FOLDER = open_folder(_sources_digest())


def own_folder() -> Path:
    """Where the kernels for this processor go."""
    return _FOLDER / processor_name(cpu_target.target_context.codegen().magic_tuple())


def kernel(function: FunctionT) -> FunctionT:
    """Compile on first use. Callers allocate all arrays, so no references need counting."""
    dispatcher = numba.njit(nogil=True, error_model="numpy", _nrt=False)(function)
    # numba would compile a kernel once more for each constant that another one calls it with.
    typed = dispatcher.get_call_template
    dispatcher.get_call_template = lambda args, kws: typed(
        tuple(map(numba.types.unliteral, args)), kws
    )
    dispatcher._cache = KernelCache(function, _FOLDER)
    return cast("FunctionT", dispatcher)


def inlined(function: FunctionT) -> FunctionT:
    """A part of another kernel. numba optimises all that a kernel calls again for each caller."""
    return cast("FunctionT", numba.njit(inline="always")(function))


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
