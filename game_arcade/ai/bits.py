"""Work on bits inside kernels: hashing, and counting with the processor's own instructions."""

from typing import TYPE_CHECKING

from numba.core import cgutils, types
from numba.extending import intrinsic

HASH_MULTIPLIER = 0x2545F4914F6CDD1D
"""Multiplying by it mixes a key into the upper bits, which then pick a table's slot."""

if TYPE_CHECKING:

    def count_bits(bits: int) -> int: ...

    def bit_length(bits: int) -> int: ...

    def lowest_bit(bits: int) -> int:
        """The position of the lowest bit that is set. There must be one."""

else:

    @intrinsic
    def count_bits(typing_context, bits):
        def generate(context, builder, signature, arguments):
            return builder.ctpop(arguments[0])

        return types.int64(types.int64), generate

    @intrinsic
    def bit_length(typing_context, bits):
        def generate(context, builder, signature, arguments):
            leading_zeros = builder.ctlz(arguments[0], cgutils.false_bit)
            return builder.sub(context.get_constant(types.int64, 64), leading_zeros)

        return types.int64(types.int64), generate

    @intrinsic
    def lowest_bit(typing_context, bits):
        def generate(context, builder, signature, arguments):
            return builder.cttz(arguments[0], cgutils.true_bit)

        return types.int64(types.int64), generate
