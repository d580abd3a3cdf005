"""The game in play and the policy around it. QtCore only, so it runs without a window."""
