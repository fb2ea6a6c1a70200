"""A network's layer inside a kernel, with its sums held in vector registers.

numba's own loops write every partial sum back to memory, which is several times slower.
"""

from typing import TYPE_CHECKING

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

LANES = 32

if TYPE_CHECKING:

    def add_rows(
        weights: NDArray[np.float32],
        rows: NDArray[np.int64],
        sizes: NDArray[np.float32],
        count: int,
        first: int,
        sums: NDArray[np.float32],
    ) -> None:
        """For `LANES` columns from `first`: the sum of `count` `rows`, each times its size."""

else:

    @intrinsic
    def add_rows(typing_context, weights, rows, sizes, count, first, sums):
        def generate(context, builder, signature, arguments):
            weights, rows, sizes, sums = (
                context.make_array(signature.args[at])(context, builder, arguments[at])
                for at in (0, 1, 2, 5)
            )
            count, first = arguments[3:5]
            vector, lanes = (
                ir.VectorType(ir.FloatType(), LANES),
                ir.VectorType(ir.IntType(32), LANES),
            )
            width = builder.extract_value(weights.shape, 1)

            def lanes_at(array, offset):
                return builder.bitcast(builder.gep(array.data, [offset]), vector.as_pointer())

            total = cgutils.alloca_once_value(builder, vector(None))
            with cgutils.for_range(builder, count) as loop:
                row, size = (builder.load(builder.gep(a.data, [loop.index])) for a in (rows, sizes))
                start = builder.add(builder.mul(row, width), first)
                spread = builder.insert_element(vector(None), size, ir.IntType(32)(0))
                spread = builder.shuffle_vector(spread, spread, lanes(None))
                term = builder.fmul(builder.load(lanes_at(weights, start), align=4), spread)
                builder.store(builder.fadd(builder.load(total), term), total)
            builder.store(builder.load(total), lanes_at(sums, first), align=4)
            return context.get_dummy_value()

        return types.void(weights, rows, sizes, types.int64, types.int64, sums), generate
