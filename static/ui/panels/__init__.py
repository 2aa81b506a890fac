"""The panels, which take the keypad's place beside the board."""
