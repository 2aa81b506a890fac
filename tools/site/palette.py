"""The clues' colours as CSS classes, so that the page and the pictures share one palette."""

from solver.render.palette import PALETTE


def palette_css() -> bytes:
    """Return CSS with the classes `.fill-NAME` and `.stroke-NAME` for each colour.

    The dark theme applies only on screen, so a printed page always has the light colours.
    """
    light, dark = ["".join(f"--clue-{n}:{it[i]};" for n, it in PALETTE.items()) for i in (0, 1)]
    rules = [
        f":root{{{light}}}",
        f"@media screen{{:root[data-theme=dark]{{{dark}}}}}",
        ".fill-none{fill:none}",
    ]
    for paint in ("fill", "stroke"):
        rules += [f".{paint}-{name}{{{paint}:var(--clue-{name})}}" for name in PALETTE]
    return "\n".join(["", *rules, ""]).encode()
