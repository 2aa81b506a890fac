"""Human techniques. Nothing here imports a search, so a hint can't peek at the answer.

A technique takes a `Board` and yields each `Step` that it finds, without changing the board. A slow
one also yields None wherever its caller may pause.
"""
