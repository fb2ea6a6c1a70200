"""Teaching the five-in-a-row engine's network, by the engine's games against itself."""
