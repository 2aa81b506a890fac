"""The colours of clues by name, each as (light, dark). Also runs under MicroPython.

Whatever may lie under a digit is pale on light paper and deep on dark paper.
"""

PALETTE = {
    "paper": ("#ffffff", "#1f232b"),
    "ink": ("#000000", "#eceef2"),
    "pencil": ("#858585", "#8b93a1"),
    # Dots keep their names in the dark.
    "white": ("#ffffff", "#f4f4f4"),
    "black": ("#000000", "#000000"),
    "grey": ("#c8c8c8", "#505764"),
    "green": ("#74d684", "#27713c"),
    "purple": ("#e6b3f2", "#6f4288"),
    "violet": ("#bdb0f7", "#5c52a8"),
    "blue": ("#8cc4f5", "#2e629c"),
    "teal": ("#72cfc6", "#1c6e6b"),
    "yellow": ("#e8c84e", "#75621a"),
    "orange": ("#f9b672", "#8c5320"),
    "red": ("#f79c9c", "#9c4046"),
    "brown": ("#c9a684", "#826244"),
}
