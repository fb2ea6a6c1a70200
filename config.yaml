# The shipped defaults. To change one, put just that key, under its section, in your own
# config.yaml; docs/files.md says where it goes.

language: auto      # the system's; or en, pl or ru

window:
  width: 1280       # at start, in pixels; at least 960
  height: 800       # at least 600
  fps: 60           # frames a second, 30 to 360
  full_screen: false

look:
  theme: dark       # or light
  colour_blind: false
  four_colour_cards: false
  reduced_motion: false
  familiar_piece_colours: false  # true gives Tetris the colours that other block games have

sound:
  enabled: true     # false never opens the audio device; the M key mutes
  volume: 0.6       # of the games' sounds, 0 to 1
  music: 0.3        # its own volume, 0 to 1

play:
  animation_ms: 100 # how long a slide takes, up to 1000; 0 turns motion off
  hint_agent: best  # whose values the hint and the overlay show on your turn
  search: normal    # quick or deep makes the agent "best" do a quarter or four times the work

tetris:
  das_ms: 150       # how long left or right is held before it repeats, up to 1000
  arr_ms: 33        # the time between repeats, up to 500; 0 goes straight to the wall
  soft_drop_factor: 20  # times the gravity, up to 1000; 0 goes straight down
  soft_drop_carries: false  # true keeps a held soft drop going for the next piece
  drop_guard_ms: 150    # a hard drop waits this long after a piece locks by itself, up to 1000
  resume_countdown: true
  stick_drops: true     # up on a gamepad's stick is a hard drop
  start_level: 1        # of a marathon, 1 to 20
  wins_needed: 1        # versus is played to so many wins, up to 99

thousand:
  hand_order: rising     # rising, falling, or "by marriage", which puts hearts first
  always_declare: false  # lead a marriage's king or queen, and it is declared without a question
  play_forced: true      # the last card, a forced pass and a sole contract play themselves

tictactoe:
  thinking_seconds: 0.5  # about how long "best" thinks in five in a row, 0.05 to 60
  clock_minutes: 0       # each player's time for a game, up to 600; 0 plays without a clock
  increment_seconds: 0   # added after each move, up to 600
  move_numbers: false    # true numbers the stones, on boards of 9x9 and larger

training:
  minutes: 2        # the length of a run when none is given

demo:
  idle_seconds: 180      # on the home screen before the demo starts; 0 never, up to 86400
  seconds_a_game: 30     # roughly, since each game is shown to its end; 5 to 3600

# Keys go under "keys", each action with the names of its keys. The settings screen writes them:
# keys:
#   tetris_hard_drop: space kp_8
