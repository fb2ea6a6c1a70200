"""What deep Q-learning and PPO share, for any game that has a `Task`."""
