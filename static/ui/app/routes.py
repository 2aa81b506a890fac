"""Going from screen to screen, and finding the game that a route or a puzzle stands for."""

from solver.messages import PuzzleError
from solver.model.game import fragment_of, game_at, is_same_puzzle
from solver.model.link import read_fragment
from ui.app.arrival import Arrival
from ui.app.state import Part, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from solver.model.position import Position
    from ui.app.state import Handlers, Json, Screen, State


def _show(state: "State", screen: "Screen | None") -> None:
    """Show a screen, or with None the Solve screen."""
    state.dialog = None
    if screen or state.away:
        state.screen.leave(state)
        state.away = screen
        state.screen.enter(state)


def _show_game(state: "State", game: "Game") -> None:
    if game.mode == "play":
        from ui.screens.game import GameScreen

        _show(state, GameScreen(game))
    elif game.mode == "make":
        from ui.screens.make import Make

        _show(state, Make(game))
    else:
        _show(state, None)
        state.then("solve.take_up", game)


def _show_lesson(state: "State", name: str) -> None:
    """Show the lesson of this name, or the list of lessons if there is none."""
    from solver.learn.course import lesson_named

    lesson = lesson_named(name)
    if lesson:
        from ui.screens.lesson import LessonScreen

        screen = state.screen
        is_from_hint = screen.panel and screen.panel.name == "hint"
        _show(state, LessonScreen(lesson, (screen.route or "/") if is_from_hint else ""))
    else:
        from ui.screens.learn import Learn

        _show(state, Learn())
        if name:
            state.notify("warn", "learn.no_such")


def _read(state: "State", data: "Json") -> "Game | None":
    from solver.model.game_json import read_game

    try:
        return read_game(data)
    except PuzzleError as error:
        state.notice = ("bad", error.message.translations())
        return None


class Router(Part):
    """The part that changes screens. While it waits for the store, the user's actions wait too."""

    def actions(self) -> "Handlers":
        return {
            "go": self._go,
            "resume": self._resume,
            "return": _show_game,
            "arrive": self._arrive,
            "look": self._look,
            "play": self._play,
            "make": self._make,
        }

    def results(self) -> "Handlers":
        return {
            "shelf.get": self._found_by_id,
            "shelf.find": self._found_games,
            "shelf.drafts": self._found_drafts,
            "shelf.latest": self._found_latest,
        }

    def _go(self, state: "State", address: str) -> None:
        """Follow what stands after "#": a route, a puzzle's link, or nothing."""
        name, _, game = address[1:].partition("/")
        if not address.startswith("/"):
            self._follow_link(state, address)
        elif address == state.screen.route:
            state.dialog = None
        elif name in ("play", "make") and game:
            self._resume(state, game)
        elif name == "make":
            self.ask(state, "shelf.latest", {"mode": "make"})
        elif name == "play":
            from ui.screens.play import Play

            _show(state, Play())
        elif name == "learn":
            _show_lesson(state, game)
        elif name == "sheet":
            from ui.screens.sheet import Worksheet

            _show(state, Worksheet(address if game else ""))
        elif name == "games":
            from ui.screens.games import Games

            _show(state, Games())
        else:
            _show(state, None)

    def _follow_link(self, state: "State", fragment: str) -> None:
        try:
            position = read_fragment(fragment)
        except PuzzleError as error:
            position, state.notice = None, ("bad", error.message.translations())
        if position:
            self._arrive(state, Arrival(position, phrase("opened_link").translations()))
        elif not state.notice or state.screen.name == "loading":
            _show(state, None)

    def _arrive(self, state: "State", arrival: Arrival) -> None:
        """Open a puzzle with progress as a game. Show any other unsolved, to be checked first."""
        (self._play if arrival.position.has_progress else self._look)(state, arrival)

    def _look(self, state: "State", arrival: Arrival) -> None:
        _show(state, None)
        state.then("solve.show", arrival)

    def _make(self, state: "State", arrival: Arrival) -> None:
        args = {"puzzle": fragment_of(arrival.position.puzzle)}
        self.ask(state, "shelf.drafts", args).context = arrival.position

    def _found_drafts(self, state: "State", result: "Json") -> None:
        """Open the position's draft, or a new one, and save it so that a reload finds it."""
        from ui.screens.make import BLANK

        position: Position = result["context"]
        if is_same_puzzle(position.puzzle, BLANK.puzzle):
            _show_game(state, BLANK)
            return
        drafts = [_read(state, data) for data in result["games"]]
        # A draft that has been named is kept as it is: the setter may be starting a variation.
        same = [it for it in drafts if it and it.position == position and not it.name]
        _show_game(state, same[0] if same else game_at("make", position))
        state.then("keep")

    def _resume(self, state: "State", name: str) -> None:
        self.ask(state, "shelf.get", {"id": name})

    def _found_by_id(self, state: "State", result: "Json") -> None:
        game = _read(state, result["game"]) if result["game"] else None
        if game:
            _show_game(state, game)
        else:
            if not result["game"]:
                state.notify("warn", "shelf_failed" if result["partial"] else "no_such_game")
            self._go(state, "/games")

    def _found_latest(self, state: "State", result: "Json") -> None:
        from ui.screens.make import BLANK

        _show_game(state, (_read(state, result["game"]) if result["game"] else None) or BLANK)

    def _play(self, state: "State", arrival: Arrival) -> None:
        args = {"puzzle": fragment_of(arrival.position.puzzle)}
        self.ask(state, "shelf.find", args).context = arrival

    def _found_games(self, state: "State", result: "Json") -> None:
        """Resume this puzzle's game. Other progress starts a new game, so neither is lost."""
        arrival: Arrival = result["context"]
        position, day = arrival.position, arrival.fields.get("day")
        for data in result["games"]:
            game = _read(state, data)
            if game and (
                game.position == position
                if position.has_progress
                else (game.day == day if day else not game.finished)
            ):
                _show_game(state, game)
                if game.position != position and not day:
                    state.notify("", "progress_kept")
                break
        else:
            _show_game(state, game_at("play", position).but(**arrival.fields))
            state.then("keep")
            state.notice = ("", arrival.words) if arrival.words else None
        if arrival.origin:
            state.then("origin", arrival.origin)
        if arrival.draft:
            state.add_effect("forget_game", arrival.draft)
        if arrival.then:
            state.then(*arrival.then)
