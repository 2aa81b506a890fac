"""The lines under the board that say how things stand."""

from ui.app.opening import pending_read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.game import Game
    from solver.rules.ruleset import Rules
    from ui.app.state import Json, State, View
    from ui.board.verdict import Verdict

    Line = tuple[str, str, str]  # a tone, a headline and a detail


def _is_busy(state: "State", verdict: "Verdict") -> bool:
    """Tell whether the user is waiting for a file to be read or for a search."""
    search = verdict.pending(state, "solve")
    return bool(pending_read(state)) or (search is not None and search.context[1][0] != "nothing")


def current_words(
    state: "State", game: "Game", verdict: "Verdict", origin: "Json"
) -> "Line | None":
    """Choose the news, the verdict or "Solving", in that order. None leaves it to the screen."""
    words = _news(state, origin) or verdict.words(state, game.puzzle, game.mode == "play")
    return words or (("", state.say("solving"), "") if _is_busy(state, verdict) else None)


def _news(state: "State", origin: "Json") -> "Line | None":
    """Word the reading that is under way or the notice, or return None if there is neither."""
    if pending_read(state):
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
    """Say which rule these digits break."""
    if rules.clues:
        from ui.board.clue_words import broken_words

        words = broken_words(rules, digits)
        if words:
            return words.text(state.language)
    return state.say("clashes_detail" if rules.has_usual_boxes else "clashes_regions")


def view(state: "State", game: "Game", verdict: "Verdict", words: "Line", panel: str) -> "View":
    """Describe the status line with these words, and the progress and the buttons beside it."""
    (tone, headline, detail), read, is_busy = words, pending_read(state), _is_busy(state, verdict)
    outcome = verdict.outcome if verdict.outcome and verdict.is_told and not read else {}
    key, count = "progress", verdict.progress(state, "solve").get("nodes", 0)
    if read:
        key, count = "read_so_far", state.reported.get(read.id, {}).get("count", 0)
    details = game.puzzle.details
    # On a phone, Make has no panel of rules from which a decoration could be changed.
    is_open = details.drawings or game.mode == "make"
    has_marks = details.graphics and is_open and not (is_busy or outcome)
    elements: View = {
        "status": {
            "data-status": outcome.get("status", ""),
            "data-engine": outcome.get("engine"),
            "data-tone": tone,
        },
        "status-title": {"text": headline},
        "status-detail": {"text": detail},
        "progress": {"hidden": not (is_busy and count), "text": state.say(key, count=count)},
        "cancel": {"hidden": not is_busy},
        "interpret": {"hidden": not (verdict.objection or has_marks)},
        "why": {"hidden": outcome.get("status") not in ("none", "multiple") or panel == "check"},
    }
    elements.update(verdict.offers(state, game.mode == "solve" and not all(game.puzzle.givens)))
    return elements


def unread_view(state: "State", unread: "tuple[str, ...]") -> "View":
    """Describe the reminder of what wasn't applied, which stands beside a verdict."""
    words = ""
    if unread:
        from solver.model.unread import quote_texts

        words = state.say("unread", texts=quote_texts(unread))
    return {"status-unread": {"hidden": not words, "text": words}}


def origin_view(state: "State", row: "Json", with_columns: bool) -> "View":
    """Describe where the puzzle came from: its row's other columns, and what was assumed."""
    columns = row.get("columns", {}).get(state.language, "") if with_columns else ""
    assumed = row.get("assumed", {}).get(state.language, "")
    return {
        "origin": {"hidden": not (columns or assumed or "choices" in row)},
        "origin-columns": {"hidden": not columns, "text": columns},
        "origin-assumed": {"hidden": not assumed, "text": assumed},
        "origin-choose": {"hidden": "choices" not in row},
    }
