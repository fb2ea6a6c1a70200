"""The window: scene stack, widget kit, scenes and board views. The only importer of pygame."""

import os

# pygame and SDL read these when they start.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
