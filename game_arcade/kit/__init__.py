"""What every screen is built from: widgets, the canvas, sound, and a table's frame."""

import os

# pygame and SDL read these when they start.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
