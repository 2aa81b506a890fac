"""The jobs "offers" and "generate". docs/contributing/architecture.md has more."""

from solver.generator.generate import make
from solver.generator.offers import OFFERS, TECHNIQUES
from solver.generator.recipe import recipe_of
from solver.jobs.job import Job, Json
from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.work import reporting


def offers(_: Json) -> Job:
    """List the levels on offer for each size and variant, and the techniques to practise."""
    yield {}
    return {
        "levels": {f"{size} {variant}": list(levels) for (size, variant), levels in OFFERS.items()},
        "techniques": [
            {"id": technique, "title": Message(f"technique.{technique}").translations()}
            for technique in TECHNIQUES
        ],
    }


def generate(args: Json) -> Job:
    """Generate the first puzzle of a seed, reporting {"tries"} on the way."""
    progress = {"tries": 0}
    work = make(recipe_of(args), args["seed"], on_try=lambda tries: progress.update(tries=tries))
    made = yield from reporting(work, progress.copy)
    fragment = write_fragment(Position(made.puzzle))
    return {"position": fragment, "level": made.level, "rating": made.rating}
