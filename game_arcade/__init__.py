"""Game Arcade: play the AI, watch it think, train your own.

What programs may rely on is the command line, the settings and the stored files, as the manual
describes them, and the names in `__all__` here. All modules inside this package are internal.
"""

__all__ = ["__version__"]

__version__ = "0.1.0"
