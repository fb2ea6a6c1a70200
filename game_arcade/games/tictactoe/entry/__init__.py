"""Tic-tac-toe: its modes, agents, methods and help."""

from game_arcade.catalog.entries import (
    RANDOM,
    BundledAgent,
    GameEntry,
    Mode,
    Show,
)
from game_arcade.catalog.outside import EngineProtocol
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr, trc
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.tictactoe.entry import phrases as phrases
from game_arcade.games.tictactoe.entry.boards import BoardsUpTo, Except, FiveInARow
from game_arcade.games.tictactoe.entry.climbing import CLIMBING
from game_arcade.games.tictactoe.entry.course import COURSE
from game_arcade.games.tictactoe.entry.kinds import (
    ALPHAZERO,
    CASUAL,
    FIVE,
    QTABLE,
    SOLVER,
    STRONGEST,
    THREATS,
    UCT,
)
from game_arcade.games.tictactoe.entry.methods import METHODS
from game_arcade.games.tictactoe.entry.params import (
    MOST_CELLS_TO_SOLVE,
    GomocupPlay,
    HouseRules,
)
from game_arcade.games.tictactoe.entry.settings import SETTING_ROWS, Settings
from game_arcade.games.tictactoe.rules import Size, TicTacToe, parse_moves
from game_arcade.games.tictactoe.rules.swap2 import make_game

_FOR_THE_ENGINE = FiveInARow(MOST_CELLS_TO_SOLVE + 1)


def _effort(settings: Settings, rules: str) -> float:
    return settings.effort if rules in _FOR_THE_ENGINE else 1.0


def _opening(game: TicTacToe, text: str) -> list[int]:
    if game.turn(game.after_moves(cells := parse_moves(game.size, text))) is None:
        raise ArcadeError(tr("the game is over after these moves"))
    return game.with_choices(cells)


def _rules_title(rules: str) -> str:
    size = Size.parse(rules)
    return tr(
        "{width}×{height}, {line} in a row", width=size.width, height=size.height, line=size.line
    )


_AGENTS = (
    BundledAgent(
        "easy",
        tr("Easy"),
        tr("Busy with its own lines, and often overlooks yours"),
        CASUAL,
        params={"carelessness": 0.4},
    ),
    BundledAgent(
        "medium", tr("Medium"), tr("Blocks a line, but does not see a fork coming"), CASUAL
    ),
    BundledAgent(
        "hard",
        tr("Hard"),
        tr("Sees forks, and looks a few moves ahead"),
        THREATS,
        params={"simulations": 60},
    ),
    BundledAgent(
        "best",
        tr("Champion"),
        tr("Perfect up to 4×4, and taught itself five in a row"),
        STRONGEST,
        rules=Except(_FOR_THE_ENGINE),
    ),
    BundledAgent(
        "best",
        tr("Champion"),
        tr("Looks far ahead, with an eye that it trained itself"),
        FIVE,
        "nnue",
        rules=_FOR_THE_ENGINE,
    ),
    BundledAgent(
        "threats", tr("Threats"), tr("Counts open lines, and works out every fork"), THREATS
    ),
    BundledAgent(
        "qtable",
        tr("Q-table"),
        tr("Learned by trial and error, and never loses"),
        QTABLE,
        "qtable",
        rules=("3x3k3",),
    ),
    BundledAgent(
        "alphazero",
        "AlphaZero",
        tr("Taught itself where to look, and then searches there"),
        ALPHAZERO,
        "alphazero",
        rules=("9x9k5",),
    ),
    BundledAgent(
        "mcts",
        "MCTS",
        tr("Knows only the rules, and plays out 10,000 random games"),
        UCT,
    ),
    BundledAgent(
        "solver",
        tr("Solver"),
        tr("Knows the result of every move"),
        SOLVER,
        rules=BoardsUpTo(MOST_CELLS_TO_SOLVE),
    ),
    RANDOM,
)

_AS_X, _AS_O = (PERSON, agent("medium")), (agent("medium"), PERSON)
_VERSUS = tr("Play against the AI, as X or as O. X moves first.")
_TOGETHER = tr("One AI advises you against another.")
_MODES = (
    Mode("versus", tr("Versus"), _VERSUS, None, _AS_X, variant=tr("As X"), measure="result"),
    Mode(
        "versus-o",
        tr("Versus"),
        _VERSUS,
        None,
        _AS_O,
        beside="versus",
        variant=tr("As O"),
        measure="result",
    ),
    Mode(
        "two-players",
        tr("Two players"),
        tr("Two people at one keyboard."),
        None,
        (PERSON, PERSON),
        agent_role=tr("Hints from"),
        measure="result",
    ),
    Mode(
        "together",
        tr("Together"),
        _TOGETHER,
        None,
        _AS_X,
        variant=tr("As X"),
        measure="result",
        guided=True,
    ),
    Mode(
        "together-o",
        tr("Together"),
        _TOGETHER,
        None,
        _AS_O,
        beside="together",
        variant=tr("As O"),
        measure="result",
        guided=True,
    ),
    Mode(
        "watch",
        tr("Watch"),
        tr("Any two AIs play each other and show what they think."),
        None,
        (agent("best"), agent("medium")),
        agent_role=tr("Watching"),
        measure="result",
    ),
)

ENTRY = GameEntry(
    name="tictactoe",
    title=tr("Tic-tac-toe"),
    tagline=tr("From 3×3 up to five in a row (gomoku)"),
    help=(
        tr(
            "X and O take turns to mark a free cell. The first with enough marks in a row, across, "
            "down or diagonally, wins. A fork threatens two lines at once, and cannot be stopped."
        ),
        tr(
            "Click a cell, or move with the arrow keys and press Enter. On 3×3 the keypad is the "
            "board, and the digit keys work too. B changes the board."
        ),
        tr(
            "The AI's value for a cell says how well it expects the game to end after moving "
            "there. A searcher also shows its visits to each move, and its prior: how much it "
            "liked the move at first sight. On 3×3 a learner's value stands above the exact "
            "result."
        ),
    ),
    factory=make_game,
    settings=Settings,
    setting_rows=SETTING_ROWS,
    effort=_effort,
    rules=("3x3k3", "4x4k4", "5x5k4", "9x9k5", "15x15k5"),
    open_rules=True,
    rules_title=_rules_title,
    measure=trc("what is measured", "result"),
    shares={},
    agents=_AGENTS,
    methods=METHODS,
    modes=_MODES,
    show=Show(
        tr("Five in a row. The small numbered stones are the moves that the side to play expects."),
        2,
        "15x15k5",
        ("best", "hard"),
        {"start": "." * 97 + "O" + "." * 13 + "OXX" + "." * 111},
    ),
    course=COURSE,
    editable=True,
    habits=phrases.HABITS,
    climbing=CLIMBING,
    house_rules=HouseRules,
    keys={"earlier_move": "comma pageup", "later_move": "period pagedown"}
    | {f"cell_{digit}": f"{digit} kp_{digit}" for digit in range(1, 10)},
    contest="versus",
    protocol=EngineProtocol("gomocup", tr("the Gomocup protocol"), GomocupPlay, FiveInARow()),
    opening=_opening,
    forfeit_mean=lambda game, state, side, loser: float(side != loser),
    starter="""
        # Cells near the middle lie on the most lines.
        rows, (row, column) = position["board"], move
        return -abs(row - (len(rows) - 1) / 2) - abs(column - (len(rows[0]) - 1) / 2)
    """,
)
