import sys

from lightsout_qt.startup.launch import main

sys.exit(main())
