window:
  width: 1400
  fps: 120
sound:
  enabled: false
  volume: 0.25
play:
  hint_agent: hard
tetris:
  das_ms: 90
  arr_ms: 0
