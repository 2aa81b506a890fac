import io

import pytest

import solver
from solver.cli.pipes import read_pipe
from solver.formats import read_stream
from tests.engine.grids import EASY

SOLUTION = str(solver.solve(EASY[1]).solutions[0])


@pytest.mark.parametrize("extra", [EASY[1], SOLUTION, EASY[2][:80], "", "# More", "." * 81])
@pytest.mark.parametrize("before", [0, 2])
def test_a_pipe_reads_as_a_file_does(before, extra):
    data = "\n".join([*EASY[:before], extra, *EASY[3:6]]).encode()
    assert list(read_pipe(io.BytesIO(data), "a")) == list(read_stream(io.BytesIO(data), "a"))
