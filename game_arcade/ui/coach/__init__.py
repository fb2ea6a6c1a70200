"""Past games: replays and reviews, puzzles, statistics and scores."""
