"""The lines under the board that say how things stand."""

from ui.app.opening import reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.ruleset import Rules
    from ui.app.state import Json, State, View


def news(state: "State", origin: "Json") -> "tuple[str, str, str] | None":
    """A tone, a headline and a detail for what has just happened, if anything has."""
    if reading(state):
        return "", state.say("reading"), "" if state.engine == "ready" else state.say("waiting")
    if not state.notice or state.dialog:
        return None
    tone, words = state.notice
    if tone == "bad":
        headline = state.say("bad_row" if words == origin.get("words") else "not_done")
        return tone, headline, words[state.language]
    headline, _, detail = words[state.language].partition("\n")
    return tone, headline, detail


def clash_words(state: "State", rules: "Rules", digits: bytes) -> str:
    """Which rule these digits break."""
    if rules.clues:
        from ui.board.clue_words import breaking

        words = breaking(rules, digits)
        if words:
            return words.text(state.language)
    return state.say("clashes_detail" if rules.has_usual_boxes else "clashes_regions")


def unread_view(state: "State", unread: "tuple[str, ...]") -> "View":
    """The reminder of what wasn't applied, beside whatever is said of the solution."""
    words = ""
    if unread:
        from solver.model.unread import quote

        words = state.say("unread", texts=quote(unread))
    return {"status-unread": {"hidden": not words, "text": words}}


def origin_view(state: "State", row: "Json", with_columns: bool) -> "View":
    """Where the puzzle came from: its row's other columns, and what was assumed."""
    columns = row.get("columns", {}).get(state.language, "") if with_columns else ""
    assumed = row.get("assumed", {}).get(state.language, "")
    return {
        "origin": {"hidden": not (columns or assumed or "choices" in row)},
        "origin-columns": {"hidden": not columns, "text": columns},
        "origin-assumed": {"hidden": not assumed, "text": assumed},
        "origin-choose": {"hidden": "choices" not in row},
    }
