"""The NSIS installer and the portable .zip, built on Windows or under Wine."""
