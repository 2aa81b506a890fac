"""Readers. Each container gives rows of cells, and one finder takes the puzzles from them."""
