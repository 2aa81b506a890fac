"""The nouns: puzzles, positions, outcomes and links."""
