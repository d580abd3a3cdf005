"""Solve's verdicts, for the tests that are not about their goal."""


def without_goal(headline):
    is_verdict = headline.startswith(("Solvable", "Unsolvable"))
    return headline.partition(" (")[0] if is_verdict else headline
