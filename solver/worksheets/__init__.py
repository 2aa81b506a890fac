"""Worksheets: their stored form, their puzzles and their versions."""
