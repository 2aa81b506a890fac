"""Links and files that were once misread, or refused without need."""

import pytest

import solver
from solver.formats import read_text, to_position
from solver.formats.apps import read_line
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.digits import digits_in
from solver.rules.ruleset import rules_for
from tests.formats.apps.samples import sample
from tests.formats.samples import refusal

P = "..6.....2...13..4...2..618...8.1..39..3...2..72..8.4...856..9...9..23...3.....6.."
X = "3...62....2.9...34...73.28..5.....4..7.....6..6.....2..35.76...41...3.7....24...5"
KILLER = Puzzle(P, clues=[Clue("cage", [0, 1], 6)])
PUZZLES = {
    "scf-x.txt": Puzzle(X, clues=[Clue("diagonal_down"), Clue("diagonal_up")]),
    "plain-wording.json": KILLER,
    "coach-killer.txt": KILLER,
    "scl-global.txt": Puzzle(P, clues=[Clue("anti_knight")]),
    "scl-pencilmarks.txt": Puzzle(P),
    "fpuzzles-metadata.txt": Puzzle(P),
    "coach-empty-layer.txt": Puzzle(P),
    "digits-in-other-link.txt": Puzzle(P),
    "wiki-162-bare.txt": Puzzle(P),
    "wiki-upper.txt": Puzzle(P),
    "solo-id.txt": Puzzle(P),
}


def read(name):
    return to_position(sample("apps/" + name))


@pytest.mark.parametrize("name", PUZZLES)
def test_the_puzzle_is_read(name):
    assert read(name).puzzle == PUZZLES[name]


def test_a_hodoku_line_is_never_dropped():
    lines = sample("apps/hodoku-five-digit-code.txt").splitlines()
    assert [read_line(line).has_progress for line in lines] == [False, True]
    assert read_line(lines[0].replace(":5:", ":X:")).puzzle == Puzzle(P)
    for end in range(len(":0311:5"), len(":0311:5:") + 81):
        assert "HoDoKu" in refusal(read_line, lines[0][:end])


def test_simple_sudokus_moves_are_progress():
    text = sample("apps/progress.ss")
    for form in (text, text.lower(), text.replace(".", "X").replace("\n", "\r\n\r\n")):
        position = to_position(form)
        assert (position.puzzle, position.entries[:3]) == (Puzzle(P), b"\1\1\0")
        assert digits_in(position.notes[3]) == [5, 7, 8, 9]
    assert "“I815”" in refusal(to_position, text + "\nI815")
    assert len(list(read_text(f"{text}\n{text}"))) == 2


@pytest.mark.parametrize("start", ["", "v=3&s=9&k=anti_king&"])
def test_our_link_opens_before_punctuation_and_is_refused_when_cut(start):
    site, notes = "https://example.org/#", "0k" + "00" * 80
    link = f"{site}{start}e=03{'0' * 79}&n={notes}&p={P.replace('.', '0')}"
    for end in ("", ".", ")", "。", ").", ".)"):
        position = read_line(f"See {link}{end}")
        assert (str(position.puzzle), position.entries[1], position.notes[0]) == (P, 3, 40)
    for length in range(len(site) + 2, len(link)):
        for end in ("", "."):
            with pytest.raises(solver.PuzzleError):
                read_line(f"See {link[:length]}{end}")
    assert read_line("#n=5") is None


def test_a_link_that_credits_a_grid_is_no_second_puzzle():
    assert to_position(f"{P}\nSource: https://example.org/{P}").puzzle == Puzzle(P)


def test_sudokupads_pencil_marks_are_notes():
    assert read("scl-pencilmarks.txt").notes[0] == 0b110


def test_rules_in_a_cage_are_quoted():
    unread = read("rules-in-meta-cage.json").puzzle.details.unread
    assert unread == ("Equal digits may not be a knight's move apart.",)


def test_disjoint_groups_follow_the_regions():
    assert solver.solve(read("jigsaw-disjoint.json").puzzle).status == "unique"


def test_a_program_that_is_not_read_is_named():
    assert "SudokuMaker" in refusal(read, "sudokumaker.txt")
    assert "Solo" in refusal(to_position, "3x3k:zzzc,__a__aa_a_,a12a5b7")


def test_our_version_3_link_is_found_in_text_and_refused_only_for_its_regions():
    clues = [Clue("cage", [0, 1], 30), *[Clue("thermo", range(0, 625, 1 + n)) for n in range(90)]]
    puzzle = Puzzle(bytes(625), clues=clues, title="九宫 & _co_", rules_text="规" * 20_000)
    found = to_position(f"Try (https://example.org/#{write_fragment(Position(puzzle))}).").puzzle
    assert (found, found.details) == (puzzle, puzzle.details)
    faulty = puzzle.but(bytes(16), rules_for(4, "0" * 16))
    assert "Region 1 has 16" in refusal(to_position, "#" + write_fragment(Position(faulty)))
