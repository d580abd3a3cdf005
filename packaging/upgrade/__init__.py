"""Upgrading from the last release, with a settings file that it wrote."""
