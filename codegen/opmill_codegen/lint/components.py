"""The strongly connected components of a graph, by Tarjan's method without recursion."""

from collections.abc import Iterator


def components(edges: dict[str, list[str]]) -> Iterator[list[str]]:
    """Each comes after those that it leads to."""
    order: dict[str, int] = {}
    low: dict[str, int] = {}  # only of the nodes on `stack`
    stack: list[str] = []
    for root in edges:
        path = [] if root in order else [(root, iter(edges[root]))]
        while path:
            node, following = path[-1]
            if node not in order:
                order[node] = low[node] = len(order)
                stack.append(node)
            for other in following:
                if other not in order:
                    path.append((other, iter(edges.get(other, ()))))
                    break
                low[node] = min(low[node], low.get(other, low[node]))
            else:
                path.pop()
                if path:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])
                if low[node] == order[node]:
                    group = [stack.pop()]
                    while group[-1] != node:
                        group.append(stack.pop())
                    for member in group:
                        del low[member]
                    yield group
