"""tictactoe."""
