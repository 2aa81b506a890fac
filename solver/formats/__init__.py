"""Puzzles as people and programs bring them. Whatever can't be read raises `PuzzleError`."""

from typing import TYPE_CHECKING

from solver.lazy import export_on_first_use

if TYPE_CHECKING:
    from solver.formats.files import libraries_for, read_file, read_stream
    from solver.formats.read.dispatch import read_text
    from solver.formats.sources import to_position, to_puzzle

__all__ = ["libraries_for", "read_file", "read_stream", "read_text", "to_position", "to_puzzle"]

export_on_first_use(__name__, "sources", "files")
