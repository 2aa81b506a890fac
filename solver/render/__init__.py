"""Drawings of a puzzle, for the page, for SVG files and for printing."""
