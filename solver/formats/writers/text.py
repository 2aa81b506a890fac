"""Plain text: one line a puzzle, or bordered grids."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from solver.formats.writers.borders import BOTTOM, RIGHT, find_walls
from solver.formats.writers.record import Record, label, line_or_link, titled, verdict
from solver.messages import Message
from solver.model.puzzle import to_line
from solver.rules.ruleset import Rules


def write_lines(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Write a line for each record: the givens, the solution, and the verdict as a comment."""
    earlier = b""
    for number, record in enumerate(records, 1):
        parts = []
        if record.position:
            puzzle = record.position.puzzle
            # Without a title between them, one line would be read as the other's solution.
            if _completes(puzzle.givens, earlier) or _completes(earlier, puzzle.givens):
                yield f"# {Message('write.numbered', number=number).text(language)}\n".encode()
            parts.append(line_or_link(puzzle))
            earlier = puzzle.givens
        if record.solution:
            parts.append(str(record.solution))
        if record.result:
            parts.append(f"# {verdict(record.result, language)}")
        yield f"{' '.join(parts)}\n".encode()


def write_grids(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Write each puzzle as a bordered grid under its title, with its solution below."""
    gap = ""
    for title, record in titled(records, language):
        if record.position is None:
            lines = [f"# {title}"]
        else:
            puzzle = record.position.puzzle
            lines = [title] if title else []
            lines.append(draw_grid(puzzle.givens, puzzle.rules))
            if record.solution:
                solved = draw_grid(record.solution.digits, puzzle.rules)
                lines += ["", label("solution", language), solved]
        yield (gap + "\n".join(lines) + "\n").encode()
        gap = "\n"


def draw_grid(digits: bytes, rules: Rules) -> str:
    """Draw the digits in ASCII with a border round each box, without a final line end."""
    return _template(rules).format(*to_line(digits))


def _completes(givens: bytes, earlier: bytes) -> bool:
    if not givens or 0 in givens or 0 not in earlier:
        return False
    return all(old in (0, new) for old, new in zip(earlier, givens, strict=False))


@lru_cache
def _template(rules: Rules) -> str:
    walls = find_walls(rules)
    if rules.regions and not rules.has_usual_boxes:
        return _jigsaw_template(walls, rules.size)
    row = "|" + "".join(" {} |" if wall & RIGHT else " {}" for wall in walls[: rules.size])
    border = "+" + "".join("---+" if wall & RIGHT else "--" for wall in walls[: rules.size])
    lines = [border]
    for wall in walls[:: rules.size]:
        lines += [row, border] if wall & BOTTOM else [row]
    return "\n".join(lines)


def _jigsaw_template(walls: tuple[int, ...], size: int) -> str:
    """Build a template with room for a border on every side of every cell."""
    lines = ["+" + "---+" * size]
    for start in range(0, len(walls), size):
        row = walls[start : start + size]
        lines.append("|" + "".join(" {} |" if wall & RIGHT else " {}  " for wall in row))
        lines.append("+" + "".join("---+" if wall & BOTTOM else "   +" for wall in row))
    return "\n".join(lines)
