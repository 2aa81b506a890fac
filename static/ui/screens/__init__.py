"""The screens. Each has its own state, its template and its meaning for the keys."""
