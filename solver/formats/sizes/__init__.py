"""Puzzles of every size but 9×9. What these modules decline is left to the classic readers."""
