"""The training lab: running, comparing, looking after agents, and the league."""
