"""Tetris: its modes, agents, methods and help."""

from game_arcade.catalog.entries import GameEntry, Show
from game_arcade.catalog.outside import EngineProtocol
from game_arcade.core.label import caption_of, tr, trc
from game_arcade.games.tetris.entry import phrases as phrases
from game_arcade.games.tetris.entry.agents import AGENTS, METHODS
from game_arcade.games.tetris.entry.climbing import CLIMBING
from game_arcade.games.tetris.entry.controls import KEYS, Handling
from game_arcade.games.tetris.entry.course import COURSE
from game_arcade.games.tetris.entry.modes import MODES, options_by_settings
from game_arcade.games.tetris.entry.params import BotPlay, HouseRules, PacedFile
from game_arcade.games.tetris.rules import make

ENTRY = GameEntry(
    name="tetris",
    title=tr("Tetris"),
    tagline=tr("Clear lines alone, or fight the AI"),
    help=(
        tr(
            "Move and turn the falling piece to fill rows; a full row clears. The game ends when "
            "the stack reaches the top. Hold keeps a piece for later, once per turn."
        ),
        tr(
            "Four lines at once are a quad. Turning a T into a tight slot is a T-spin. Both score "
            "well and send garbage, and more so back to back or in a combo of clears."
        ),
        tr(
            "The AI ranks the placements by how promising each leaves the stack, and says what "
            "each leads to within the pieces that it can see."
        ),
    ),
    factory=make,
    rules=("modern", "classic", "classic-10x10"),
    rules_title=lambda rules: caption_of(rules.replace("-10x10", ", 10×10")),
    house_rules=HouseRules,
    eval_options={"modern": {"max_pieces": 10_000}, "classic": {"max_pieces": 10_000}},
    measure=trc("what is measured", "lines"),
    shares={},
    counts=("capped",),
    agents=AGENTS,
    methods=METHODS,
    modes=MODES,
    show=Show(
        tr("Big clears send garbage to the other side. The outlines are the moves considered."),
        4,
        agents=("best", "medium"),
        options={"max_pieces": 150},
        mode="watch-versus",
        lead_in=12,
    ),
    keys=KEYS,
    settings=Handling,
    options_by_settings=options_by_settings,
    specialist=lambda game: "digger" if game.goal in ("lines", "dig", "perfect") else "best",
    counted={"puzzles": tr("Puzzles solved")},
    habits=phrases.HABITS,
    climbing=CLIMBING,
    course=COURSE,
    versus_boards=True,
    contest="versus",
    file_params=PacedFile,
    protocol=EngineProtocol("tbp", tr("the Tetris Bot Protocol"), BotPlay, ("modern",)),
    starter="""
        # Stay low, and leave no gap under the piece. The last row of the board is the floor.
        cells, rows = move["cells"], position["board"][::-1]
        filled = [[x, y] for y, row in enumerate(rows) for x in range(10) if row[x] == "#"]
        gaps = sum(y > 0 and [x, y - 1] not in cells + filled for x, y in cells)
        return -sum(y for _, y in cells) - 8 * gaps
    """,
)
