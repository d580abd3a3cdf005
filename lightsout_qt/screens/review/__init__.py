"""Review: where the presses of a won game were wasted."""
