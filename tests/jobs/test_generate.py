import solver
from solver.jobs import Runner
from solver.jobs.runner import JOBS
from solver.model.link import read_fragment
from tests.jobs.client import finish

REQUEST = {
    "size": 9,
    "variant": "jigsaw",
    "level": "medium",
    "symmetry": "mirror",
    "seed": 3,
    "technique": "",
}


def run(job, args):
    return finish(Runner().call, job=job, args=args)


def test_offers():
    offers = run("offers", {})["result"]
    assert offers["levels"]["4 classic"] == ["easy"]
    assert "6 windoku" not in offers["levels"]
    assert {each["id"]: each["title"]["en"] for each in offers["techniques"]}["x_wing"] == "X-Wing"


def test_the_page_gets_the_librarys_puzzle():
    result = run("generate", REQUEST)["result"]
    made = solver.generate(variant="jigsaw", level="medium", symmetry="mirror", seed=3)
    assert read_fragment(result["position"]).puzzle == made.puzzle
    assert (result["level"], result["rating"]) == ("medium", None)


def test_a_technique_overrides_the_rest_of_the_form():
    result = run("generate", REQUEST | {"technique": "xy_wing"})["result"]
    assert (result["level"], result["rating"]) == ("hard", 4.2)


def test_progress_counts_the_tries():
    tries = [each["tries"] for each in JOBS["generate"](REQUEST | {"technique": "pointing"})]
    assert tries == sorted(tries)
    assert tries[0] == 1 < tries[-1]


def test_a_refusal():
    assert "Levels on offer: easy." in run("generate", REQUEST | {"size": 4})["error"]["en"]
