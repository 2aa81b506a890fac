"""Techniques that work from the constraints of any kind of clue."""
