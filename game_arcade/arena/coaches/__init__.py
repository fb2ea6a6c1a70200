"""What grading a move needs to know about each game."""
