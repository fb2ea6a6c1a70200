look:
  theme: light
keys:
  game_undo: j
play:
  search: quick
