"""The words for a fact and for a link."""

from collections.abc import Iterable

from solver.logic.chains.graph import Graph, Group, Pattern
from solver.logic.wording import house_list
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import House


def about(graph: Graph, key: str, node: int, **more: object) -> Message:
    """Build a message whose `cell` and `digit` arguments name the node."""
    cell, digit = graph.candidates[node]
    return Message(key, cell=graph.rules.cell_name(cell), digit=SYMBOLS[digit], **more)


def cells_of(graph: Graph, nodes: Iterable[int]) -> list[str]:
    """Name the nodes' cells, each once."""
    return graph.rules.cell_names(sorted({graph.candidates[node][0] for node in nodes}))


def digits_of(graph: Graph, nodes: Iterable[int]) -> list[str]:
    """Name the nodes' digits, each once."""
    return [SYMBOLS[digit] for digit in sorted({graph.candidates[node][1] for node in nodes})]


def statement(graph: Graph, fact: int) -> Message:
    """Put a fact in words, such as "r1c1 is not 5"."""
    return about(graph, "chain.is" if fact & 1 else "chain.is_not", fact >> 1)


def link(
    graph: Graph, node: int, reason: int | Group | Pattern
) -> tuple[Message, list[int], list[House]]:
    """Explain why a node is true or false: return a sentence, its premises and its houses."""
    if isinstance(reason, int):
        words, houses = _weak_link(graph, node, reason)
        return words, [reason], houses
    if isinstance(reason, Pattern):
        houses = list(dict.fromkeys(group.house for group in reason.groups if group.house))
        words = about(
            graph,
            "chain." + reason.kind,
            node,
            gone=[about(graph, "chain.candidate", premise) for premise in reason.premises],
            houses=house_list(houses) if houses else "",
            cells=cells_of(graph, reason.left),
            digits=digits_of(graph, reason.left),
        )
        return words, reason.premises, houses
    gone = [other for other in reason.nodes if other != node]
    if reason.house is None:
        return about(graph, "chain.last_digit", node, gone=digits_of(graph, gone)), gone, []
    house = reason.house.name
    words = about(graph, "chain.last_place", node, gone=cells_of(graph, gone), house=house)
    return words, gone, [reason.house]


def _weak_link(graph: Graph, node: int, true: int) -> tuple[Message, list[House]]:
    shared = [graph.groups[index] for index in graph.groups_of[node]]
    shared = [group for group in shared if true in group.nodes]
    premise = statement(graph, 2 * true + 1)
    if not shared:
        return about(graph, "chain.must_differ", node, premise=premise), []
    house = shared[0].house
    if house is None:
        return about(graph, "chain.same_cell", node, premise=premise), []
    return about(graph, "chain.same_house", node, premise=premise, house=house.name), [house]
