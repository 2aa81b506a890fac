"""Other programs' links and files, in and out. A rule that we can't honour is refused by name."""

from solver.formats.apps.documents import claims, read_document
from solver.formats.apps.links import read_line, read_link, write_links

__all__ = ["claims", "read_document", "read_line", "read_link", "write_links"]
