"""The .deb, the .rpm and the portable .tar.gz."""
