"""Which of the places where a grid could lie is the one that was meant."""

from solver.formats.table.fit import is_dead_end
from solver.formats.table.window import Window

# One mistyped digit repeats in its row, its column and its box.
_ONE_SLIP = 3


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
    fitting = [w for w in ranked if strays[w] == least or best.repeats > _ONE_SLIP]
    fewest = min(window.repeats for window in fitting)
    sound = [window for window in fitting if window.repeats == fewest]
    if not fewest and len(fitting) > 1 and sound != [best]:
        sound = [window for window in sound if not is_dead_end(window.digits)]
    elif fewest and best.repeats - fewest <= 1:
        sound = []
    if not sound and best.repeats - fewest > 1:
        sound = [window for window in fitting if window.repeats == fewest]
    # The rules overrule the surroundings only when they speak clearly.
    likely = sound or ranked
    chosen, *others = sorted(
        (window for window in likely if ranks[window] == ranks[likely[0]]),
        key=lambda window: window.repeats,
    )
    if chosen is not best and _is_outlined(best, ranked) and best.repeats <= 1:
        return best, chosen
    rivals = (w for w in others if w.repeats == chosen.repeats and w.digits != chosen.digits)
    return chosen, next(rivals, None)


def _is_outlined(window: Window, windows: list[Window]) -> bool:
    return [other for other in windows if other.drawn == len(other.spots)] == [window]


def _count_anchors(window: Window, previous: Window | None, first_row: int) -> int:
    """The labels, titles, edges and other grids that the window touches or lines up with."""
    top, left = window.rows[0], window.columns[0]
    anchors = sum(spot in window.block.texts for spot in window.above() + window.beside())
    anchors += (top == first_row) + (left == 0) - (top < 0) - (left < 0)
    if previous:
        anchors += top in (previous.rows[0], previous.rows[-1] + 1)
        anchors += left in (previous.columns[0], previous.columns[-1] + 1)
    return anchors
