"""The protocols and plain values that every other package speaks in."""
