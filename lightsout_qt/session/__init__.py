"""The running game: its clock, its saves, the record of help, and suggestions."""
