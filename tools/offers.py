"""Measure which variants with proposed clues can be made quickly, and write offers.json.

python -m tools.offers [VARIANT ...]   # every variant and pair, or just these
"""

import json
import sys
from itertools import combinations, product
from time import process_time

from solver.generator.generate import make
from solver.generator.offers import OFFERS
from solver.generator.recipe import Recipe
from solver.generator.variants import (
    CLUE_VARIANTS,
    SINGLE_KIND_VARIANTS,
    WITH_ANY,
    why_not_combined,
)
from solver.model.levels import LEVELS
from tools import ROOT

TABLE = ROOT / "solver" / "generator" / "offers.json"
#: By size, the processor seconds that a puzzle may take on average.
_SECONDS = {4: 0.2, 6: 0.7, 9: 2.0}


def candidates() -> list[str]:
    """List the variants and the pairs worth measuring."""
    pairs = [pair for pair in combinations(CLUE_VARIANTS, 2) if not why_not_combined(*pair)]
    return [
        *CLUE_VARIANTS,
        *SINGLE_KIND_VARIANTS,
        *map(",".join, [*pairs, *product(WITH_ANY, CLUE_VARIANTS)]),
    ]


def is_quick(size: int, variant: str, level: str, puzzles: int) -> bool:
    """Check whether this many puzzles can be made in the time allowed for their size."""
    OFFERS[size, variant] = LEVELS  # Or the recipe would be refused.
    recipe, deadline = Recipe(size, variant, level), process_time() + puzzles * _SECONDS[size]
    work = (pause for index in range(puzzles) for pause in make(recipe, "offers", index))
    return all(process_time() < deadline for _ in work)


def measure(variant: str) -> dict[str, str]:
    """Return, by size, the levels at which the variant is quick to make."""
    is_pair = "," in variant
    sizes = [6, 9] if is_pair else [4, 6, 9]
    levels, puzzles = (["medium"], 1) if is_pair else (list(LEVELS[:3]), 2)
    found = {n: [it for it in levels if is_quick(n, variant, it, puzzles)] for n in sizes}
    return {str(size): " ".join(quick) for size, quick in found.items() if quick}


def write(table: dict[str, dict[str, str]]) -> None:
    """Write a line for each variant that has anything on offer."""
    lines = [f'  "{name}": {json.dumps(table[name])}' for name in candidates() if table.get(name)]
    TABLE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    """Measure the variants named, or all, and keep the others' lines."""
    table = json.loads(TABLE.read_text())
    for variant in sys.argv[1:] or candidates():
        table[variant] = measure(variant)
        print(variant, table[variant], flush=True)
        write(table)


if __name__ == "__main__":
    main()
