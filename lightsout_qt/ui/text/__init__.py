"""The player's language, and sentences that several screens share."""
