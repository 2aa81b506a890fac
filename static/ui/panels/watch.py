"""Watch it search: the real searches, step by step on the board, and their counts side by side."""

from solver.engine.plain import BACK
from solver.engine.textbook import STRATEGIES, Run
from solver.model.puzzle import from_line
from solver.rules.digits import SYMBOLS
from ui import unread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.state import Handlers, Json, State, View

# The pause in milliseconds, and the steps taken between pauses, at each speed.
_SPEEDS = ((900, 1), (300, 1), (80, 1), (40, 4), (30, 40), (20, 1000))
_FIRST_SPEED = 2
_MOST_SMART_STEPS = 12  # one of its steps looks at the whole grid, and a tick must stay short
_MOST_STEPS_WITH_CLUES = 4  # any but a cage makes a step slower still


def _settings(state: "State") -> "tuple[str, int]":
    watch = state.kept("watch")
    return watch.get("strategy", STRATEGIES[0]), watch.get("speed", _FIRST_SPEED)


def _restart(state: "State", _: None = None) -> None:
    """The run is a generator, and so the one value in the state that changes in place."""
    state.drop("watch.answer")
    state.keep("watch", run=Run(state.puzzle, _settings(state)[0]), playing=False, answer=None)


def _open(state: "State", _: None) -> None:
    state.dialog = ""
    if state.is_heavy:
        state.notify("warn", "watch.heavy")
        return
    if unread.postpones(state, "watch.open"):
        return
    state.panel, state.outcome = "watch", None
    state.drop("solve")
    _restart(state)
    _play(state, None)


def refresh(state: "State") -> None:
    """Have both strategies counted. An edit ends the show."""
    watch = state.kept("watch")
    if "run" not in watch:
        state.panel = ""
    elif not watch.get("counted") and state.engine != "failed":
        state.need("watch.race", {"position": state.fragment})


def leave(state: "State") -> None:
    """Nothing runs behind a closed panel."""
    state.drop("watch.race", "watch.answer")
    state.keep("watch", playing=False)


def _over(watch: "Json") -> bool:
    return bool(watch["run"].end) or watch["answer"] is not None


def _play(state: "State", _: None) -> None:
    playing = not state.kept("watch")["playing"]
    if _over(state.kept("watch")):
        _restart(state)
    state.keep("watch", playing=playing)
    state.keep_lasting("watch", beat=state.kept("watch").get("beat", 0) + 1)
    _tick(state, state.kept("watch")["beat"])


def _tick(state: "State", beat: int) -> None:
    """A tick left over from before a pause has an older beat, and does nothing."""
    watch = state.kept("watch")
    if watch.get("playing") and beat == watch["beat"]:
        strategy, speed = _settings(state)
        pause, steps = _SPEEDS[speed]
        rules = state.puzzle.rules
        if len(rules.relations) > len(rules.totals):
            steps = min(steps, _MOST_STEPS_WITH_CLUES)
        watch["run"].advance(min(steps, _MOST_SMART_STEPS) if strategy == "smart" else steps)
        state.keep("watch", playing=not watch["run"].end)
        state.cause("later", (pause, ("watch.tick", beat)))


def _step(state: "State", _: None) -> None:
    state.keep("watch", playing=False)
    if not _over(state.kept("watch")):
        state.kept("watch")["run"].advance(1)


def _strategy(state: "State", strategy: str) -> None:
    state.keep_lasting("watch", strategy=strategy)
    _restart(state)
    _play(state, None)


def _skip(state: "State", _: None) -> None:
    state.keep("watch", playing=False)
    if state.engine == "failed":  # the plain search can still answer
        state.panel = ""
        state.ask("solve", {"position": state.fragment})
    else:
        state.ask("watch.answer", {"position": state.fragment, "strategy": _settings(state)[0]})


ACTIONS: "Handlers" = {
    "open": _open,
    "play": _play,
    "tick": _tick,
    "step": _step,
    "strategy": _strategy,
    "speed": lambda state, speed: state.keep_lasting("watch", speed=int(speed)),
    "skip": _skip,
}
PROGRESS: "Handlers" = {"race": lambda state, counts: state.keep("watch", race=counts)}
RESULTS: "Handlers" = {
    "race": lambda state, counts: state.keep("watch", race=counts, counted=True),
    "answer": lambda state, result: state.keep("watch", answer=result["solution"], playing=False),
}


def marks(state: "State") -> "Json":
    """The search's grid, and the cell that it has just touched."""
    watch = state.kept("watch")
    if watch["answer"] is not None:
        return {"digits": from_line(watch["answer"]) or state.puzzle.givens}
    run = watch["run"]
    kind, cell, _ = run.last
    roles = {} if run.end else {cell: "undone" if kind == BACK else "tried"}
    return {
        "digits": state.puzzle.givens if run.end == "none" else run.search.digits,
        "roles": roles,
    }


def _words(state: "State", watch: "Json") -> str:
    run = watch["run"]
    if state.pending("watch.answer"):
        return state.say("solving" if state.engine == "ready" else "waiting")
    if watch["answer"] is not None:
        return state.say("watch.solved" if watch["answer"] else "watch.none")
    kind, cell, digit = run.last
    if run.end or not kind:
        return state.say("watch." + (run.end or "ready"))
    return state.say("watch." + kind, cell=state.puzzle.rules.cell_name(cell), digit=SYMBOLS[digit])


def view(state: "State") -> "View":
    """The controls and the counts."""
    watch = state.kept("watch")
    chosen, speed = _settings(state)
    run, playing = watch["run"], watch["playing"]
    tries, backtracks = f"{run.tries:,}", f"{run.backtracks:,}"
    elements: View = {
        "watch-idea": {"text": state.say("watch.idea_" + chosen)},
        # Read out only when stepping, or a screen reader would never fall silent.
        "watch-words": {"text": _words(state, watch), "aria-live": "off" if playing else "polite"},
        "watch-counts": {
            "hidden": watch["answer"] is not None,  # they are where it stopped, not where it ends
            "text": state.say("watch.so_far", tries=tries, backtracks=backtracks),
        },
        "watch-play": {"text": state.say("watch.pause" if playing else "watch.play")},
        "watch-step": {"disabled": _over(watch)},
        "watch-speed": {"value": str(speed)},
    }
    for strategy in STRATEGIES:
        elements["watch-" + strategy] = {"aria-pressed": "true" if strategy == chosen else "false"}
        counts = watch.get("race", {}).get(strategy)
        for name in ("tries", "backtracks"):
            text = ("" if counts["end"] else "≥ ") + f"{counts[name]:,}" if counts else "…"
            elements[f"watch-{strategy}-{name}"] = {"text": text}
    return elements
