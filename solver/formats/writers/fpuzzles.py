"""The JSON of f-puzzles as a file."""

from collections.abc import Iterable, Iterator

from solver.formats.writers.record import Record
from solver.messages import Message, PuzzleError


def write_fpuzzles(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Write an object for one puzzle, or a list for several. Refuse one too long to read back."""
    from solver.formats.apps import decoding, fpuzzles_export

    items: list[str] = []
    length = len("[]\n")
    for record in records:
        if record.position:
            # Other programs mark any answer wrong that differs from the stored one.
            is_sure = not record.result or record.result.status == "unique"
            solution = record.solution if is_sure else None
            items.append(fpuzzles_export.write_fpuzzles(record.position, language, solution))
            length += len(items[-1]) + len(",\n")
        if length > decoding.LARGEST_UNPACKED:
            raise PuzzleError(Message("write.too_long", limit=decoding.LARGEST_UNPACKED))
        yield b""
    text = ",\n".join(items)
    yield (f"{text}\n" if len(items) == 1 else f"[{text}]\n").encode()
