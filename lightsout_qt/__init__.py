"""Lights Out. The public Python interface is `lightsout_qt.api`; all else is private."""

__version__ = "1.2.0"
