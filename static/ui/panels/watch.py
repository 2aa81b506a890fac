"""Watch it search: the real searches, step by step on the board, and their counts side by side."""

from solver.engine.plain import BACK
from solver.engine.textbook import STRATEGIES, Run
from solver.model.game import fragment_of
from solver.model.puzzle import from_line
from solver.rules.digits import SYMBOLS
from ui.app.state import Panel, pressed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, Json, State, View

# The pause in milliseconds, and the steps taken between pauses, at each speed.
_SPEEDS = ((900, 1), (300, 1), (80, 1), (40, 4), (30, 40), (20, 1000))
_MOST_SMART_STEPS = 12  # one of its steps looks at the whole grid, and a tick must stay short
_MOST_STEPS_WITH_CLUES = 4  # any but a cage makes a step slower still


class Watch(Panel):
    """A panel that plays a search. Its run is a generator, and so changes in place."""

    name = "watch"
    template = "panels/watch"
    focus = "watch-play"
    covers_board = True
    strategy = STRATEGIES[0]
    speed = 2
    is_playing = False
    play_id = 0  # a tick from before a pause has another id, and does nothing
    answer: "str | None" = None
    race: "Json" = {}  # noqa: RUF012 (each strategy's counts; never changed in place)
    is_counted = False

    def __init__(self, puzzle: "Puzzle") -> None:
        super().__init__()
        self.puzzle, self.fragment = puzzle, fragment_of(puzzle)
        self.run = Run(puzzle, self.strategy)

    def refresh(self, state: "State") -> None:
        if not self.is_counted and state.engine != "failed":
            self.need(state, "race", {"position": self.fragment})

    def actions(self) -> "Handlers":
        return {
            "play": self._play,
            "tick": self._tick,
            "step": self._step,
            "strategy": self._choose,
            "speed": self._set_speed,
            "skip": self._skip,
        }

    def reports(self) -> "Handlers":
        return {"race": self._count}

    def results(self) -> "Handlers":
        return {"race": self._counted, "answer": self._answered}

    def _count(self, state: "State", counts: "Json") -> None:
        self.race = counts

    def _counted(self, state: "State", counts: "Json") -> None:
        self.race, self.is_counted = counts, True

    def _answered(self, state: "State", result: "Json") -> None:
        self.answer, self.is_playing = result["solution"], False

    @property
    def _is_over(self) -> bool:
        return bool(self.run.end) or self.answer is not None

    def _restart(self, state: "State") -> None:
        self.drop(state, "answer")
        self.run, self.answer = Run(self.puzzle, self.strategy), None

    def _play(self, state: "State", _: None) -> None:
        self.is_playing, self.play_id = not self.is_playing, state.next_seed()
        if self._is_over:
            self._restart(state)
        self._tick(state, self.play_id)

    def _tick(self, state: "State", play_id: int) -> None:
        if self.is_playing and play_id == self.play_id:
            pause, steps = _SPEEDS[self.speed]
            rules = self.puzzle.rules
            if len(rules.relations) > len(rules.totals):
                steps = min(steps, _MOST_STEPS_WITH_CLUES)
            self.run.advance(min(steps, _MOST_SMART_STEPS) if self.strategy == "smart" else steps)
            self.is_playing = not self.run.end
            state.add_effect("later", (pause, ("watch.tick", play_id)))

    def _step(self, state: "State", _: None) -> None:
        self.is_playing = False
        if not self._is_over:
            self.run.advance(1)

    def _choose(self, state: "State", strategy: str) -> None:
        self.strategy, self.is_playing = strategy, False
        self._restart(state)
        self._play(state, None)

    def _set_speed(self, state: "State", speed: str) -> None:
        self.speed = int(speed)

    def _skip(self, state: "State", _: None) -> None:
        self.is_playing = False
        if state.engine == "failed":  # the plain search can still answer
            state.then("solve")
        else:
            self.ask(state, "answer", {"position": self.fragment, "strategy": self.strategy})

    def overlay(self) -> "Json":
        """Return the search's grid, and mark the cell that it has just touched."""
        givens, run = self.puzzle.givens, self.run
        if self.answer is not None:
            return {"digits": from_line(self.answer) or givens}
        kind, cell, _ = run.last
        roles = {} if run.end else {cell: "undone" if kind == BACK else "tried"}
        return {"digits": givens if run.end == "none" else run.search.digits, "roles": roles}

    def _words(self, state: "State") -> str:
        if self.pending(state, "answer"):
            return state.say("solving" if state.engine == "ready" else "waiting")
        if self.answer is not None:
            return state.say("watch.solved" if self.answer else "watch.none")
        kind, cell, digit = self.run.last
        if self.run.end or not kind:
            return state.say("watch." + (self.run.end or "ready"))
        return state.say(
            "watch." + kind, cell=self.puzzle.rules.cell_name(cell), digit=SYMBOLS[digit]
        )

    def view(self, state: "State") -> "View":
        tries, backtracks = f"{self.run.tries:,}", f"{self.run.backtracks:,}"
        elements: View = {
            "watch-idea": {"text": state.say("watch.idea_" + self.strategy)},
            # Read out only when stepping, or a screen reader would never fall silent.
            "watch-words": {
                "text": self._words(state),
                "aria-live": "off" if self.is_playing else "polite",
            },
            "watch-counts": {
                "hidden": self.answer is not None,  # they are where it stopped, not where it ends
                "text": state.say("watch.so_far", tries=tries, backtracks=backtracks),
            },
            "watch-play": {"text": state.say("watch.pause" if self.is_playing else "watch.play")},
            "watch-step": {"disabled": self._is_over},
            "watch-speed": {"value": str(self.speed)},
        }
        for strategy in STRATEGIES:
            elements["watch-" + strategy] = pressed(strategy == self.strategy)
            counts = self.race.get(strategy)
            for name in ("tries", "backtracks"):
                text = ("" if counts["end"] else "≥ ") + f"{counts[name]:,}" if counts else "…"
                elements[f"watch-{strategy}-{name}"] = {"text": text}
        return elements
