"""The page has words for every key that it uses, and uses every key that it has words for."""

import ast
import re

from solver.engine.plain import BACK, FORCE, TRY
from solver.engine.textbook import STRATEGIES
from solver.learn.course import LESSONS
from solver.messages import read_topic
from solver.model.game_json import STORED_LEVELS
from tools import ROOT
from ui.board import cells
from ui.dialogs import recipe
from ui.panels import batch, check
from ui.screens import game, make
from ui.worksheet.presets import PRESETS

UI = ROOT / "static" / "ui"
VERDICTS = ["unique", "multiple", "none", "unfinished"]
# The keys that the code puts together, or keeps in a table.
COMPOSED = {
    "{}": [*VERDICTS, "cell_notes", "cell_centre", "cell_colour", "rules_lost", "shelved"],
    "{}_detail": [*VERDICTS, "none_clash", "unique_full", "fixed", "unfinished_one"],
    "cell_{}": [*cells._SPOKEN, "blank"],
    "level_{}": STORED_LEVELS[1:],
    "rule_{}": recipe._FIRST,
    "unsaved_{}": ["blocked", "full"],
    "batch.{}": [
        *batch.STATUSES,
        "waiting",
        "stopped",
        "done",
        "rating",
        "writing",
        "solving",
        "solving_first",
    ],
    "check.{}": ["exactly", "capped", "at_least", "title_none", "title_fix", "stopped"],
    "check.busy_{}": [job for jobs in check._JOBS.values() for job in jobs],
    "learn.{}": [
        "read",
        "example",
        "drill",
        "watch",
        "compare",
        "next",
        "check",
        "all",
        "help",
        "more_help",
        "help_again",
        "another",
        "no_candidate",
        "mark",
    ],
    "learn.to_{}": ["example", "drill", "watch", "compare"],
    "learn.your_turn_{}": ["place", "notes", "remove"],
    "learn.next_{}": ["drill", "lesson"],
    "learn.chapter_{}": sorted({lesson.chapter for lesson in LESSONS}),
    "make.how_{}": ["group", "marks", "line", "edge", "ordered_edge", "corner", "outside"],
    "make.{}": ["how_givens", "how_regions", "next_typed", "next_neighbour", "next_outside"],
    "make.next_{}": ["value", "digits", "head", "change", "add", "unusual", "another"],
    "make.needs_{}": ["value", "digits"],
    "more.{}": [*game._MENU, "why", "watch", "edit_rules", "open_list", *make._MENU],
    "more.app_{}": ["loading", "ready", "offline", "failed"],
    "picture.{}": ["too_large", "unreadable", "cell_doubtful", "cell_repaired"],
    "picture.all_{}": ["given", "entry", "alike"],
    "play.mode_{}": ["solve", "make"],
    "recipe.{}": [*recipe._SYMMETRIES, *recipe._MARKED],
    "recipe.why_{}": ["classic", "same", "alone", "unmarked", "clash"],
    "sheet.preset_{}": PRESETS,
    "watch.{}": [BACK, FORCE, TRY, "ready", "solved", "none"],
    "watch.idea_{}": STRATEGIES,
}


def literals(node, scope):
    """The texts that an expression may stand for, as far as they are written out."""
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.IfExp():
            yield from literals(node.body, scope)
            yield from literals(node.orelse, scope)
        case ast.Name(id=name):
            for each in ast.walk(scope):
                match each:
                    case ast.Assign(targets=[ast.Name(id=target)]) if target == name:
                        yield from literals(each.value, ast.Pass())
                    case ast.Assign(
                        targets=[ast.Tuple(elts=[ast.Name(id=target), *_])],
                        value=ast.Tuple(elts=values),
                    ) if target == name:
                        yield from literals(values[0], ast.Pass())


def keys_in(function):
    for node in ast.walk(function):
        match node:
            case (
                ast.Call(func=ast.Attribute(attr="say") | ast.Name(id="phrase"), args=[key])
                | ast.Call(func=ast.Attribute(attr="notify"), args=[_, key])
            ):
                yield from literals(key, function)
            case ast.Call(func=ast.Name(id="Message"), args=[ast.Constant(value=str(key))]) if (
                key.startswith("page.")
            ):
                yield key.removeprefix("page.")


def test_the_keys_in_use_are_the_keys_that_have_words():
    used = {form.format(name) for form, names in COMPOSED.items() for name in names}
    for path in [ROOT / "index.html", *UI.rglob("*.html")]:
        used.update(re.findall(r'data-(?:text|label)="([^"]+)"', path.read_text("utf-8")))
    for path in UI.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
                used.update(keys_in(node))
    topics = [path.stem for path in (ROOT / "solver" / "locales" / "en").glob("page*.json")]
    worded = {
        f"{topic}.{name}".removeprefix("page.").removeprefix("page_")
        for topic in topics
        for name in read_topic("en", topic)
    }
    assert (sorted(used - worded), sorted(worded - used)) == ([], [])
