"""The cost of a call through `opmill.torch.register`, beside a hand-written `custom_op`."""

import timeit
from pathlib import Path

import torch

import opmill as om
import opmill.torch

CALLS, REPEATS = 2000, 7

ops = om.load(Path(__file__).parents[1] / "examples" / "my_ops.yaml")


@torch.library.custom_op("by_hand::swiglu", mutates_args=())
def by_hand(input: torch.Tensor, gate: torch.Tensor) -> torch.Tensor:
    return torch.from_numpy(ops.swiglu(input.numpy(force=True), gate.numpy(force=True)))


by_hand.register_autograd(
    lambda ctx, grad: (grad, grad),  # only the forward is timed
    setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs),
)


def microseconds(function, x):
    return min(timeit.repeat(lambda: function(x, x), number=CALLS, repeat=REPEATS)) / CALLS * 1e6


def main():
    registered = opmill.torch.register(ops.swiglu)
    print("| swiglu on 4 x 8, microseconds | registered | by hand |\n|---|---|---|")
    for label, records in (("a call", False), ("a call that records", True)):
        x = torch.randn(4, 8, requires_grad=records)
        torch.testing.assert_close(registered(x, x), by_hand(x, x))
        print(f"| {label} | {microseconds(registered, x):.1f} | {microseconds(by_hand, x):.1f} |")


if __name__ == "__main__":
    main()
