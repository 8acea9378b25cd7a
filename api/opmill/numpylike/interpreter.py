"""What an op does with a NumPy-like value: the same as with an array, and it gives such values."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from opmill.numpylike.built import ops
from opmill.numpylike.layouts import memory
from opmill.numpylike.operands import Value
from opmill.numpylike.overrides import frozen, store
from opmill.numpylike.wrapper import LEVEL, Wrapper, is_view_of
from opmill_runtime import arguments, kinds, outputs
from opmill_runtime.core import core
from opmill_runtime.dispatch import Interpreter, Tracer
from opmill_runtime.errors import OpError
from opmill_runtime.op import Args, Op


class _Unwrapping(Interpreter):
    level = LEVEL

    def process(self, op: Op, args: Args) -> Any:
        source, has_tensor = None, False
        plain = list(args)
        for at, arg in enumerate(args):
            if arg is None:
                continue
            if isinstance(arg, Wrapper):
                source, plain[at] = source if source is not None else arg, arg._value
            elif type(arg) in (list, tuple):
                found = [x for x in arg if isinstance(x, Wrapper)]
                source = found[0] if found and source is None else source
                has_tensor |= sum([isinstance(x, Tracer) for x in arg]) > len(found)
                plain[at] = tuple([x._value if isinstance(x, Wrapper) else x for x in arg])
            elif isinstance(arg, Tracer):
                has_tensor = True
        assert source is not None
        if op.has_out and args[-1] is not None:
            return self._fill_out(source, op, args[-1], plain)
        result = self._call_writing(op, args, plain) if op.mutates else op.call(*plain)
        if has_tensor:
            if op.aliases:
                source._unwrapped()
            return result
        if op.results is None:
            if op.aliases:
                return self._as_view(source, op, args, plain, result, None)
            is_itself = result is source._value and result.ndim  # as dropout gives, to evaluate
            return source if is_itself else source._present(result, True)
        if op.aliases:
            given = [self._as_view(source, op, args, plain, x, r) for r, x in enumerate(result)]
        else:
            given = [source._present(x, True) for x in result]
        return op.pack(tuple(given))

    def _call_writing(self, op: Op, args: Args, plain: list[Any]) -> Any:
        """The op writes to a copy, which then takes the argument's place if it has changed."""
        written = [at for at in op.written if isinstance(args[at], Wrapper)]
        for at in written:
            plain[at] = ops.clone(plain[at])
        before = core.count_writes()
        result = op.call(*plain)
        for at in written if core.count_writes() != before else ():
            args[at]._replace(plain[at])
        return result

    def _as_view(
        self, source: Wrapper, op: Op, args: Args, plain: Any, value: Value, item: int | None
    ) -> Any:
        is_list = op.kinds[0] == kinds.LIST
        base = args[0][item or 0] if is_list else args[0]
        if not isinstance(base, Wrapper):
            return value if type(value) is np.ndarray else source._present(value, True)
        if not is_view_of(value, base):
            return source._present(value, True)
        others = [frozen(x, False) for x in plain[1:]]

        def take(x: Value) -> Value:
            if is_list:
                x = [x if k == (item or 0) else other for k, other in enumerate(plain[0])]
            given = op.call(x, *others)
            return given if item is None else given[item]

        pairs = zip(memory(value).strides, memory(value).shape, strict=True)
        return base._show(value, take, all([stride or size < 2 for stride, size in pairs]))

    def _fill_out(self, source: Wrapper, op: Op, out: Any, plain: list[Any]) -> Any:
        result = op.call(*plain[:-1], None)
        try:
            outs: dict[str, Any] = outputs.name_outs(out, getattr(op.results, "_fields", ()))
            pairs = list(zip(outs.items(), result if op.results else (result,), strict=True))
            for (name, target), value in pairs:
                outputs.check_holds(name, target, value.shape, arguments.dtype(name, value))
            for (_, target), value in pairs:
                if isinstance(target, Tracer) and not isinstance(target, Wrapper):
                    ops.astype(value, target.dtype, out=target)
                else:
                    store(source, target, value, "unsafe")
        except OpError as error:
            op.blame(error)
            raise
        return op.pack(out) if op.results else out


UNWRAPPING: Final = _Unwrapping()
