"""`python -m lightsout_qt.cli`."""

import sys

from lightsout_qt.cli import main

sys.exit(main())
