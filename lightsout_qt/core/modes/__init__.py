"""The ways to play. Each mode is a value that owns its slot, score, help rule and next link."""
