"""What `explain` says of a call."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from opmill.deferred.graphs import Graph
from opmill.deferred.pending import Event


def of_graph(number: int, graph: Graph) -> list[str]:
    uses = [use for use in graph.uses if not all([x.is_number for x in use.sources])]
    places = list(dict.fromkeys([use.origin for use in uses]))
    heading = f"graph {number}: {_counted(len(uses), 'op')}"
    if places:
        heading += f" from {places[0]}" + f" to {places[-1]}" * (len(places) > 1)
    heading += f", {_counted(len(graph.outputs), 'result')}"
    if graph.writes:
        heading += f", {_counted(len(graph.writes), 'write')} in place"
    return [heading, textwrap.indent(graph.program.explain(), "  ")]


def of_events(events: Sequence[Event]) -> list[str]:
    lines, count, last = [], 0, None
    for graph, reason, origin in events:
        if graph is not None:
            count += 1
            lines += of_graph(count, graph)
        if reason and (reason, origin) != last:
            lines.append(f"{'cut' if graph else 'not deferred'} at {origin}: {reason}")
        last = reason, origin
    return lines if count else [*lines, "nothing was deferred: no op that can be is large enough"]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
