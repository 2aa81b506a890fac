"""The words that go with a picture. SVG doesn't wrap text, so widths are estimated here."""

import re
from collections.abc import Iterable
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from solver.messages import Message
from solver.model.puzzle import Puzzle
from solver.render.figure import legend_sample
from solver.render.marks import Mark
from solver.render.svg import CELL, draw_marks
from solver.rules.ruleset import CLASSIC
from solver.rules.words import basic_sentence, rule_sentences

#: A view box in cells, and the marks in it.
Sample = tuple[tuple[float, float, float, float], list[Mark]]

# A line may break after a space or a Chinese character, but not before closing punctuation.
_PIECE = re.compile(r"(?:[^ \u2e80-\uffff]{1,20}|.)[\u3001\u3002\uff0c\uff1b\uff1a\uff09]* ?")
# In ems.
_LEADING, _BASELINE, _HEADING_GAP = 1.35, 1.0, 0.5
_SAMPLE_HEIGHT, _SAMPLE_GAP, _ABOVE_SAMPLE = 1.55, 0.5, 0.35
_BOLD_WIDTH = 1.1


class Paragraph(NamedTuple):
    """Some text, perhaps with a sample of the mark that it explains."""

    text: str
    is_bold: bool = False
    sample: Sample | None = None


class Line(NamedTuple):
    """One line of a paragraph. `indent` and `gap`, the space above it, are in ems."""

    text: str
    is_bold: bool
    sample: Sample | None
    indent: float
    gap: float

    @property
    def height(self) -> float:
        """The line's height with the gap above it, in ems."""
        return self.gap + _LEADING


def byline(puzzle: Puzzle, language: str) -> list[Paragraph]:
    """Return a paragraph that names the author, or nothing if there is none."""
    author = puzzle.details.author
    return [Paragraph(Message("sheet.by", author=author).text(language))] if author else []


def rules_of(puzzles: Iterable[Puzzle], language: str) -> list[Paragraph]:
    """State each of the puzzles' rules once, those with a sample last. Classic ones get none."""
    found: dict[str, Paragraph] = {}
    for rules in (puzzle.rules for puzzle in puzzles if puzzle.rules is not CLASSIC):
        basic = basic_sentence(rules).text(language)
        found.setdefault(basic, Paragraph(basic))
        for clue, sentence in rule_sentences(rules):
            words = sentence.text(language)
            if words not in found:
                found[words] = Paragraph(words, sample=legend_sample(clue, rules))
    return sorted(found.values(), key=lambda paragraph: paragraph.sample is not None)


def unread(puzzle: Puzzle, language: str) -> list[Paragraph]:
    """List the setter's words and whatever else wasn't applied, each under its heading."""
    details, found = puzzle.details, []
    for key, texts in (
        ("sheet.setter", [details.rules_text] if details.rules_text else []),
        ("sheet.unread", [*details.remarks, *details.drawings]),
    ):
        if texts:
            found.append(Paragraph(Message(key).text(language), is_bold=True))
            found += [Paragraph(line) for text in texts for line in text.splitlines()]
    return found


def lines_of(paragraphs: list[Paragraph], ems: float) -> list[Line]:
    """Wrap the paragraphs to a width, with their samples in a column at the left."""
    boxes = [paragraph.sample[0] for paragraph in paragraphs if paragraph.sample]
    column = max(
        (_SAMPLE_HEIGHT * wide / high + _SAMPLE_GAP for *_, wide, high in boxes), default=0
    )
    lines: list[Line] = []
    for text, is_bold, sample in paragraphs:
        indent = column if sample else 0
        gap = _HEADING_GAP if is_bold and lines else _ABOVE_SAMPLE if indent else 0
        wrapped = wrap(text, (ems - indent) / (_BOLD_WIDTH if is_bold else 1))
        lines += [Line(words, is_bold, sample, indent, gap) for words in wrapped[:1]]
        lines += [Line(words, is_bold, None, indent, 0) for words in wrapped[1:]]
    return lines


def draw_lines(lines: Iterable[Line], x: float, y: float, size: float) -> tuple[str, float]:
    """Draw lines from the top left corner x, y. Return the SVG and the y at which they end."""
    parts = []
    for line in lines:
        if line.sample:
            middle = x + (line.indent - _SAMPLE_GAP) * size / 2
            parts.append(_sample(line.sample, middle, y + line.gap * size / 2, size))
        place = f'x="{x + line.indent * size:.2f}" y="{y + (line.gap + _BASELINE) * size:.2f}"'
        weight = ' font-weight="bold"' if line.is_bold else ""
        parts.append(f'<text {place} font-size="{size}"{weight}>{escape(line.text)}</text>')
        y += line.height * size
    return "\n".join(parts), y


def _sample(sample: Sample, middle: float, y: float, size: float) -> str:
    (left, top, width, height), marks = sample
    scale = _SAMPLE_HEIGHT * size / height
    move = f"translate({middle - (left + width / 2) * scale:.2f} {y - top * scale:.2f})"
    return f'<g class="sample" transform="{move} scale({scale / CELL:.5f})">{draw_marks(marks)}</g>'


def wrap(text: str, ems: float) -> list[str]:
    """Break the text into lines that are no wider than `ems`."""
    lines: list[str] = []
    for word in _PIECE.findall(text):
        for piece in [word] if _fits(word, ems) else word:
            if lines and _fits(lines[-1] + piece, ems):
                lines[-1] += piece
            else:
                lines.append(piece)
    return [line.rstrip() for line in lines]


def _fits(text: str, ems: float) -> bool:
    return sum(map(_width, text.rstrip())) <= ems


def _width(character: str) -> float:
    """Estimate a character's width in ems, a little over what Helvetica needs."""
    if east_asian_width(character) in "WF" or character in "mwMW@%—…":
        return 1.05
    if character in " .,:;'ijlft":
        return 0.34
    return 0.6 if character.isascii() and not character.isupper() else 0.8
