language: pl
sound:
  music: 0.1
tetris:
  das_ms: 100
thousand:
  hand_order: falling
tictactoe:
  move_numbers: true
