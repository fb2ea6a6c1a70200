"""What the agents and the coach say."""

from game_arcade.core.message import Phrase

NO_WAY_OUT = Phrase("tetris.how.no_way_out", "Every move tops out")
BEAM_SEARCH = Phrase(
    "tetris.how.beam_search",
    "Beam search · {count} piece deep",
    "Beam search · {count} pieces deep",
)
BOARD_FEATURES = Phrase("tetris.how.board_features", "Board features · this piece only")
DANGER_NETWORK = Phrase("tetris.how.danger_network", "Danger network · this piece only")
COLUMN_OFF = Phrase("tetris.how.column_off", "Misdrop: one column off")
WRONG_TURN = Phrase("tetris.how.wrong_turn", "Misdrop: turned the wrong way")
TOPS_OUT = Phrase("tetris.reason.tops_out", "tops out")
LEAVES_HOLES = Phrase("tetris.reason.leaves_holes", "leaves a hole", "leaves {count} holes")
MISSES_CLEAR = Phrase(
    "tetris.reason.misses_clear", "misses a clear of a line", "misses a clear of {count} lines"
)
