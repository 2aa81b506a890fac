"""What the Make screen draws clues with, and what it tells the setter meanwhile."""
