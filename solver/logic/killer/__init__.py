"""Techniques that use the totals of cages."""
