"""The modules that the page loads behave under MicroPython as they do in CPython."""

import json
from inspect import getsource
from textwrap import dedent

import pytest

from solver.model.puzzle import Puzzle, to_line
from tests import plain_search
from tests.micropython.harness import bundle, run_both, run_micropython
from tests.plain_search import find_solutions
from tests.test_locales import placeholders

PLAIN_SEARCH = getsource(plain_search)
EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
ROWS = [EASY[start : start + 9] for start in range(0, 81, 9)]


def test_every_module_without_a_dom_imports():
    paths = [path for path in bundle() if path.endswith(".py") and not path.startswith("ui/dom/")]
    modules = [path[:-3].removesuffix("/__init__").replace("/", ".") for path in paths]
    script = """
        for module in modules:
            __import__(module)
            print(module)
    """
    assert "solver.engine.plain" in modules
    assert run_micropython(script, modules=modules).split() == modules


def test_the_harness_notices_a_difference_and_an_error():
    with pytest.raises(AssertionError, match="cpython"):
        run_both("import sys; print(sys.implementation.name)")
    with pytest.raises(AssertionError, match="no module named 'dataclasses'"):
        run_both("import dataclasses; print(1)")


def test_the_plain_search():
    script = """
        from solver.model.puzzle import Puzzle, from_line, to_line

        for line in lines:
            print(" ".join([to_line(s) for s in find_solutions(Puzzle(from_line(line)), limit=2)]))
    """
    clash, dead_end = "55" + EASY[2:], "531" + EASY[3:]
    printed = run_both(
        PLAIN_SEARCH + dedent(script), lines=[EASY, SOLVED, HARD, "." * 81, clash, dead_end]
    )
    assert [len(set(line.split())) for line in printed] == [1, 1, 1, 2, 0, 0]
    assert printed[:2] == [SOLVED, SOLVED]


def test_plain_text():
    readable = [
        EASY,
        "\ufeff" + EASY.replace(".", "0") + "\n",
        "\r\n".join(ROWS),
        "\n".join("\t".join(row).replace(".", "") for row in ROWS),
        "\n".join("，".join(chr(ord(symbol) + 0xFEE0) for symbol in row) for row in ROWS),
        EASY.replace(".", "。"),
    ]
    unreadable = ["", EASY[1:], EASY + "1", "😀" + EASY[1:], "²" + EASY[1:], "\n".join(ROWS[1:])]
    script = """
        from solver.formats.plain import read_plain

        for text in texts:
            print(read_plain(text))
    """
    expected = [EASY] * len(readable) + ["None"] * len(unreadable)
    assert run_both(script, texts=readable + unreadable) == expected


def test_links():
    written = "p=" + EASY.replace(".", "0")
    fragments = {
        f"#{written}": written,
        f"p={EASY}&from=chat": written,
        f"p%3D{EASY}": written,
        "#about": "None",
        written[:40]: "link.cut_short",
        written + "1": "link.too_long",
        "p=九" + EASY[1:]: "link.symbol",
        written + "&v=999": "link.newer",
        written + "&v=x": "link.damaged",
    }
    script = """
        from solver.model.link import read_fragment, write_fragment
        from solver.messages import PuzzleError

        for fragment in fragments:
            try:
                puzzle = read_fragment(fragment)
                print(puzzle and write_fragment(puzzle))
            except PuzzleError as error:
                print(error.message.key, error.message.text("zh"), error.message.text("en"))
    """
    printed = run_both(script, fragments=list(fragments))
    assert [line.split()[0] for line in printed] == list(fragments.values())


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_bundled_message(language):
    messages = []
    for path, text in bundle().items():
        if path.startswith(f"solver/locales/{language}/"):
            topic = path.rpartition("/")[2].removesuffix(".json")
            for name, entry in json.loads(text).items():
                for number in (1, 1234):
                    arguments = dict.fromkeys([*placeholders(entry), "count"], number)
                    messages.append([f"{topic}.{name}", arguments])
    script = """
        from solver.messages import Message

        for key, arguments in messages:
            print(Message(key, **arguments).text(language))
        print(Message("puzzle.cell_count", count=3, needed=["a", "b", "c"]).text(language))
    """
    printed = run_both(script, messages=messages, language=language)
    assert len(printed) > len(messages) > 0


def test_both_searches_keep_to_cages():
    script = """
        from solver.model.puzzle import Puzzle, to_line
        from solver.engine.textbook import Run
        from solver.rules.clue import Clue

        killer = Puzzle(bytes(16), clues=[Clue("cage", (0, 1), 7), Clue("cage", (4, 8), 3)])
        run = Run(killer, "textbook")
        run.advance(10000)
        print(len(find_solutions(killer, 300)), to_line(run.search.digits))
        wide = Puzzle(bytes(256), clues=[Clue("cage", range(8), 99)])
        print(sum(find_solutions(wide, 1)[0][:8]))
    """
    grids = [to_line(grid) for grid in find_solutions(Puzzle(bytes(16), size=4), 300)]
    fitting = [it for it in grids if {*it[:2]} == {*"34"} and {it[4], it[8]} == {*"12"}]
    assert run_both(PLAIN_SEARCH + dedent(script)) == [f"{len(fitting)} {min(fitting)}", "99"]


def test_the_texts_of_a_link():
    script = """
        from solver.messages import PuzzleError
        from solver.model.link_fields import pack_text, unpack_text

        for code in [pack_text(text) for text in texts] + ["A", "_w", "九"]:
            try:
                print(code, unpack_text(code))
            except PuzzleError:
                print("damaged")
    """
    texts = ["a", "ab", "<b>九宫 😀?>~", "word" * 100]
    printed = run_both(script, texts=texts)
    assert [line.split(" ", 1)[-1] for line in printed] == texts + ["damaged"] * 3
