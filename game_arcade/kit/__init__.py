"""What every screen is built from: widgets, the canvas, sound, and a table's frame."""

import os

# pygame and SDL read these when they start.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
