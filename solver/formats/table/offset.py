"""Which of the places where a grid could lie is the one that was meant."""

from solver.formats.table.window import Window


def choose_window(
    strays: dict[Window, int], previous: Window | None, first_row: int
) -> tuple[Window, Window | None]:
    """The likeliest window, and any that is as likely. Each leaves some stray digits out."""
    least = min(strays.values())
    # Leaving digits out must never be a way round a bad cell.
    texts = min(len(window.texts) for window, count in strays.items() if count == least)
    ranks = {
        window: (-count, window.drawn, _count_anchors(window, previous, first_row))
        for window, count in strays.items()
        if len(window.texts) <= texts
    }
    ranked = sorted(ranks, key=ranks.__getitem__, reverse=True)
    best = ranked[0]
    if best.is_framed:
        return best, None
    if all(window.repeats for window in ranked[1:]) and not best.repeats:
        return best, None
    # The rules overrule the surroundings only when they speak clearly: by one solution, or by
    # more repeats than the one that a mistyped digit makes in its box.
    likely = [window for window in ranked if window.is_proper]
    if not likely:
        likely = [window for window in ranked if strays[window] == least]
        fewest = min(window.repeats for window in likely)
        if best.repeats - fewest > 1:
            likely = [window for window in likely if window.repeats == fewest]
    chosen, *others = sorted(
        (window for window in likely if ranks[window] == ranks[likely[0]]),
        key=lambda window: window.repeats,
    )
    rivals = (w for w in others if w.repeats == chosen.repeats and w.digits != chosen.digits)
    return chosen, next(rivals, None)


def _count_anchors(window: Window, previous: Window | None, first_row: int) -> int:
    """The labels, titles, edges and other grids that the window touches or lines up with."""
    top, left = window.rows[0], window.columns[0]
    anchors = sum(spot in window.block.texts for spot in window.above() + window.beside())
    anchors += (top == first_row) + (left == 0) - (top < 0) - (left < 0)
    if previous:
        anchors += top in (previous.rows[0], previous.rows[-1] + 1)
        anchors += left in (previous.columns[0], previous.columns[-1] + 1)
    return anchors
