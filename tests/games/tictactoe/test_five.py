"""The five-in-a-row engine, against the plain rules and against torch."""

import math
import random
from bisect import bisect
from functools import cache
from itertools import product

import numpy as np
import pytest
import torch

from build_scripts.replay_line import winning_line, wins_again
from game_arcade.core.agent import Budget
from game_arcade.core.errors import DamagedFileError
from game_arcade.core.trainer import Model
from game_arcade.games.tictactoe.agents.five import board as boards
from game_arcade.games.tictactoe.agents.five import lines, network
from game_arcade.games.tictactoe.agents.five.agent import FiveAgent
from game_arcade.games.tictactoe.agents.five.state import make_engine
from game_arcade.games.tictactoe.entry.params import FivePlay
from game_arcade.games.tictactoe.rules import MARKS, State, TicTacToe
from game_arcade.games.tictactoe.training.nnue.model import PatternNetwork, add_stones
from game_arcade.games.tictactoe.training.nnue.self_play import Lessons
from tests.helpers import load_agent, play_game

GAME = TicTacToe("15x15k5")


def crowded_game(game, seed, longest=4):
    """States and cells of a game that likes to extend its own lines, but only to so many marks."""
    dice, state = random.Random(seed), game.start(0)
    while True:
        mark, pulls = MARKS[state.mover], {}
        for cell in dice.sample(free := game.legal_actions(state), min(len(free), 12)):
            runs = (
                "".join(state.board[at] for at in game.lines[n]) for n in game.lines_through[cell]
            )
            lengths = [run.count(mark) for run in runs if not run.strip(mark + ".")]
            if max(lengths, default=0) < longest:
                pulls[cell] = sum(lengths) * dice.random()
        if len(pulls) < 2:
            return
        cell = max(pulls, key=pulls.get)
        yield state, cell
        state = game.apply(state, cell)


def with_mark(board, cell, mark):
    return board[:cell] + mark + board[cell + 1 :]


def fives(game, board, mark, among):
    return {
        cell
        for cell in among
        if board[cell] == "."
        for number in game.lines_through[cell]
        if game.wins(with_mark(board, cell, mark), game.lines[number], mark)
    }


def threat_by_the_rules(game, board, cell, mark):
    """0 to 2 for the new cells that would make five, and 3 for five itself."""
    in_line = {each for number in game.lines_through[cell] for each in game.lines[number]}
    before, after = (
        fives(game, each, mark, in_line) for each in (board, with_mark(board, cell, mark))
    )
    if cell in before:
        return 3
    return None if before else min(2, len(after))


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize("rules", ["9x9k5", "20x4k5", "5x12k5"])
def test_the_board_knows_every_five_and_four_and_takes_moves_back(rules, exact):
    game = TicTacToe(rules, exact=exact)
    board, points, seen = boards.make_board(game), lines.points_of(game.size), set()
    empty, levels = (
        (board.codes.copy(), board.threats.copy()),
        (boards.FOUR, boards.DOUBLE, boards.FIVE),
    )
    for seed in range(4):
        boards.set_up(board, np.zeros(0, np.int64))
        for at, (state, move) in enumerate(crowded_game(game, seed)):
            for cell, side in product(game.legal_actions(state) * (at % 12 == 11), (0, 1)):
                if (level := threat_by_the_rules(game, state.board, cell, MARKS[side])) is not None:
                    assert bisect(levels, board.threats[side, points[cell]]) == level
                    seen.add(level)
            boards.place(board, points[move])
    assert seen == {0, 1, 2, 3}
    boards.set_up(board, np.zeros(0, np.int64))
    assert all(map(np.array_equal, (board.codes, board.threats), empty))
    assert board.key == 0


@pytest.mark.parametrize("rules", ["15x15k5", "20x7k5"])
def test_the_engines_network_is_the_one_that_torch_trains(rules):
    torch.manual_seed(0)
    game, model = TicTacToe(rules), PatternNetwork().requires_grad_(False)
    for weights in model.parameters():
        weights.copy_((768 * weights).round() / 256)  # larger, and on the engine's grid
    engine, points = make_engine(game, model.tensors()), lines.points_of(game.size)
    played = random.Random(0).sample(points.tolist(), 40)
    lessons = Lessons.blank(len(played))
    lessons.played[:], lessons.earlier[:] = played, range(len(played))
    rows = np.array([30, 7, 8, 39, 1, 22])
    codes = np.repeat(lines.empty_codes(game.size, network.REACH)[None], len(rows) + 1, axis=0)
    add_stones(lessons, rows, codes := codes.astype(np.int32))
    values, preferences = model(codes, points)
    assert values.std() > 0.05
    for row, value, liked in zip(rows, values, preferences, strict=True):
        boards.set_up(engine.board, 2 * np.array(played[:row]) + np.arange(row) % 2)
        score = network.evaluate(engine.network, engine.board)
        assert math.tanh(score / network.SCORE_SCALE) == pytest.approx(value.item(), abs=0.04)
        network.study(engine.network, engine.board)
        found = [network.preference(engine.network, point) / network.NAT for point in points]
        assert found == pytest.approx(liked.tolist(), abs=0.15)


def test_the_written_backward_pass_is_the_slope_of_the_loss():
    torch.manual_seed(0)
    model, size = PatternNetwork(), TicTacToe("9x9k5").size
    points, lessons = lines.points_of(size), Lessons.blank(21)
    lessons.played[:], lessons.earlier[:] = random.Random(0).sample(points.tolist(), 21), range(21)
    codes = np.repeat(lines.empty_codes(size, network.REACH)[None], 3, axis=0).astype(np.int32)
    add_stones(lessons, np.array([9, 20]), codes)

    def loss():
        values, preferences = model(codes, points)
        return values.sum() + preferences.logsumexp(1).sum()

    model.backward(loss())
    direction, ends = 1e-3 * model.lines.grad / model.lines.grad.norm(), []
    for step in (1, -2):
        model.lines.data += step * direction
        ends.append(loss().item())
    assert (ends[0] - ends[1]) / 2e-3 == pytest.approx(model.lines.grad.norm().item(), rel=0.03)


def brute_force(game):
    """Whether the mover can make five within so many moves, and whether it must let the other."""

    def bits(cells):
        return sum(1 << cell for cell in cells)

    runs = [(bits(line), bits(game.flanks(line))) for line in game.lines]

    @cache
    def wins(own, other, moves):
        gaps = [run & ~own for run, flanks in runs if not (run & other or flanks & own)]
        fewest = min((gap.bit_count() for gap in gaps), default=moves + 1)
        if fewest == 1 or fewest > moves:
            return fewest == 1
        return any(loses(other, own | cell, moves - 1) for cell in free(own | other))

    def loses(own, other, moves):
        cells = free(own | other)
        return cells and not wins(own, other, 1) and all(wins(other, own | c, moves) for c in cells)

    def free(taken):
        return [1 << cell for cell in range(game.size.cells) if not taken >> cell & 1]

    def sides(state):
        marks = MARKS[state.mover], MARKS[1 - state.mover]
        return (bits(c for c, found in enumerate(state.board) if found == mark) for mark in marks)

    return lambda state, n: wins(*sides(state), n), lambda state, n: loses(*sides(state), n)


@pytest.mark.parametrize("exact", [False, True])
def test_what_it_proves_is_true_and_is_won_in_as_many_moves_as_it_says(exact):
    game = TicTacToe("7x7k5", exact=exact)
    agent, proofs = load_agent(game, "best", {"nodes": 3000}), set()

    wins_within, loses_within = brute_force(game)
    for seed in range(30):
        for state, _ in crowded_game(game, seed, longest=3):
            if state.board.count(".") > 20:
                continue
            decision = agent.decide(state, Budget(seed))
            for cell, moves in decision.details["wins_in"].items():
                after = game.apply(state, cell)
                assert decision.values[cell] == 1
                assert after.winner is not None if moves == 1 else loses_within(after, moves - 1)
                proofs.add(moves)
            for cell, moves in decision.details["loses_in"].items():
                assert decision.values[cell] == -1
                assert wins_within(game.apply(state, cell), moves)
                proofs.add(-moves)
    assert proofs >= {-2, 2, 3}


@pytest.mark.parametrize("seed", range(4))
def test_a_long_proved_win_is_won_against_a_deeper_defence(seed):
    attacker, weaker = load_agent(GAME, "best", {"nodes": 20_000}), load_agent(GAME, "hard")
    defender, state, promised = load_agent(GAME, "best", {"nodes": 50_000}), GAME.start(0), []
    while GAME.turn(state) is not None:
        player = attacker if state.mover == 0 else defender if promised else weaker
        decision = player.decide(state, Budget(seed))
        if player is attacker and (promised or decision.value == 1):
            promised.append(decision.details["wins_in"][decision.action])
        state = GAME.apply(state, decision.action)
    assert (state.winner, promised[-1]) == (0, 1)
    assert promised[0] >= 4


def test_the_expected_line_of_a_win_by_fours_ends_in_five():
    state = GAME.parse_position({"moves": "c3b3d3a1e3o1f4o15f5a15"})
    decision = load_agent(GAME, "best").decide(state, Budget())
    assert (GAME.name_action(decision.action), decision.value) == ("f3", 1)
    for cell in decision.line:
        state = GAME.apply(state, cell)
    assert (state.winner, len(decision.line)) == (
        0,
        2 * decision.details["wins_in"][decision.action] - 1,
    )


def test_no_answer_depends_on_an_earlier_question_and_the_move_has_the_best_value():
    agent, states = load_agent(GAME, "best", {"nodes": 5000}), []
    for moves in ("h8i9", "h8h9i8", "g7h8f2g3k6"):
        states.append(GAME.parse_position({"moves": moves}))
    first = [agent.decide(state, Budget(1)) for state in states]
    assert [agent.decide(state, Budget(1)) for state in states[::-1]] == first[::-1]
    for decision in first:
        assert decision.value == decision.ranked()[0][1]
        assert -1 < decision.value < 1


@pytest.mark.parametrize("name", ["easy", "medium", "hard", "threats", "best"])
def test_every_level_varies_its_answer_to_the_centre(name):
    agent, state = load_agent(GAME, name), GAME.parse_position({"moves": "h8"})
    answers = [agent.decide(state, Budget(seed, 2000)).action for seed in range(24)]
    assert max(map(answers.count, answers)) <= 12


def test_a_small_search_beats_hard():
    best, hard = load_agent(GAME, "best", {"nodes": 5000}), load_agent(GAME, "hard")
    won = [play_game(GAME, [hard, best], seed).state.winner == 1 for seed in range(10)]
    assert sum(won) >= 9


def test_simulations_still_set_the_effort_of_best(cli):
    line = "analyse tictactoe --rules 15x15k5 --agent best --seed 1 --top 1 --set"
    replies = [
        cli(line, effort, stdin=b'{"moves": "h8h9i8"}').values
        for effort in ("simulations=100", "nodes=3200", "nodes=100")
    ]
    assert replies[0] == replies[1] != replies[2]
    assert replies[0][0]["line"][0] == replies[0][0]["action"]


def test_weights_of_another_shape_are_refused():
    tensors = PatternNetwork().tensors() | {"value.bias": np.zeros(2, np.float32)}
    with pytest.raises(DamagedFileError, match="do not fit"):
        FiveAgent(GAME, FivePlay(), Model(tensors, {}))


def test_a_full_board_but_one_cell():
    game = TicTacToe("5x5k5")
    state = State("XXOOXOOXXOXXOOXOOXXOXXOO.")
    assert load_agent(game, "best").decide(state, Budget()).values == {24: 0}


def test_a_winning_line_wins_again_only_against_the_same_play():
    winner = load_agent(GAME, "best", {"nodes": 5000})
    loser = load_agent(GAME, "best", {"nodes": 300})
    line = winning_line(GAME, winner, loser, 0)
    assert wins_again(GAME, line, loser, 0)
    assert sum(wins_again(GAME, line, loser, seed) for seed in range(1, 21)) <= 2
