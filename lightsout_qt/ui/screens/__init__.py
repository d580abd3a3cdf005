"""The screens that take turns to fill the window."""
