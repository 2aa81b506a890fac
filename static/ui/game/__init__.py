"""What a player does to a game, and what finished games add up to."""
