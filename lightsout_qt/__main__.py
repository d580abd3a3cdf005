"""Lets `python -m lightsout_qt` open the game."""

import sys

from lightsout_qt.startup.launch import main

sys.exit(main())
