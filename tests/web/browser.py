"""Which browser the page is tested in."""

import os
import shutil

BROWSER = os.environ.get("GAME_ARCADE_BROWSER") or shutil.which("chromium")
NO_BROWSER = (
    "No browser was found, so the lobby's page is not tested. Install Chromium, or name another "
    "build of it in GAME_ARCADE_BROWSER."
)
