"""The card that a finished game shows, and the record that it leaves."""

from solver.model.levels import LEVELS
from solver.rules.ruleset import CLASSIC
from ui.app.state import DAY_MILLISECONDS, Part
from ui.game import records, words
from ui.game.deal import deal, deal_beginner, tier_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from ui.app.state import Handlers, Json, State, View


class Finish(Part):
    """The card. Only a game's first finish is recorded, so undo can't improve a time."""

    name = "finish"
    best = 0
    streak = 0

    def __init__(self, game: "Game") -> None:
        super().__init__()
        self.game = game

    def actions(self) -> "Handlers":
        return {"begin": self._begin, "next": self._next}

    def results(self) -> "Handlers":
        return {"shelf.records": self._recorded}

    def _begin(self, state: "State", _: None) -> None:
        # A full grid from a link was not played here.
        played = [records.record_of(self.game, state.today)] if self.game.past else []
        is_today = (self.game.changed + state.utc_offset) // DAY_MILLISECONDS == state.today
        self.ask(state, "shelf.records", {"add": played if is_today else []})
        state.add_effect("focus_on", "finish-title")

    def _recorded(self, state: "State", result: "Json") -> None:
        self.best = records.best_times(result["records"]).get(self.game.level, 0)
        self.streak = records.streak(result["records"], state.today)

    def _next(self, state: "State", _: None) -> None:
        game, tier = self.game, tier_of(self.game)
        if tier is not None:
            deal_beginner(state, game.puzzle.size, tier)
        elif game.puzzle.rules is CLASSIC:
            deal(state, game.level if game.level in LEVELS else LEVELS[1])
        else:
            state.then("new")

    def view(self, state: "State") -> "View":
        game, is_timed = self.game, state.settings.clock
        is_best = is_timed and game.ranked and not game.hints and self.best == game.milliseconds
        return {
            "finish-title": {"text": state.say("play.best_yet" if is_best else "play.well_done")},
            "finish-time-box": {"hidden": not is_timed},
            "finish-time": {"text": words.clock(game.milliseconds)},
            "finish-hints": {"text": str(game.hints)},
            "finish-best-box": {"hidden": not (is_timed and game.ranked and self.best)},
            "finish-best": {"text": words.clock(self.best)},
            "finish-note": {"hidden": not (is_timed and game.ranked and game.hints)},
            "finish-streak": {"text": str(self.streak or "–")},
        }
