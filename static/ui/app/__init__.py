"""The page as a whole: its state, its routes, and what surrounds the screens."""
