"""What every screen is built from: buttons, labels, lists, the theme and translation."""
