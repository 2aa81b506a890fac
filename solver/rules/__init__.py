"""The rules of a puzzle: its clues, their kinds and their constraints.

The package also runs under MicroPython, except for the modules that `page.toml` excludes.
"""
