"""Speed and memory, as ratios from one run. docs/reference/benchmarks.md gives the methods."""
