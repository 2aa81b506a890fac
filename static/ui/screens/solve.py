"""The first screen: type, paste or open a puzzle, and solve it."""

from solver.model.game import Game, fragment_of, game_at, is_same_puzzle, with_givens
from solver.model.puzzle import Puzzle
from ui.app.arrival import Arrival
from ui.app.opening import pending_read
from ui.app.state import phrase
from ui.board import keypad
from ui.board.cells import clashes
from ui.board.givens import GivensScreen
from ui.board.verdict import Verdict, is_heavy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Action, Handlers, Json, Part, State, View

_FEWEST_GIVENS_SHARE = 1 / 6


class Solve(GivensScreen):
    """A screen whose grid joins My games once it is edited, not by being shown or solved."""

    name = tab = "solve"
    template = "screens/solve"
    batch: "Part | None" = None  # the list of a file's puzzles
    waiting: "Json | None" = None  # the shelf's row for the game to continue
    is_started = False  # an unfinished game has this puzzle
    _after_fix = "told"  # the action that a fix to the givens leads on to
    _listed = -1  # the shelf's revision when that was asked for

    def __init__(self) -> None:
        super().__init__(Game("solve", Puzzle(bytes(81))))

    def parts(self) -> "list[Part]":
        return super().parts() + (self.background() if self.has_list else [])

    def background(self) -> "list[Part]":
        return [self.batch] if self.batch else []

    def enter(self, state: "State") -> None:
        super().enter(state)
        self._listed = -1

    def refresh(self, state: "State") -> None:
        super().refresh(state)
        if self._listed != state.shelf_revision:
            self._listed = state.shelf_revision
            self.ask(state, "shelf.waiting", {})
            if not self.is_blank:
                args = {"puzzle": fragment_of(self.puzzle)}
                self.ask(state, "shelf.find", args).context = self.game

    def actions(self) -> "Handlers":
        return dict(
            super().actions(),
            show=self._show,
            take_up=self._resume_draft,
            list=self._list,
            close_list=lambda state, _: self._open_list(state, False),
            open_list=lambda state, _: self._open_list(state, True),
            solve=self._solve,
            enter=self._solve,
            solved=self._solved,
            told=self._told,
            fix=self._fix,
            start=lambda state, _: self._start(state, None),
            hint=self._hint,
            start_with_hint=self._start_with_hint,
            carry_on=self._continue,
            watch=self._watch,
            watch_now=self._watch_now,
            edit_rules=lambda state, _: state.then("make", self._as_arrival()),
            menu=self._menu,
        )

    def results(self) -> "Handlers":
        return dict(
            super().results(), **{"shelf.waiting": self._waiting_game, "shelf.find": self._found}
        )

    def _waiting_game(self, state: "State", result: "Json") -> None:
        self.waiting = result["row"]

    def _found(self, state: "State", result: "Json") -> None:
        is_current = result["context"] is self.game
        self.is_started = is_current and any(not game["finished"] for game in result["games"])

    def set_game(self, game: Game) -> None:
        super().set_game(game)
        self.is_started = False

    def _continue(self, state: "State", _: None) -> None:
        if self.waiting:
            state.then("go", "/play/" + self.waiting["id"])

    def _resume_draft(self, state: "State", game: Game) -> None:
        if not game.id or game.id != self.game.id:
            self._replace(state, game)

    def _replace(self, state: "State", game: Game) -> None:
        self.set_game(game)
        self.verdict, self.origin, self.has_list = Verdict(), {}, False
        self._after_fix = "told"
        self.selection.place(0)
        self.enter(state)

    def _show(self, state: "State", arrival: Arrival) -> None:
        """Show a puzzle unsolved, unless this is a reload of the very link that is showing."""
        position, has_list = arrival.position, self.has_list
        is_shown = position == self.game.position and is_same_puzzle(position.puzzle, self.puzzle)
        if is_shown and state.is_starting:
            return
        is_shelved = bool(self.game.id) and not (self.is_blank or is_shown)
        rules = position.puzzle.rules
        drops_rules = (
            rules.is_plain and rules.size == self.puzzle.size and not self.puzzle.rules.is_plain
        )
        remarks = ["rules_lost"] if drops_rules and not arrival.origin.get("listed") else []
        remarks += ["shelved"] if is_shelved else []
        self._replace(state, self.game if is_shown else game_at("solve", position))
        self.origin = arrival.origin
        self.has_list = has_list and bool(arrival.origin.get("listed"))
        if not self.has_list:
            state.add_effect("focus")
        if arrival.origin and "position" not in arrival.origin:
            state.notice = ("bad", arrival.origin["words"])
        elif arrival.words and not (self.faults or clashes(self.puzzle.rules, self.game.digits)):
            state.notice = ("", _with_remarks(arrival.words, remarks))
        if arrival.then:
            state.notice = None
            state.then(*arrival.then)

    def _list(self, state: "State", read: "Json") -> None:
        from ui.panels.batch import Batch

        self.batch, self.has_list = Batch(read), True
        state.then("batch.resume")
        state.add_effect("focus_on", "batch-title")

    def _open_list(self, state: "State", is_open: bool) -> None:
        self.has_list, self.panel, state.dialog = is_open, None, None
        state.add_effect("focus_on" if is_open else "focus", "batch-title")

    def _solve(self, state: "State", _: None) -> None:
        """Solve the puzzle on the board or, while one is being read, that one when it arrives."""
        if pending_read(state):
            state.then("after_reading", "solve")
        else:
            self.panel, self._after_fix = None, "solved"
            self.after_verdict(state, "solved")

    def _solved(self, state: "State", _: None) -> None:
        verdict, givens = self.verdict, self.puzzle.givens
        verdict.is_told, verdict.number = True, 0
        verdict.is_showing = bool(verdict.solution()) and not all(givens)
        # That a nearly empty grid has several solutions needs no explanation.
        count = len([digit for digit in givens if digit])
        is_whole = self.puzzle.rules.relations or count >= len(givens) * _FEWEST_GIVENS_SHARE
        if verdict.status == "none" or (verdict.status == "multiple" and is_whole):
            state.then("diagnose")

    def _fix(self, state: "State", changes: "list[tuple[int, int]]") -> None:
        """Change the givens, and resume what the user asked for. Only Solve shows the solution."""
        self.edit(state, with_givens(self.puzzle, changes), self.game.marks)
        self.verdict.is_fixed = True
        self.after_verdict(state, self._after_fix)
        self._after_fix = "told"

    def _told(self, state: "State", _: None) -> None:
        self.verdict.is_told = True

    def _as_arrival(self) -> Arrival:
        arrival = Arrival(self.game.position)
        arrival.origin = {"assumed": self.origin["assumed"]} if "assumed" in self.origin else {}
        return arrival

    def _start(self, state: "State", then: "Action | None") -> None:
        """Play the puzzle. Its game takes the place of a typed grid in My games."""
        if self.is_blank:
            state.notify("warn", "no_puzzle")
        elif self.check_rules(state):
            arrival = self._as_arrival()
            arrival.then, arrival.draft = then, self.game.id
            arrival.fields = {"name": self.game.name}
            self.set_game(self.game.but(id="", name="", changed=0))
            state.then("play", arrival)

    def _hint(self, state: "State", _: None) -> None:
        if self.is_blank:
            state.notify("warn", "no_puzzle")
        else:
            self._after_fix = "start_with_hint"
            self.after_verdict(state, self._after_fix)

    def _start_with_hint(self, state: "State", _: None) -> None:
        if self.check_unique(state):
            self._start(state, ("hint", self.verdict))

    def _watch(self, state: "State", _: None) -> None:
        if not self.check_rules(state):
            return
        if is_heavy(self.puzzle):
            state.notify("warn", "watch.heavy")
        elif self.puzzle.details.unread:
            self.after_verdict(state, "watch_now")
        else:
            self._watch_now(state, None)

    def _watch_now(self, state: "State", _: None) -> None:
        from ui.panels.watch import Watch

        self.verdict.drop(state, "solve")
        self.verdict.is_told = self.verdict.is_showing = False
        self.panel = Watch(self.puzzle)
        state.then("watch.play")

    def _menu(self, state: "State", _: None) -> None:
        entries = () if self.is_blank else ("share", "path", "why")
        closed = ("open_list",) if self.batch and not self.has_list else ()
        state.then("show_menu", entries + closed + ("watch", "edit_rules"))

    @property
    def _is_new(self) -> bool:
        return self.is_blank and not self.has_about

    def modes(self, state: "State") -> "dict[str, bool]":
        is_quiet = not (
            state.notice or pending_read(state) or self.verdict.is_told or self.has_list
        )
        return dict(super().modes(state), inviting=self._is_new and is_quiet)

    def view(self, state: "State") -> "View":
        elements = super().view(state)
        elements.update(keypad.view(self.puzzle.size))
        shown: View = {
            "heading": {"text": self.puzzle.title or state.say("solver")},
            "play": {"text": state.say("resume_this" if self.is_started else "play_this")},
            "carry-on": {"hidden": not self.waiting or self.is_started},
            "clear": {"disabled": self._is_new},
        }
        elements.update(shown)
        return elements


def _with_remarks(words: "dict[str, str]", keys: "list[str]") -> "dict[str, str]":
    return {
        language: "\n".join([text] + [phrase(key).text(language) for key in keys])
        for language, text in words.items()
    }
