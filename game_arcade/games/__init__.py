"""One folder for each game. `docs/extending.md` says what a folder holds."""
