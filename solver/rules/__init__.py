"""The rules of a puzzle: its clues, their kinds and their constraints.

The whole package also runs under MicroPython.
"""
