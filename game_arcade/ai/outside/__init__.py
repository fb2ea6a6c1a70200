"""Agents that run in a process of their own: a user's file, and the base of outside engines."""
