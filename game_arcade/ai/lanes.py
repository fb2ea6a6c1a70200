"""32 numbers as one value inside a kernel, which the processor's vector registers then hold.

numba leaves a short loop over arrays that might overlap unvectorised. These work on any
processor, and give the same bits on all.
"""

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from game_arcade.ai.vectors import LANES

if TYPE_CHECKING:

    class Lanes:
        """They add and subtract with others of their type, and multiply by a number."""

        def __add__(self, other: "Lanes") -> "Lanes": ...
        def __sub__(self, other: "Lanes") -> "Lanes": ...
        def __mul__(self, factor: float) -> "Lanes": ...

    def load(array: NDArray[Any], first: int) -> Lanes:
        """The elements from `first`, counted through all the array's rows."""

    def store(array: NDArray[Any], first: int, lanes: Lanes) -> None:
        """They are converted to the array's type, which is at least as wide."""

    def clip(lanes: Lanes, lowest: float, highest: float) -> Lanes: ...

    def greater(one: Lanes, other: Lanes) -> Lanes:
        """In each lane, the greater of the two."""

    def largest(lanes: Lanes) -> int: ...

    def at_least(lanes: Lanes, level: int) -> int:
        """A bit for each lane that reaches the level."""

    def dot(one: Lanes, other: Lanes) -> int:
        """Of 16-bit integers, summed in 32 bits."""

else:

    class Lanes(types.Type):
        def __init__(self, element: types.Number) -> None:
            super().__init__(f"Lanes({element})")
            self.element = element

    @register_model(Lanes)
    class _Model(models.PrimitiveModel):
        def __init__(self, manager, lanes):
            element = manager.lookup(lanes.element).get_value_type()
            super().__init__(manager, lanes, ir.VectorType(element, LANES))

    _INT32S = ir.VectorType(ir.IntType(32), LANES)

    def _address(context, builder, signature, arguments):
        array = signature.args[0]
        data = context.make_array(array)(context, builder, arguments[0]).data
        vector = context.get_value_type(Lanes(array.dtype))
        return builder.bitcast(builder.gep(data, [arguments[1]]), vector.as_pointer())

    def _spread(context, builder, signature, arguments, at):
        """A number among the arguments, in every lane of the first one's type."""
        number = context.cast(builder, arguments[at], signature.args[at], signature.args[0].element)
        first = builder.insert_element(arguments[0].type(None), number, ir.IntType(32)(0))
        return builder.shuffle_vector(first, first, _INT32S(None))

    def _compare(builder, relation, one, other):
        whole = isinstance(one.type.element, ir.IntType)
        return (builder.icmp_signed if whole else builder.fcmp_ordered)(relation, one, other)

    def _choose(builder, relation, one, other):
        return builder.select(_compare(builder, relation, one, other), one, other)

    def _reduce(builder, operation, vector):
        element = vector.type.element
        name = f"llvm.vector.reduce.{operation}.v{LANES}i{element.width}"
        shape = ir.FunctionType(element, [vector.type])
        function = cgutils.get_or_insert_function(builder.module, shape, name)
        return builder.sext(builder.call(function, [vector]), ir.IntType(64))

    @intrinsic
    def load(typing_context, array, first):
        def generate(context, builder, signature, arguments):
            return builder.load(_address(context, builder, signature, arguments), align=1)

        return Lanes(array.dtype)(array, types.int64), generate

    @intrinsic
    def store(typing_context, array, first, lanes):
        def generate(context, builder, signature, arguments):
            address, values = _address(context, builder, signature, arguments), arguments[2]
            if lanes.element != array.dtype:
                widen = builder.sext if array.dtype in types.integer_domain else builder.sitofp
                values = widen(values, address.type.pointee)
            builder.store(values, address, align=1)
            return context.get_dummy_value()

        return types.void(array, types.int64, lanes), generate

    @intrinsic
    def clip(typing_context, lanes, lowest, highest):
        def generate(context, builder, signature, arguments):
            low, high = (_spread(context, builder, signature, arguments, at) for at in (1, 2))
            return _choose(builder, "<", _choose(builder, ">", arguments[0], low), high)

        return lanes(lanes, lowest, highest), generate

    @intrinsic
    def greater(typing_context, one, other):
        return one(one, one), lambda _, builder, __, arguments: _choose(builder, ">", *arguments)

    @intrinsic
    def largest(typing_context, lanes):
        return types.int64(lanes), lambda _, builder, __, each: _reduce(builder, "smax", *each)

    @intrinsic
    def at_least(typing_context, lanes, level):
        def generate(context, builder, signature, arguments):
            levels = _spread(context, builder, signature, arguments, 1)
            bits = builder.bitcast(_compare(builder, ">=", arguments[0], levels), ir.IntType(LANES))
            return builder.zext(bits, ir.IntType(64))

        return types.int64(lanes, level), generate

    @intrinsic
    def dot(typing_context, one, other):
        def generate(context, builder, signature, arguments):
            products = builder.mul(*(builder.sext(each, _INT32S) for each in arguments))
            return _reduce(builder, "add", products)

        return types.int64(one, one), generate

    def _define(sign: Callable[..., Any], instruction: str, second: type[types.Type]) -> None:
        @type_callable(sign)
        def result_type(context):
            return lambda one, other: (
                one if isinstance(one, Lanes) and isinstance(other, second) else None
            )

        @lower_builtin(sign, Lanes, second)
        def generate(context, builder, signature, arguments):
            one, other = arguments
            if second is not Lanes:
                other = _spread(context, builder, signature, arguments, 1)
            floats = not isinstance(one.type.element, ir.IntType)
            return getattr(builder, "f" * floats + instruction)(one, other)

    _define(operator.add, "add", Lanes)
    _define(operator.sub, "sub", Lanes)
    _define(operator.mul, "mul", types.Number)
