"""Lets `python -m lightsout_qt` open the game."""

import sys

from lightsout_qt.app.launch import main

sys.exit(main())
