"""Seeded fault injection: `python -m build_scripts.faults`."""
