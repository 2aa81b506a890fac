"""The Play screen: the game to continue, today's puzzles, and a new game or variant."""

from solver.generator.beginners import TIERS
from solver.model.levels import LEVELS
from ui.app.state import Screen
from ui.board.thumbnail import thumbnail
from ui.game import records, words
from ui.game.deal import deal, deal_beginner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, Json, State, View

_POPULAR = "killer thermo arrow kropki diagonal greater odd_even skyscraper".split()  # noqa: SIM905


class Play(Screen):
    """A screen on which a classic game is one tap away, and a popular variant two."""

    name = tab = "play"
    template = "screens/play"
    waiting: "Json | None" = None  # the shelf's row for the game to continue
    best: "dict[str, int]" = {}  # noqa: RUF012 (never changed in place)
    streak = 0
    done: "tuple[str, ...]" = ()  # the levels of today's puzzles that are finished
    _listed: "tuple[int, int] | None" = None  # the shelf's revision and the day, when last asked

    @property
    def route(self) -> str:
        return "/play"

    def refresh(self, state: "State") -> None:
        if self._listed != (state.shelf_revision, state.today):
            self._listed = (state.shelf_revision, state.today)
            self.ask(state, "shelf.waiting", {})
            self.ask(state, "shelf.records", {"add": []})

    def actions(self) -> "Handlers":
        return {
            "deal": lambda state, index: deal(state, LEVELS[int(index)]),
            "daily": lambda state, index: deal(state, LEVELS[int(index)], state.today),
            "tier_4": lambda state, index: deal_beginner(state, 4, int(index)),
            "tier_6": lambda state, index: deal_beginner(state, 6, int(index)),
            "tier_9": lambda state, index: deal_beginner(state, 9, int(index)),
            "variant": self._variant,
            "carry_on": self._continue,
        }

    def results(self) -> "Handlers":
        return {"shelf.waiting": self._waiting_game, "shelf.records": self._records}

    def _variant(self, state: "State", index: str) -> None:
        state.then("new")
        state.then("new.preset", _POPULAR[int(index)])

    def _continue(self, state: "State", _: None) -> None:
        if self.waiting:
            state.then("resume", self.waiting["id"])

    def _waiting_game(self, state: "State", result: "Json") -> None:
        self.waiting = result["row"]

    def _records(self, state: "State", result: "Json") -> None:
        found, today = result["records"], state.today
        self.best, self.streak = records.best_times(found), records.streak(found, today)
        self.done = tuple([record["level"] for record in found if record["day"] == today])

    def view(self, state: "State") -> "View":
        row = self.waiting
        elements: View = {
            "play-note": state.note(),
            "waiting": {"hidden": not row},
            "today": {"text": words.date(state, state.today)},
            "streak": {
                "text": state.say(
                    "play.streak" if self.streak else "play.no_streak", count=self.streak
                )
            },
            "dailies": {"count": len(LEVELS)},
            "levels": {"count": len(LEVELS)},
            "variants": {"count": len(_POPULAR)},
        }
        for index, variant in enumerate(_POPULAR):
            elements[f"variants-{index}"] = {"text": words.variant_name(state, variant)}
        for size, tiers in TIERS.items():
            elements[f"tiers-{size}"] = {"count": len(tiers)}
            for index, blanks in enumerate(tiers):
                label = state.say("play.tier", size=size, blanks=blanks)
                elements[f"tiers-{size}-{index}"] = {"text": str(blanks), "aria-label": label}
        if row:
            elements["waiting-grid"] = thumbnail(row)
            elements["waiting-words"] = {
                "text": words.title(state, row) + " · " + words.progress(state, row)
            }
        for index, level in enumerate(LEVELS):
            name, is_done = state.say("level_" + level), level in self.done
            elements[f"dailies-{index}"] = {
                "aria-label": state.say(
                    "play.daily_done" if is_done else "play.daily_at", level=name
                ),
                "data-done": "" if is_done else None,
            }
            elements[f"dailies-{index}-name"] = elements[f"levels-{index}-name"] = {"text": name}
            best = self.best.get(level) if state.settings.clock else 0
            text = state.say("play.best", time=words.clock(best)) if best else ""
            elements[f"levels-{index}-best"] = {"text": text}
        return elements
