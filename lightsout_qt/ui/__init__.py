"""Widgets and scene items. They draw the model and send it what the player wants."""
