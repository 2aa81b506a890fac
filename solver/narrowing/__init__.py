"""Compiles a constraint into something that narrows its cells' candidates quickly.

The fast search and the hints share it. Here a cell's candidates are a mask with bit 0 for digit 1.
"""
