"""Hints, solving paths and ratings. They combine logic with the solution from a search."""
