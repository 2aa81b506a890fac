"""Connected patches of ink."""

import re
from typing import NamedTuple

from solver.picture.image import Image

Run = tuple[int, int, int]
"""A row, the first column of some ink in it, and the column after the last."""

_INK = re.compile(rb"\x01+")


class Blob(NamedTuple):
    """A connected patch of ink and its bounding box. `right` and `bottom` are exclusive."""

    runs: list[Run]
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, runs: list[Run]) -> "Blob":
        """Make a blob of these runs."""
        rows, starts, ends = zip(*runs, strict=True)
        return cls(runs, min(starts), min(rows), max(ends), max(rows) + 1)

    @property
    def size(self) -> int:
        """The longer side of the box."""
        return max(self.right - self.left, self.bottom - self.top)

    @property
    def breadth(self) -> int:
        """The shorter side of the box."""
        return min(self.right - self.left, self.bottom - self.top)

    @property
    def ink(self) -> int:
        """How many pixels it has."""
        return sum(end - start for _, start, end in self.runs)

    def gap(self, other: "Blob") -> int:
        """Return the distance between the bounding boxes, which is negative if they overlap."""
        return max(
            self.left - other.right,
            other.left - self.right,
            self.top - other.bottom,
            other.top - self.bottom,
        )


def find_blobs(mask: Image, fewest_runs: int = 1) -> list[Blob]:
    """Find the connected components of 1s. Pixels connect by a side or a corner."""
    groups: list[list[Run]] = []
    merged_into: list[int] = []
    above: list[tuple[int, int, int]] = []
    for y, row in enumerate(mask.rows()):
        here = []
        first, count = 0, len(above)
        for match in _INK.finditer(row):
            start, end = match.span()
            while first < count and above[first][1] < start:
                first += 1
            group, at = -1, first
            while at < count and above[at][0] <= end:
                other = above[at][2]
                while merged_into[other] != other:
                    other = merged_into[other]
                if group < 0:
                    group = other
                elif other != group:
                    if len(groups[other]) > len(groups[group]):
                        group, other = other, group
                    groups[group] += groups[other]
                    groups[other], merged_into[other] = [], group
                at += 1
            if group < 0:
                group = len(groups)
                groups.append([])
                merged_into.append(group)
            groups[group].append((y, start, end))
            here.append((start, end, group))
        above = here
    return [Blob.of(runs) for runs in groups if len(runs) >= fewest_runs]
