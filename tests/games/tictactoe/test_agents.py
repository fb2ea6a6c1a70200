from fractions import Fraction
from functools import cache

import pytest

from game_arcade.core.agent import Budget
from game_arcade.games.tictactoe.agents.solver import Solver
from game_arcade.games.tictactoe.rules import State, TicTacToe
from tests.helpers import load_agent, random_play

GAME = TicTacToe()


def chances_against_random(name, seat, seed):
    """Of winning and of losing, over every possible line."""
    agent = load_agent(GAME, name)

    @cache
    def chances(state):
        if GAME.turn(state) is None:
            return Fraction(state.winner == seat), Fraction(state.winner == 1 - seat)
        own = GAME.turn(state) == seat
        cells = [agent.decide(state, Budget(seed)).action] if own else GAME.legal_actions(state)
        after = [chances(GAME.apply(state, cell)) for cell in cells]
        return tuple(sum(each) / len(cells) for each in zip(*after, strict=True))

    return chances(GAME.start(0))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("seat", "most"), [(0, Fraction(191, 192)), (1, Fraction(866, 945))])
def test_best_and_the_table_never_lose_and_best_wins_the_most(seat, most, seed):
    assert chances_against_random("best", seat, seed) == (most, 0)
    wins, losses = chances_against_random("qtable", seat, seed)
    assert losses == 0
    assert wins > 0.9


def minimax(game):
    @cache
    def result(state):
        if game.turn(state) is None:
            return -1 if state.winner is not None else 0
        return max(-result(game.apply(state, cell)) for cell in game.legal_actions(state))

    return lambda state: {c: -result(game.apply(state, c)) for c in game.legal_actions(state)}


def late_positions(game, free):
    states = (state for seed in range(25) for state, _ in random_play(game, seed))
    return [state for state in states if state.board.count(".") <= free]


@pytest.mark.parametrize(
    ("rules", "exactly"),
    [(rules, False) for rules in ("3x3k3", "4x3k3", "4x4k3", "4x4k4", "5x3k4")]
    + [(rules, True) for rules in ("4x3k3", "4x4k3", "5x3k3")],
)
def test_the_solver_is_minimax_and_no_search_proves_anything_false(rules, exactly):
    game = TicTacToe(rules, exact=exactly)
    exact, solver = minimax(game), Solver(game)
    searchers = [load_agent(game, "mcts", {"simulations": 3000}), load_agent(game, "hard")]
    proofs = 0
    for state in late_positions(game, 9):
        results = exact(state)
        assert solver.results(state) == results
        for searcher in searchers:
            values = searcher.decide(state, Budget()).values
            proven = {cell: value for cell, value in values.items() if value in (1, -1)}
            assert proven.items() <= results.items()
            proofs += len(proven)
    assert proofs > 50


@pytest.mark.parametrize(
    ("rules", "result"), [("3x3k3", 0), ("4x4k4", 0), ("4x3k3", 1), ("4x4k3", 1)]
)
def test_the_known_results(rules, result):
    game = TicTacToe(rules)
    assert load_agent(game, "solver").decide(game.start(0), Budget()).value == result


def big_board(side, crosses, noughts):
    board = ["."] * side**2
    for mark, cells in (("X", crosses), ("O", noughts)):
        for row, column in cells:
            board[row * side + column] = mark
    return State("".join(board))


FOUR = [(4, 2), (4, 3), (4, 4), (4, 5)]
TACTICS = {
    "takes a win before blocking": (FOUR, [(6, 1), (6, 2), (6, 3), (6, 4)], {(4, 1), (4, 6)}),
    "blocks a four": (FOUR, [(4, 1), (0, 0), (8, 8)], {(4, 6)}),
    "blocks a split four": ([(2, 2), (3, 3), (5, 5), (6, 6)], [(0, 3), (7, 0), (2, 7)], {(4, 4)}),
    "stops an open three": ([(4, 3), (4, 4), (4, 5)], [(0, 0), (8, 8)], {(4, 2), (4, 6)}),
    "stops a split three": ([(2, 4), (3, 4), (5, 4)], [(0, 0), (8, 8)], {(1, 4), (4, 4), (6, 4)}),
}


@pytest.mark.parametrize("tactic", TACTICS)
@pytest.mark.parametrize(
    ("name", "side"), [("best", 20), ("best", 15), ("best", 9), ("hard", 15), ("alphazero", 9)]
)
def test_tactics_on_big_boards(name, side, tactic):
    crosses, noughts, answers = TACTICS[tactic]
    agent = load_agent(TicTacToe(f"{side}x{side}k5"), name)
    assert divmod(agent.decide(big_board(side, crosses, noughts), Budget()).action, side) in answers


def test_easy_always_takes_a_win_and_errs_only_by_overlooking():
    easy, medium = (load_agent(GAME, name) for name in ("easy", "medium"))

    def moves(agent, board):
        return [agent.decide(State(board), Budget(seed)).action for seed in range(60)]

    assert set(moves(easy, "XX.OO....")) == {2}
    assert set(moves(medium, "XX..O....")) == {2}
    assert 20 < moves(easy, "XX..O....").count(2) < 58
    game = TicTacToe("15x15k5")
    state, agent = big_board(15, [(7, 7), (7, 8)], [(8, 8)]), load_agent(game, "easy")
    replies = [divmod(agent.decide(state, Budget(seed)).action, 15) for seed in range(30)]
    assert all(4 <= row <= 11 and 4 <= column <= 11 for row, column in replies)


@pytest.mark.parametrize("rules", ["3x3k3", "5x5k4", "9x9k5"])
@pytest.mark.parametrize(
    ("weaker", "stronger"), [("random", "easy"), ("easy", "medium"), ("medium", "hard")]
)
def test_the_levels_are_in_order(cli, rules, weaker, stronger):
    line = f"eval tictactoe --rules {rules} --agent {stronger} --opponent {weaker} --jobs 1 --json"
    (result,) = cli(line).values
    assert result["wins"] > result["losses"]
    assert result["mean"] == (result["wins"] + result["draws"] / 2) / 100


def test_analyse_gives_visits_and_an_agent_for_another_board_is_refused(cli):
    position = b'{"board": ["XX.", "O..", "O.."]}'
    (reply,) = cli("analyse tictactoe --agent mcts --top 1", stdin=position).values
    assert reply["values"] == [{"action": [0, 2], "value": 1, "visits": 1}]
    assert "plays only the rules 9x9k5" in cli("analyse tictactoe --agent alphazero").err
    assert "up to 16 cells" in cli("eval tictactoe --agent solver --rules 5x5k4").err


@pytest.mark.parametrize("name", ["medium", "hard", "best", "mcts"])
@pytest.mark.parametrize("exact", [False, True])
def test_six_in_a_row_tempt_an_agent_only_where_they_win(name, exact):
    """In the last row of the largest board, whose cells' numbers outgrow a byte."""
    crosses = [(19, column) for column in (10, 11, 12, 14, 15)]
    noughts = [(19, 9), *((17, column) for column in range(4))]
    agent = load_agent(TicTacToe("20x20k5", exact=exact), name)
    action = agent.decide(big_board(20, crosses, noughts), Budget(nodes=100_000)).action
    assert divmod(action, 20) == ((17, 4) if exact else (19, 13))
