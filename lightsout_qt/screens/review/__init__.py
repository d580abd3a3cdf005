"""Review: where the presses of a finished game were wasted."""
