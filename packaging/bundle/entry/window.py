import sys

from lightsout_qt.launch import main

sys.exit(main())
