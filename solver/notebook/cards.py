"""An object as HTML: its pictures, beside words that take the notebook's own colours."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape

from solver.diagnose.diagnosis import Diagnosis
from solver.diagnose.report import findings
from solver.engine.tracing import SearchStep
from solver.generator.result import NewPuzzle
from solver.hints.report import describe_rating
from solver.hints.results import Explanation, Hint, Rating, proof_of
from solver.hints.stages import name_of
from solver.language import system_language
from solver.messages import Message
from solver.model.outcome import Outcome, Status
from solver.model.puzzle import Grid, Puzzle
from solver.notebook.svg import Showable, draw_solutions, to_svg
from solver.render import captions
from solver.rules.digits import SYMBOLS
from solver.rules.geometry import Geometry

_MOST_LINES = 12
_CARD = "display:flex;flex-wrap:wrap;gap:8px 16px;align-items:flex-start"
_WORDS = "flex:1 1 16em;max-width:40em;overflow-wrap:anywhere"
_LINE = "margin:0 0 .5em;text-align:left"
# These tell MathJax that a dollar sign in a title starts no formula.
_NO_MATH = "tex2jax_ignore mathjax_ignore"


def to_html(thing: Showable) -> str:
    """Show the object's pictures, title, findings and rules as HTML. All text is escaped."""
    language = system_language()
    pictures = draw_solutions(thing) if isinstance(thing, Outcome) else [to_svg(thing)]
    statements = list(_statements(thing))
    pictures += [to_svg(it) for it in statements if isinstance(it, Grid)]
    sentences = [it.text(language) for it in statements if isinstance(it, Message)]
    words = _folded([_line(it, is_bold=not n) for n, it in enumerate(sentences)], language)
    if isinstance(thing, Explanation):
        words += _steps(thing.steps, language)
    if puzzle := _puzzle_of(thing):
        words = _heading(puzzle, language) + words + _rules(puzzle, language)
    name = Message("write.sudoku").text(language)
    images = "".join(_image(svg, name) for svg in pictures)
    return (
        f'<div class="{_NO_MATH}" lang="{language}" style="{_CARD}">'
        f'{images}<div style="{_WORDS}">{words}</div></div>'
    )


def _statements(thing: Showable) -> Iterable[Message | Grid]:
    match thing:
        case Outcome():
            return _verdict(thing)
        case Diagnosis():
            return _diagnosis(thing)
        case Rating():
            return [describe_rating(thing)]
        case NewPuzzle():
            level = Message(f"hint.level_{thing.level}")
            return [Message("notebook.new", level=level, seed=thing.seed)]
        case Hint():
            return proof_of(thing).sentences
        case SearchStep():
            return _search_step(thing)
    return []


def _verdict(found: Outcome) -> Iterator[Message]:
    is_unproved = found.status is Status.UNFINISHED and found.solutions
    yield Message("notebook.unproved" if is_unproved else f"notebook.{found.status}")
    yield Message("notebook.effort", count=found.nodes, milliseconds=found.seconds * 1000)


def _diagnosis(found: Diagnosis) -> Iterator[Message | Grid]:
    if found.status is Status.UNFINISHED:
        yield Message("notebook.unfinished")
        return
    verdict, *rest = findings(found)
    yield verdict
    if found.incomplete:  # Move this up from the end, where it could be folded away.
        yield rest.pop()
    if (caption := Message("check.one_solution")) in rest:  # Likewise.
        rest.remove(caption)
        yield Message("notebook.one_solution")
    yield from rest


def _search_step(step: SearchStep) -> Iterator[Message]:
    cell = Geometry(len(step.grid), b"").cell_name(step.cell or 0)
    yield Message(f"notebook.step_{step.kind}", cell=cell, digit=SYMBOLS[step.digit or 0])
    yield Message("notebook.counts", tries=step.tries, backtracks=step.backtracks)


def _puzzle_of(thing: Showable) -> Puzzle | None:
    """Return the puzzle whose title and rules to show with the object. A step has none."""
    if isinstance(thing, Hint | SearchStep):
        return None
    return thing if isinstance(thing, Puzzle) else thing.puzzle


def _heading(puzzle: Puzzle, language: str) -> str:
    title = _line(puzzle.title, is_bold=True) if puzzle.title else ""
    return title + "".join(_line(it.text) for it in captions.byline(puzzle, language))


def _rules(puzzle: Puzzle, language: str) -> str:
    """Show the rules. What was unread or assumed is always visible."""
    rules = [_line(it.text) for it in captions.rules_of([puzzle], language)]
    unread = [_line(it.text, is_bold=it.is_bold) for it in captions.unread(puzzle, language)]
    return _folded(rules, language) + "".join([*unread, *map(_line, puzzle.assumed)])


def _steps(steps: tuple[Hint, ...], language: str) -> str:
    """List each step's name and result, as an item that opens to show its proof."""
    items = []
    for number, step in enumerate(steps):
        *reasons, result = proof_of(step).sentences
        name = name_of(step.technique)
        summary = Message("notebook.step", index=number, name=name, result=result).text(language)
        items.append(_details(summary, "".join(_line(it.text(language)) for it in reasons)))
    return f'<div style="max-height:22em;overflow:auto;{_LINE}">{"".join(items)}</div>'


def _folded(lines: list[str], language: str) -> str:
    if len(lines) <= _MOST_LINES + 1:
        return "".join(lines)
    rest = lines[_MOST_LINES:]
    more = Message("notebook.more", count=len(rest)).text(language)
    return "".join(lines[:_MOST_LINES]) + _details(more, "".join(rest))


def _details(summary: str, content: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{content}</details>"


def _line(text: str, *, is_bold: bool = False) -> str:
    words = f"<b>{escape(text)}</b>" if is_bold else escape(text)
    return f'<p style="{_LINE}">{words}</p>'


def _image(svg: str, name: str) -> str:
    """Embed the SVG as an <img>, since Jupyter strips <svg> from an untrusted notebook."""
    source = "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
    return f'<img src="{source}" alt="{name}" style="max-width:100%;margin:0">'
