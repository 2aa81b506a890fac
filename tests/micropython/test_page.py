"""The page's update and view give the same under MicroPython as in CPython."""

import json

import pytest

from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.micropython.harness import run_both, run_micropython
from tests.ui.player import NOON, link
from tests.ui.test_clues import TITLED
from tests.ui.test_interpret import MANY
from tests.ui.test_stored_formats import text
from tests.ui.walk import TEMPLATES, Walker

# Prints what changes in each view, as the renderer writes it.
SHOW = """
    from ui.app import first_answer, page, saved
    from ui.board.keys import key_action

    def flat(value):
        if isinstance(value, (list, tuple)):
            return "[" + ",".join([flat(item) for item in value]) + "]"
        return str(value)

    drawn = {}

    def show(state):
        view = page.view(state)
        for name in sorted([name for name in view if view[name] != drawn.get(name)]):
            print(name, *[key + "=" + flat(view[name][key]) for key in sorted(view[name])])
        drawn.update(view)

    state = page.start()
"""
PLAY = f"""{SHOW}
    state.language = language
    for action in actions:
        state = page.update(state, key_action(action) if isinstance(action, str) else action, 0)
        for request in [it for it in state.requests if it.on_page]:
            reply = list(first_answer.replies(request.on_page, lambda: 0))[-1]
            state = page.update(state, ("reply", dict(reply, id=request.id)), 0)
        show(state)
    home = page.start().home
    saved.read_home(home, saved.write_home(state.home))
    print(home.puzzle)
"""
REPLAY = f"""{SHOW}
    for name, value, now in log:
        state = page.update(state, (name, value), now)
        show(state)
        print(name, *[effect for effect, _ in state.effects], *[it.job for it in state.requests])
"""
MIGRATE = """
    import json
    from solver.model.game_json import read_game, write_game
    from ui.app.migration import read_version_1

    for game in read_version_1(text, now)[0]:
        data = write_game(read_game(json.loads(json.dumps(write_game(game)))))
        print(*[data[key] for key in ("id", "mode", "puzzle", "digits", "changed")], len(game.past))
"""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_visit(language):
    actions = [
        *"5。５",
        *["Enter", "Backspace", "ArrowDown", "End"],
        *[["text", EASY], ["solve", None], ["verdict.hide", None], "8"],
        *[["undo", None], ["redo", None], ["go", "p=" + FOUR_SOLUTIONS], ["solve", None]],
        *[["verdict.other", None], ["go", "p=12"]],
        *[["text", HARD], ["share", None], ["share.copied", True], ["close", None]],
    ]
    assert run_both(PLAY, actions=actions, language=language)[-1] == HARD


def test_a_variant():
    actions = [["go", link(TITLED)], "4", ["solve", None], ["undo", None]]
    assert run_both(PLAY, actions=actions, language="zh")[-1] == str(TITLED)


def test_drawn_marks_are_given_their_meanings():
    actions = [["go", link(MANY)], ["interpret", None], ["interpret.suggested", None]]
    actions += [["interpret.pick", "3"], ["interpret.apply", None], ["undo", None]]
    assert "text=Applied" in "\n".join(run_both(PLAY, actions=actions, language="en"))


def test_a_classic_puzzle_needs_only_the_first_bundle():
    actions = [["go", "p=" + FOUR_SOLUTIONS], ["solve", None], ["text", EASY], ["solve", None]]
    actions += ["ArrowRight", "ArrowRight", "4", ["solve", None], ["undo", None]]
    printed = run_micropython(PLAY, later=False, actions=actions, language="en")
    assert "data-status=unique" in printed


def test_a_random_walk_from_every_screen_panel_and_dialog():
    walker = Walker(seed=100)
    for _ in walker.tour():
        for _ in range(8):
            walker.step()
    assert walker.templates - {""} == TEMPLATES
    # The page only hands files on, so a number can stand for them.
    run_both(REPLAY, log=json.loads(json.dumps(walker.log, default=lambda _: 1)))


def test_migration():
    assert len(run_both(MIGRATE, text=text("saved-1-history.json"), now=NOON)) == 5
