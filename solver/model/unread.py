"""Decide when unread rules or drawings make a verdict unsafe. Also runs under MicroPython."""

from solver.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from solver.model.puzzle import Puzzle

_LONGEST_QUOTE = 400
_MOST_QUOTES = 8


def objection(puzzle: "Puzzle", status: str, solutions: "Iterable[bytes]") -> "Message | None":
    """Explain why a search's result may not hold for the setter's puzzle, or return None.

    The unread texts themselves are never judged. They matter when the file's stored solution isn't
    the only one, or when some are drawings and the solution isn't unique.
    """
    details = puzzle.details
    if not details.solution and not details.drawings:  # A solution is kept only beside unread text.
        return None
    if status in ("multiple", "none"):
        reason = "puzzle.unread_" + status
    else:
        differs = details.solution and any(it != details.solution for it in solutions)
        reason = "puzzle.unread_other_solution" if differs else ""
    if not reason:
        return None
    return Message(
        "puzzle.unread_matters", unread=quote_texts(details.unread), reason=Message(reason)
    )


def quote_texts(texts: "tuple[str, ...]") -> "list[Message]":
    """Put the texts in quotation marks, on one line and short enough for a sentence."""
    quotes = [Message("puzzle.quote", text=_shorten(it)) for it in texts[:_MOST_QUOTES]]
    if len(texts) > _MOST_QUOTES:
        quotes.append(Message("puzzle.more_quotes", count=len(texts) - _MOST_QUOTES))
    return quotes


def _shorten(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "…"
