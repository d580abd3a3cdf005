"""The method that a person can use: chasing, the coach, the lessons and the review."""
