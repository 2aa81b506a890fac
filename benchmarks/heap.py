"""the worker's memory over 5,000 solves, each a call of its own"""

from itertools import cycle, islice

from benchmarks.harness import open_worker
from benchmarks.heap_probe import heap_bytes, solve_as_job
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target

BATCH = 1000
BATCHES = 5
# No Python object is this small, so one kept for each solve would show.
TARGET_BYTES = 8


def run(sets: Sets) -> None:
    """Print the memory in use after each batch. A first batch warms the caches up."""
    # Tracing allocations is slow, so this keeps to the two easiest sets.
    easiest = [line for lines in islice(sets.values(), 2) for line in lines]
    jobs = enumerate(cycle(easiest))
    readings = []
    with open_worker() as worker:
        worker.call(solve_as_job, *next(jobs))
        worker.call(heap_bytes)
        for _ in range(BATCHES + 1):
            if set(worker.call_each(solve_as_job, list(islice(jobs, BATCH)))) != {"unique"}:
                raise AssertionError("The worker gave a wrong verdict")
            readings.append(worker.call(heap_bytes))

    rows = [
        [f"{batch * BATCH:,}", f"{memory / 1e6:.1f}", f"{kept / 1e3:.1f}"]
        for batch, (memory, kept) in enumerate(readings)
    ]
    print_table(["Solves", "WebAssembly memory, MB", "Kept by Python, KB"], rows)
    (first_memory, first_kept), (memory, kept) = readings[0], readings[-1]
    growth = (kept - first_kept) / (BATCHES * BATCH)
    print_target(f"Memory: {memory / first_memory:.2f}× the first", "1×", memory == first_memory)
    print_target(
        f"Kept: {growth:.1f} bytes a solve", f"under {TARGET_BYTES}", growth < TARGET_BYTES
    )
