"""One file per learning algorithm, and the run loop that they share."""
