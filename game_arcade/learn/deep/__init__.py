"""Methods that train a neural network, for any game that has a `Task`."""
