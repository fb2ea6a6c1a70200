"""Agents for tic-tac-toe: a table, a solver, two tree searches, a network and casual play."""
