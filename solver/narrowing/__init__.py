"""Compile a constraint into a *narrower*, which quickly prunes its cells' candidates.

The fast search and the hints share it. Here a cell's candidates are a mask with bit 0 for digit 1.
"""
