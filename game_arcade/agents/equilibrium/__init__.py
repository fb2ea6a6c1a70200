"""Mixed strategies for any small zero-sum game of two players."""
