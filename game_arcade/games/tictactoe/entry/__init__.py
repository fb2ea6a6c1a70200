"""Tic-tac-toe: its modes, agents, methods and help."""

from collections.abc import Container
from dataclasses import dataclass

from game_arcade.catalog.entries import (
    RANDOM,
    BundledAgent,
    GameEntry,
    Method,
    Mode,
    Preset,
    Show,
)
from game_arcade.catalog.outside import EngineProtocol
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.errors import ArcadeError
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.tictactoe.entry import phrases as phrases
from game_arcade.games.tictactoe.entry.climbing import CLIMBING
from game_arcade.games.tictactoe.entry.deep import deep
from game_arcade.games.tictactoe.entry.params import (
    MOST_CELLS_IN_A_TABLE,
    MOST_CELLS_TO_SOLVE,
    AlphaZeroPlay,
    AlphaZeroTraining,
    CasualPlay,
    FivePlay,
    GomocupPlay,
    HouseRules,
    NnueTraining,
    QLearningTraining,
    ThreatPlay,
    UctPlay,
)
from game_arcade.games.tictactoe.entry.settings import SETTING_ROWS, Settings
from game_arcade.games.tictactoe.rules import SIDES, Size, TicTacToe, parse_moves
from game_arcade.games.tictactoe.rules.swap2 import make_game


@dataclass(frozen=True)
class _BoardsUpTo:
    cells: int

    def __contains__(self, rules: object) -> bool:
        return Size.parse(str(rules)).cells <= self.cells

    def __str__(self) -> str:
        return f"boards of up to {self.cells} cells"


@dataclass(frozen=True)
class _FiveInARow:
    least_cells: int = 0

    def __contains__(self, rules: object) -> bool:
        size = Size.parse(str(rules))
        return size.line == 5 and size.cells >= self.least_cells

    def __str__(self) -> str:
        return "five in a row, such as 15x15k5"


@dataclass(frozen=True)
class _Except:
    others: Container[str]

    def __contains__(self, rules: object) -> bool:
        return rules not in self.others


_FOR_THE_ENGINE = _FiveInARow(MOST_CELLS_TO_SOLVE + 1)


def _effort(settings: Settings, rules: str) -> float:
    return settings.effort if rules in _FOR_THE_ENGINE else 1.0


def _opening(game: TicTacToe, text: str) -> list[int]:
    if game.turn(game.after_moves(cells := parse_moves(game.size, text))) is None:
        raise ArcadeError("the game is over after these moves")
    return game.with_choices(cells)


def _rules_title(rules: str) -> str:
    size = Size.parse(rules)
    return f"{size.width}×{size.height}, {size.line} in a row"


CASUAL = AgentKind("casual", CasualPlay)
THREATS = AgentKind("threats", ThreatPlay, effort="simulations")
STRONGEST = AgentKind("solver or threats", ThreatPlay, effort="simulations")
FIVE = AgentKind("nnue", FivePlay, effort="nodes")
QTABLE = AgentKind("qtable", Params)
ALPHAZERO = AgentKind("alphazero", AlphaZeroPlay, effort="simulations")
UCT = AgentKind("uct", UctPlay, effort="simulations")
SOLVER = AgentKind("solver", Params)
_OUTCOMES = {"won": "Won", "drawn": "Drawn", "lost": "Lost"}

_AGENTS = (
    BundledAgent(
        "easy",
        "Easy",
        "Busy with its own lines, and often overlooks yours",
        CASUAL,
        params={"carelessness": 0.4},
    ),
    BundledAgent("medium", "Medium", "Blocks a line, but does not see a fork coming", CASUAL),
    BundledAgent(
        "hard",
        "Hard",
        "Sees forks, and looks a few moves ahead",
        THREATS,
        params={"simulations": 60},
    ),
    BundledAgent(
        "best",
        "Champion",
        "Perfect up to 4×4, and taught itself five in a row",
        STRONGEST,
        rules=_Except(_FOR_THE_ENGINE),
    ),
    BundledAgent(
        "best",
        "Champion",
        "Looks far ahead, with an eye that it trained itself",
        FIVE,
        "nnue",
        rules=_FOR_THE_ENGINE,
    ),
    BundledAgent("threats", "Threats", "Counts open lines, and works out every fork", THREATS),
    BundledAgent(
        "qtable",
        "Q-table",
        "Learned by trial and error, and never loses",
        QTABLE,
        "qtable",
        rules=("3x3k3",),
    ),
    BundledAgent(
        "alphazero",
        "AlphaZero",
        "Taught itself where to look, and then searches there",
        ALPHAZERO,
        "alphazero",
        rules=("9x9k5",),
    ),
    BundledAgent(
        "mcts",
        "MCTS",
        "Knows only the rules, and plays out 10,000 random games",
        UCT,
    ),
    BundledAgent(
        "solver",
        "Solver",
        "Knows the result of every move",
        SOLVER,
        rules=_BoardsUpTo(MOST_CELLS_TO_SOLVE),
    ),
    RANDOM,
)

_METHODS = (
    Method(
        name="qlearning",
        title="Q-learning",
        summary="Keeps a value for every move in every position, and corrects it after each turn.",
        params=QLearningTraining,
        presets=(
            Preset(
                "careful",
                "Careful",
                "Plays both itself and a random player. On 3×3 it stops losing.",
            ),
            Preset(
                "textbook",
                "Textbook",
                "10,000 games against a random player, over in a blink. It can still be tricked.",
                {
                    "opponent": "random",
                    "learning_rate": 0.1,
                    "discount": 0.9,
                    "exploration": 0.9,
                    "exploration_decay": 0.95,
                    "least_exploration": 0.1,
                    "win_reward": 6,
                    "loss_reward": -2,
                    "draw_reward": -1,
                    "symmetric": False,
                    "games": 10_000,
                },
            ),
        ),
        plays_as=QTABLE,
        rules=("3x3k3", "4x4k4", "5x5k4"),
        other_rules=_BoardsUpTo(MOST_CELLS_IN_A_TABLE),
        measure="result against random play",
        shares_title="Tested against random play",
        shares=_OUTCOMES,
    ),
    Method(
        name="alphazero",
        title="AlphaZero",
        summary="A network learns from a search that the network itself guides. It takes a while.",
        params=AlphaZeroTraining,
        presets=(
            Preset("standard", "Standard", "The bundled agent's network, for runs of an hour."),
            Preset(
                "small",
                "Small",
                "A network that learns a small board in a minute or two.",
                {"channels": 16, "blocks": 2, "simulations": 18, "memory": 20_000},
            ),
        ),
        plays_as=ALPHAZERO,
        rules=("9x9k5", "3x3k3", "4x4k4", "5x5k4", "15x15k5"),
        other_rules=_BoardsUpTo(SIDES[-1] ** 2),
        measure="result against Medium, without search",
        shares_title="Tested against Medium, without search",
        shares=_OUTCOMES,
    ),
    Method(
        name="nnue",
        title="Pattern network",
        summary="The small network in Champion's five-in-a-row engine learns from its own games.",
        params=NnueTraining,
        presets=(Preset("quick", "Quick", "Short searches. It plays well within minutes."),),
        plays_as=FIVE,
        rules=("15x15k5", "9x9k5"),
        other_rules=_FiveInARow(),
        measure="result against Hard, with next to no search",
        shares_title="Tested against Hard, with next to no search",
        shares=_OUTCOMES,
        inherits=True,
    ),
    *deep(
        rules=("3x3k3", "4x4k4", "5x5k4"),
        other_rules=_BoardsUpTo(49),
        measure="result against its practice opponent",
        shares=_OUTCOMES,
    ),
)

_AS_X, _AS_O = (PERSON, agent("medium")), (agent("medium"), PERSON)
_VERSUS = "Play against the AI, as X or as O. X moves first."
_TOGETHER = "One AI advises you against another."
_MODES = (
    Mode("versus", "Versus", _VERSUS, None, _AS_X, variant="As X", measure="result"),
    Mode(
        "versus-o",
        "Versus",
        _VERSUS,
        None,
        _AS_O,
        beside="versus",
        variant="As O",
        measure="result",
    ),
    Mode(
        "two-players",
        "Two players",
        "Two people at one keyboard.",
        None,
        (PERSON, PERSON),
        agent_role="Hints from",
        measure="result",
    ),
    Mode(
        "together",
        "Together",
        _TOGETHER,
        None,
        _AS_X,
        variant="As X",
        measure="result",
        guided=True,
    ),
    Mode(
        "together-o",
        "Together",
        _TOGETHER,
        None,
        _AS_O,
        beside="together",
        variant="As O",
        measure="result",
        guided=True,
    ),
    Mode(
        "watch",
        "Watch",
        "Any two AIs play each other and show what they think.",
        None,
        (agent("best"), agent("medium")),
        agent_role="Watching",
        measure="result",
    ),
)

ENTRY = GameEntry(
    name="tictactoe",
    title="Tic-tac-toe",
    tagline="From 3×3 up to five in a row (gomoku)",
    help=(
        "X and O take turns to mark a free cell. The first with enough marks in a row, across, "
        "down or diagonally, wins. A fork threatens two lines at once, and cannot be stopped.",
        "Click a cell, or move with the arrow keys and press Enter. On 3×3 the keypad is the "
        "board, and the digit keys work too. B changes the board.",
        "The AI's value for a cell says how well it expects the game to end after moving there. A "
        "searcher also shows its visits to each move, and its prior: how much it liked the move "
        "at first sight. On 3×3 a learner's value stands above the exact result.",
    ),
    factory=make_game,
    settings=Settings,
    setting_rows=SETTING_ROWS,
    effort=_effort,
    rules=("3x3k3", "4x4k4", "5x5k4", "9x9k5", "15x15k5"),
    open_rules=True,
    rules_title=_rules_title,
    measure="result",
    shares={},
    agents=_AGENTS,
    methods=_METHODS,
    modes=_MODES,
    show=Show(
        "Five in a row. The small numbered stones are the moves that the side to play expects.",
        2,
        "15x15k5",
        ("best", "hard"),
        {"start": "." * 97 + "O" + "." * 13 + "OXX" + "." * 111},
    ),
    editable=True,
    habits=phrases.HABITS,
    climbing=CLIMBING,
    house_rules=HouseRules,
    keys={"earlier_move": "comma pageup", "later_move": "period pagedown"}
    | {f"cell_{digit}": f"{digit} kp_{digit}" for digit in range(1, 10)},
    contest="versus",
    protocol=EngineProtocol("gomocup", "the Gomocup protocol", GomocupPlay, _FiveInARow()),
    opening=_opening,
    forfeit_mean=lambda game, state, side, loser: float(side != loser),
    starter="""
        # Cells near the middle lie on the most lines.
        rows, (row, column) = position["board"], move
        return -abs(row - (len(rows) - 1) / 2) - abs(column - (len(rows[0]) - 1) / 2)
    """,
)
