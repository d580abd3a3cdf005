"""Reads the options, wires the parts together, and reports what goes wrong."""
