"""single steps from HoDoKu's regression cases: how many `explain --all` lists, and any false one"""

import re
from collections import Counter
from pathlib import Path

import solver
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target
from solver.logic.step import Candidate

TARGET_SHARE = 0.9


def run(_: Sets, folder: Path | None) -> None:
    """Print each technique's cases, and how many of them a single step of ours covers."""
    if not folder:
        print("This needs the outside sets.")
        return
    text = (folder / "puzzles" / "hodoku-cases.txt").read_text("ascii")
    names = dict(re.findall(r"^# (\d{4}) (.+)", text, re.MULTILINE))
    cases, found, false = Counter[str](), Counter[str](), 0
    for line in re.findall(r"^:.+", text, re.MULTILINE):
        name = names[line[1:5]]
        covered, wrong = _judge(line)
        cases[name] += 1
        found[name] += covered
        false += wrong
    rows = [[name, str(count), str(found[name])] for name, count in cases.items()]
    print_table(["Technique", "Cases", "Found"], rows)
    share = found.total() / cases.total()
    print_target(
        f"Found: {found.total()} of {cases.total()}, {share:.1%}",
        f"{TARGET_SHARE:.0%}",
        share >= TARGET_SHARE,
    )
    print_target(f"False steps: {false}", "none", not false)


def _judge(line: str) -> tuple[bool, int]:
    """Return whether one step makes all the case's changes, and the number of false steps."""
    removals, placements = map(_candidates, line.split(":")[5:7])
    found = solver.explain(line, all_steps=True, time_limit=None)
    if not found.solution:
        return False, 0
    solution = found.solution.digits
    covered = any(removals <= set(it.remove) and placements <= set(it.place) for it in found.steps)
    false = sum(
        any(solution[cell] != digit for cell, digit in step.place)
        or any(solution[cell] == digit for cell, digit in step.remove)
        for step in found.steps
    )
    return covered, false


def _candidates(field: str) -> set[Candidate]:
    """Read "312 645" as 3 in r1c2 and 6 in r4c5."""
    return {(9 * int(it[1]) + int(it[2]) - 10, int(it[0])) for it in field.split()}
