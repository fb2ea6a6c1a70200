"""What the agents and the coach say."""

from game_arcade.core.label import tr
from game_arcade.core.message import Phrase

NO_WAY_OUT = Phrase("tetris.how.no_way_out", "Every move ends the game")
BEAM_SEARCH = Phrase(
    "tetris.how.beam_search",
    "Plans {count} piece",
    "Plans {count} pieces",
)
BOARD_FEATURES = Phrase(
    "tetris.how.board_features", "Judges this piece alone, by the stack's shape"
)
DANGER_NETWORK = Phrase("tetris.how.danger_network", "Judges this piece alone, by the danger")
COLUMN_OFF = Phrase("tetris.how.column_off", "Misdrop: one column off")
WRONG_TURN = Phrase("tetris.how.wrong_turn", "Misdrop: turned the wrong way")
TOPS_OUT = Phrase("tetris.reason.tops_out", "leaves no room for the next piece")
LEAVES_HOLES = Phrase("tetris.reason.leaves_holes", "leaves a hole", "leaves {count} holes")
MISSES_CLEAR = Phrase(
    "tetris.reason.misses_clear", "misses a clear of a line", "misses a clear of {count} lines"
)
OUT_OF_REACH = Phrase("tetris.how.out_of_reach", "No perfect clear is left")
MISSES_FINISH = Phrase("tetris.reason.misses_finish", "misses the move that finishes")
MISSES_SPIN = Phrase(
    "tetris.reason.misses_spin",
    "misses a T-spin that clears a line",
    "misses a T-spin that clears {count} lines",
)
SPOILS_SLOT = Phrase(
    "tetris.reason.spoils_slot", "leaves no slot for a T-spin, where the better move has one"
)
BLOCKS_WELL = Phrase(
    "tetris.reason.blocks_well", "leaves no well for a quad, where the better move has one"
)
BREAKS_STREAK = Phrase("tetris.reason.breaks_streak", "ends your back-to-back streak")
BURIES_HOLES = Phrase(
    "tetris.reason.buries_holes",
    "puts another block on top of your holes",
    "puts {count} more blocks on top of your holes",
)
RAISES_STACK = Phrase(
    "tetris.reason.raises_stack", "makes the stack {own} rows high instead of {better}"
)
ROUGHENS = Phrase(
    "tetris.reason.roughens",
    "leaves a rougher surface: {own} steps up and down instead of {better}",
)
SPENDS_PIECE = Phrase(
    "tetris.reason.spends_piece",
    "spends the {piece} without a clear, where the better move keeps it",
)
KEEPS_HOLES = Phrase(
    "tetris.reason.keeps_holes",
    "keeps a hole that the better move gets rid of",
    "keeps {count} holes that the better move gets rid of",
)
CLEARS_SMALL = Phrase(
    "tetris.reason.clears_small",
    "spends a row on a small clear",
    "spends {count} rows on a small clear",
)
FEWER_READY = Phrase(
    "tetris.reason.fewer_ready",
    "leaves {count} row one block from full, instead of {better}",
    "leaves {count} rows one block from full, instead of {better}",
)
LANDS_HIGHER = Phrase(
    "tetris.reason.lands_higher", "builds on row {own}, and leaves the lower row {better} to fill"
)
HOLDS_OTHER = Phrase(
    "tetris.reason.holds_other",
    "leaves the {own} in hold, where the better move keeps the {better} there",
)
LOSES_GOAL = Phrase(
    "tetris.cost.loses_goal", "The goal was one piece away.", "The goal was {count} pieces away."
)
SENDS_LESS = Phrase(
    "tetris.cost.sends_less",
    "The garbage that your next pieces can send falls from {before} rows to {after}.",
)
HABITS = {
    phrase.id: habit
    for habit, phrases in {
        tr("Leaving holes"): (LEAVES_HOLES,),
        tr("Building on top of holes"): (BURIES_HOLES, KEEPS_HOLES),
        tr("Stacking too high"): (TOPS_OUT, RAISES_STACK),
        tr("Stacking unevenly"): (ROUGHENS, FEWER_READY, LANDS_HIGHER),
        tr("Passing up clears"): (MISSES_CLEAR, MISSES_FINISH, MISSES_SPIN),
        tr("Spoiling your big clears"): (
            SPOILS_SLOT,
            BLOCKS_WELL,
            BREAKS_STREAK,
            SPENDS_PIECE,
            HOLDS_OTHER,
            CLEARS_SMALL,
        ),
    }.items()
    for phrase in phrases
}
