"""The widget kit. It knows nothing of games."""
