"""The programs that `benchmarks.speed` starts, each in a process of its own."""
