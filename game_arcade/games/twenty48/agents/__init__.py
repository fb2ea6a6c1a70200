"""Agents for 2048: an n-tuple network on a bitboard, with expectimax on top."""
