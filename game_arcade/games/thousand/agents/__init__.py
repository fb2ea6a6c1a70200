"""Agents for Thousand: rules of thumb, simulation over the deals that fit, and a Q-network."""
