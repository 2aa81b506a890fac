"""Splits a sentence into plain text, terms that open their definitions, and cells' names."""

import re

from solver.messages import read_topic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import View

    # Some text, and the action and argument of a tap on it. Plain text has neither.
    Piece = tuple[str, str, str]

_CELL = re.compile("r([0-9]+)c([0-9]+)")
_FORMS = "_forms"


def _is_letter(character: str) -> bool:
    return "a" <= character <= "z"


def _terms(text: str, language: str) -> "list[tuple[int, int, str, str]]":
    """Find where each term first stands as a whole word."""
    found, lower = [], text.lower()
    for key, forms in read_topic(language, "term").items():
        spans = []
        for form in forms.split("|") if key.endswith(_FORMS) else ():
            start = lower.find(form)
            while start >= 0:
                end = start + len(form)
                is_part = _is_letter(lower[start - 1 : start]) or _is_letter(lower[end : end + 1])
                if not (is_part and _is_letter(form[0])):
                    spans.append((start, end, "term", key[: -len(_FORMS)]))
                    break
                start = lower.find(form, end)
        found += sorted(spans)[:1]
    return found


def _cells(text: str, size: int) -> "list[tuple[int, int, str, str]]":
    found, end = [], 0
    match = _CELL.search(text)
    while match:
        start = text.index(match.group(0), end)  # MicroPython counts a match's place in bytes
        end = start + len(match.group(0))
        row, column = int(match.group(1)), int(match.group(2))
        if 0 < row <= size and 0 < column <= size:
            found.append((start, end, "show_cell", str((row - 1) * size + column - 1)))
        match = _CELL.search(text[end:])
    return found


def pieces(text: str, language: str, size: int) -> "list[Piece]":
    """Split the whole text into pieces, in order."""
    found, done = [], 0
    for start, end, action, argument in sorted(_terms(text, language) + _cells(text, size)):
        if start >= done:
            found += [(text[done:start], "", ""), (text[start:end], action, argument)]
            done = end
    return [piece for piece in found + [(text[done:], "", "")] if piece[0]]


def lines_view(name: str, lines: "list[str]", current: int, language: str, size: int) -> "View":
    """Describe a list of sentences. Only the current one has links, and shows on a phone."""
    elements: View = {name: {"count": len(lines)}}
    for index, line in enumerate(lines):
        elements[f"{name}-{index}"] = {
            "pieces": pieces(line, language, size) if index == current else [(line, "", "")],
            "aria-current": "step" if index == current else None,
        }
    return elements
