"""Lights Out. The public Python interface is `lightsout_qt.api`; all else is private."""

__version__ = "1.3.0"
