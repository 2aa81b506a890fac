import json
import subprocess
import sys

from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from tests.variant_cases import Variant, pattern, rules_of


def test_each_process_applies_the_puzzles_own_rules(tmp_path):
    variants = [
        Variant(),
        Variant(flags=["diagonal_down"]),
        Variant(6, cages=[((0, 1), 3)]),
        Variant(6, cages=[((0, 1), 4)]),
        Variant(16),
    ]
    puzzles = [Puzzle(b"\0" + pattern(each.size)[1:], rules_of(each)) for each in variants]
    links = [f"https://example.org/#{write_fragment(Position(each))}\n" for each in puzzles]
    path = tmp_path / "links.txt"
    path.write_text("".join(links), "utf-8")
    command = [sys.executable, "-m", "solver", "solve", "--json", "--jobs", "2", str(path)]
    printed = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    statuses = [json.loads(line)["status"] for line in printed.splitlines()]
    assert statuses == ["unique", "none", "unique", "none", "unique"]


def test_a_process_takes_puzzles_that_all_have_progress(jiugong, tmp_path):
    played = Position(Puzzle(b"\0" + pattern(9)[1:]), pattern(9))
    path = tmp_path / "links.txt"
    path.write_text(f"https://example.org/#{write_fragment(played)}\n" * 2, "utf-8")
    shared = jiugong("solve", "--json", "--jobs", 2, path)
    assert (shared.status, shared.out) == (0, jiugong("solve", "--json", path).out)
