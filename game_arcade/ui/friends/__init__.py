"""Playing with friends: the window as the host of the lobby."""
