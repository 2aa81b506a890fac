"""What a puzzle says but Jiugong didn't apply: when it stops a verdict, and overruling that."""

from solver.model.puzzle import from_line
from ui import panels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View


def _is_at_stake(state: "State") -> bool:
    details = state.puzzle.details
    return bool(details.unread) and state.kept("unread").get("overruled") != details


def _subject(state: "State") -> "tuple[object, ...]":
    return state.puzzle, state.puzzle.details


def objects_to(state: "State", outcome: "Json") -> bool:
    """Show the objection to a search's result in place of a verdict, if there is one."""
    if not _is_at_stake(state):
        return False
    from solver.model.unread import objection

    solutions = [from_line(line) for line in outcome["solutions"]]
    words = objection(state.puzzle, outcome["status"], solutions)
    if words:
        state.keep(
            "unread",
            objection=words.args["reason"],
            then=outcome["args"].get("then", ("solve", None)),
        )
        state.outcome, state.dialog = None, ""
        state.panel = state.panel if state.panel == "batch" else ""
    else:
        state.keep_lasting("unread", vetted=_subject(state))
    return bool(words)


def postpones(state: "State", action: str) -> bool:
    """Hold back a panel's action that relies on the verdict, until a search has vetted it."""
    if not _is_at_stake(state) or state.kept("unread").get("vetted") == _subject(state):
        return False
    from solver.model.unread import objection

    if not objection(state.puzzle, "none", ()):  # then no other result can meet one either
        return False
    state.ask("solve", {"position": state.fragment, "then": (action, None), "vetting": True})
    return True


def resume(state: "State", action: "tuple[str, object]") -> None:
    """Do what was held back."""
    panel, _, name = action[0].rpartition(".")
    if panel:
        panels.load(panel).ACTIONS[name](state, action[1])
    else:
        state.ask(name, {"position": state.fragment})


def objection_shown(state: "State") -> str:
    """Why there is no verdict, or "". It follows the line that quotes what is unread."""
    words = state.kept("unread").get("objection")
    return words.text(state.language) if words else ""


def forget(state: "State") -> None:
    """Overruling holds for one puzzle only."""
    state.keep("unread", objection=None)
    state.keep_lasting("unread", overruled=None)


def _overrule(state: "State", _: None) -> None:
    kept = state.kept("unread")
    if kept.get("objection"):
        state.keep("unread", objection=None)
        state.keep_lasting("unread", overruled=state.puzzle.details)
        resume(state, kept["then"])


ACTIONS: "Handlers" = {"overrule": _overrule}


def view(state: "State") -> "View":
    """The button that overrules, and the reminder beside whatever is said of the solution."""
    kept, unread = state.kept("unread"), state.puzzle.details.unread
    objecting = bool(kept.get("objection")) and not state.pending("solve")
    solving = objecting and kept["then"][0] == "solve"
    judged = state.outcome or kept.get("judged") or all(state.position.digits)
    words = ""
    if unread and (objecting or judged or state.panel in ("hint", "steps", "path", "watch")):
        from solver.model.unread import quote

        words = state.say("unread", texts=quote(unread))
    return {
        "overrule": {
            "hidden": not objecting,
            "text": state.say("solve_anyway" if solving else "continue_anyway"),
        },
        "status-unread": {"hidden": not words, "text": words},
    }
