"""The course: its lessons, their positions, and the judging of a drill's answer."""
