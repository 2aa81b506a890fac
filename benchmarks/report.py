"""Printing results."""

from collections.abc import Sequence


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print a Markdown table that lines up in a terminal: names on the left, then figures."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    rule = ["-" * widths[0]] + ["-" * (width - 1) + ":" for width in widths[1:]]
    for name, *figures in [header, rule, *rows]:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        print(f"| {' | '.join(cells)} |")
    print(flush=True)


def print_target(figure: str, target: str, met: bool) -> None:
    """Print a measured figure, its target, and whether the target was met."""
    print(f"{figure} (target: {target}; {'met' if met else 'MISSED'})", flush=True)
