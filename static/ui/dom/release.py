"""The stamp that the build puts on all the Python of one release."""

with open("release.txt") as _file:
    STAMP = _file.read()
