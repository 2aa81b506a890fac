"""The library's objects as pictures, HTML and rows of a table. Their own methods call these."""

from solver.notebook.cards import to_html
from solver.notebook.svg import to_svg
from solver.notebook.table_rows import to_record

__all__ = ["to_html", "to_record", "to_svg"]
