"""Why two cells see each other, when it isn't by a row, a column or a box."""

from collections.abc import Iterable

from solver.logic.house_layout import USUAL, layout_of
from solver.messages import Message
from solver.rules.ruleset import CLASSIC, Rules
from solver.rules.words import why_apart


def peer_reasons(rules: Rules, pairs: Iterable[tuple[int, int]]) -> list[Message]:
    """Return a sentence for each of these pairs that only a variant makes peers."""
    ordered = () if rules is CLASSIC else sorted({(min(pair), max(pair)) for pair in pairs})
    return [reason for pair in ordered if (reason := _reason(rules, *pair))]


def with_peer_reasons(words: Message, rules: Rules, pairs: Iterable[tuple[int, int]]) -> Message:
    """Return the words, followed by the `peer_reasons` of these pairs."""
    for reason in peer_reasons(rules, pairs):
        words = Message("proof.then", first=words, second=reason)
    return words


def _reason(rules: Rules, first: int, second: int) -> Message | None:
    layout = layout_of(rules)
    houses = [area.house for area in layout.holding(1 << first | 1 << second)]
    if not layout.peers[first] >> second & 1 or any(house.kind in USUAL for house in houses):
        return None
    cells = rules.cell_names((first, second))
    if houses:
        return Message("proof.sight_house", cells=cells, house=houses[0].name)
    return Message("proof.sight", cells=cells, why=why_peers(rules, first, second))


def why_peers(rules: Rules, first: int, second: int) -> Message:
    """Say what two peers that share no house are, such as "are a knight's move apart"."""
    group = next((it for it in rules.groups if {first, second}.issubset(it.cells)), None)
    return why_apart(group, rules) if group else Message("proof.same_region")
