"""Long work in short slices, for the page's worker. `runner` describes the protocol."""

from solver.jobs.runner import Attachment, Runner

__all__ = ["Attachment", "Runner"]
