"""Choosing moves. Never imported by the window's process."""
