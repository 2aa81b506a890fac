"""Filters: what the fast search makes of the constraints that exact cover can't state.

In this package a cell's candidates are a mask as in its field, with bit 0 for the digit 1.
"""
