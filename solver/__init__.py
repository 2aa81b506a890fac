"""Jiugong, a Sudoku solver."""
