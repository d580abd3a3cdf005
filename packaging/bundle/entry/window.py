import os
import sys

from lightsout_qt.app.launch import main

if sys.platform != "darwin":  # There PyInstaller's hook has set it.
    # Plugins that were built for another Qt would crash this one.
    os.environ.pop("QT_PLUGIN_PATH", None)

sys.exit(main())
