import os
import sys

from gui.app import main

# PyInstaller points this at the bundle. A PDF viewer that Muster starts must not inherit that.
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")

sys.exit(main())
