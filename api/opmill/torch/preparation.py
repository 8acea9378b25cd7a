"""A copy of a program that PyTorch can trace again, without losing or running anything."""

from __future__ import annotations

import copy
import dataclasses
import keyword
from typing import Any

import torch
from torch.export.graph_signature import ExportGraphSignature


def prepared(
    program: torch.export.ExportedProgram,
) -> tuple[torch.export.ExportedProgram, dict[str, str]]:
    """The copy, and the real name of each tensor that goes by another in it.

    Tracing pastes names and guards into Python source. So the copy has only plain names, and no
    guards or examples to make them from: those are read from the original.
    """
    signature = program.graph_signature
    odd = [s.target for s in signature.input_specs if s.target and not _is_plain(s.target)]
    plain = {name: f"opmill_renamed_{at}" for at, name in enumerate(odd)}

    def specs(given: list[Any]) -> list[Any]:
        return [
            dataclasses.replace(s, arg=copy.copy(s.arg), target=plain.get(s.target, s.target))
            for s in given
        ]

    renamed = ExportGraphSignature(specs(signature.input_specs), specs(signature.output_specs))
    module = torch.fx.GraphModule(program.graph_module, copy.deepcopy(program.graph))
    for new, old in zip(module.graph.nodes, program.graph.nodes, strict=True):
        new.name = old.name  # the signature knows it by this, and a copy avoids `input`
    module.meta.update(program.graph_module.meta)
    with module._set_replace_hook(renamed.get_replace_hook()):
        _detach_after_no_grad(module.graph)
    module.recompile()
    result = program._update(
        module,
        renamed,
        state_dict={plain.get(name, name): value for name, value in program.state_dict.items()},
        constants={plain.get(name, name): value for name, value in program.constants.items()},
    )
    result._guards_code, result._example_inputs = [], None
    return result, {new: name for name, new in plain.items()}


def _is_plain(name: str) -> bool:
    return name.isascii() and all(
        part.isdigit() or (part.isidentifier() and not keyword.iskeyword(part))
        for part in name.split(".")
    )


def _detach_after_no_grad(graph: torch.fx.Graph) -> None:
    """Tracing forgets `torch.no_grad()`, but keeps `detach`."""
    target = torch.ops.higher_order.wrap_with_set_grad_enabled
    for region in graph.find_nodes(op="call_function", target=target):
        for result in [] if region.args[0] else list(region.users):
            if torch.is_tensor(value := result.meta.get("val")) and not value.requires_grad:
                users = list(result.users)
                with graph.inserting_after(result):
                    detached = graph.call_function(torch.ops.aten.detach.default, (result,))
                detached.meta = dict(result.meta)
                for user in users:
                    user.replace_input_with(result, detached)
