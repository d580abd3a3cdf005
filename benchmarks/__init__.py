"""Each module is a benchmark, and says at its top how to run it."""
