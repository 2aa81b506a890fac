"""Speed and memory, as ratios from one run. docs/benchmarks.md gives the methods."""
