"""Agents for Tetris: a linear judge of boards, and a beam search for versus play."""
