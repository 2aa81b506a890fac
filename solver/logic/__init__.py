"""Human techniques. Nothing here imports a search, so a hint can't peek at the answer."""
