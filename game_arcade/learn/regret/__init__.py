"""Regret minimisation, for any small zero-sum game of two players."""
