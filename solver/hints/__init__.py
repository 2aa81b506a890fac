"""Hints, solving paths and ratings: logic, set beside what a search knows."""
