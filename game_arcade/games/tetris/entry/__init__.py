"""Tetris: its modes, agents, methods and help."""

from game_arcade.catalog.entries import GameEntry, Mode, Show
from game_arcade.catalog.outside import EngineProtocol
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.tetris.entry import phrases as phrases
from game_arcade.games.tetris.entry.agents import AGENTS, METHODS
from game_arcade.games.tetris.entry.controls import KEYS, SETTING_ROWS, Handling
from game_arcade.games.tetris.entry.params import BotPlay, HouseRules, PacedFile
from game_arcade.games.tetris.rules import make

# An agent's piece is not pulled by gravity, so where one plays, gravity stays at its gentlest.
_GENTLE = {"last_level": 1}
# A watched game has to end some time, since all of it is saved, and replayed on opening.
_WATCHED_MODERN = {**_GENTLE, "max_pieces": 2000}
_WATCHED_CLASSIC = {"max_pieces": 10_000}


def _solo(name: str, summary: str, *, timed: bool = False, options: dict[str, int]) -> Mode:
    return Mode(
        name,
        name.title(),
        summary,
        "modern",
        (PERSON,),
        agent_role="Advice from",
        options=options,
        measure="time" if timed else "points",
    )


def _watch(name: str, variant: str, summary: str, rules: str) -> Mode:
    modern = rules == "modern"
    return Mode(
        name,
        "Watch",
        summary,
        rules,
        (agent("best"),),
        agent_role="Watching",
        options=_WATCHED_MODERN if modern else _WATCHED_CLASSIC,
        variant=variant,
        beside="" if modern else "watch",
        measure="points" if modern else "lines",
    )


_MODES = (
    _solo(
        "marathon",
        "Clear 200 lines, faster every ten. Play for points.",
        options={"max_lines": 200},
    ),
    _solo(
        "sprint",
        "Clear 40 lines as fast as you can.",
        timed=True,
        options={"max_lines": 40, **_GENTLE},
    ),
    _solo(
        "ultra", "Score as much as you can in two minutes.", options={"max_seconds": 120, **_GENTLE}
    ),
    Mode(
        "versus",
        "Versus",
        "You and the AI get the same pieces. Big clears send garbage; the first to top out loses.",
        "modern",
        (PERSON, agent("easy")),
        boards=2,
        measure="result",
        options=_GENTLE,
    ),
    Mode(
        "together",
        "Together",
        "You and the AI place pieces in turn on one board, for 100 lines.",
        "modern",
        (PERSON, agent("best")),
        agent_role="With",
        options={"max_lines": 100, **_GENTLE},
        variant="Take turns",
    ),
    Mode(
        "guided",
        "Together",
        "A marathon in which the AI's suggestion is a second ghost.",
        "modern",
        (PERSON,),
        agent_role="With",
        options={"max_lines": 200},
        variant="Suggestions",
        beside="together",
        guided=True,
    ),
    _watch("watch", "Modern", "The AI plays and shows its values. Take over at will.", "modern"),
    _watch("watch-classic", "Classic", "Random pieces, no preview, dropped straight.", "classic"),
    _watch("watch-10x10", "10×10", "The classic rules on a board half as high.", "classic-10x10"),
    Mode(
        "watch-versus",
        "Watch",
        "Two AIs fight a versus match.",
        "modern",
        (agent("best"), agent("hard")),
        boards=2,
        agent_role="Watching",
        options=_WATCHED_MODERN,
        variant="AI v AI",
        beside="watch",
        measure="result",
    ),
)

ENTRY = GameEntry(
    name="tetris",
    title="Tetris",
    tagline="Marathon, sprint, versus",
    help=(
        "Move and turn the falling piece to fill rows; a full row clears. The game ends when the "
        "stack reaches the top. Hold keeps a piece for later, once per turn.",
        "Four lines at once are a quad. Turning a T into a tight slot is a T-spin. Both score well "
        "and send garbage, and more so back to back or in a combo of clears.",
        "The AI's values score how promising each placement leaves the stack. Only the differences "
        "between them matter.",
    ),
    factory=make,
    rules=("modern", "classic", "classic-10x10"),
    rules_title=lambda rules: rules.replace("-10x10", ", 10×10").capitalize(),
    house_rules=HouseRules,
    eval_options={"modern": {"max_pieces": 10_000}, "classic": {"max_pieces": 10_000}},
    measure="lines",
    shares={},
    counts=("capped",),
    agents=AGENTS,
    methods=METHODS,
    modes=_MODES,
    show=Show(
        "It searches six pieces ahead. The ghosts are its three best placements and values.",
        4,
    ),
    keys=KEYS,
    settings=Handling,
    setting_rows=SETTING_ROWS,
    versus_boards=True,
    contest="versus",
    file_params=PacedFile,
    protocol=EngineProtocol("tbp", "the Tetris Bot Protocol", BotPlay, ("modern",)),
    starter="""
        # Stay low, and leave no gap under the piece. The last row of the board is the floor.
        cells, rows = move["cells"], position["board"][::-1]
        filled = [[x, y] for y, row in enumerate(rows) for x in range(10) if row[x] == "#"]
        gaps = sum(y > 0 and [x, y - 1] not in cells + filled for x, y in cells)
        return -sum(y for _, y in cells) - 8 * gaps
    """,
)
