"""Running a method that learns a table from its own games: exams, curves and what it shows."""

import itertools
from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from game_arcade.core import sights
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.message import Message
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step, Tensors
from game_arcade.games.tictactoe.agents.geometry import to_view
from game_arcade.games.tictactoe.entry.params import TableTraining
from game_arcade.games.tictactoe.rules import TicTacToe, outcome_figures
from game_arcade.games.tictactoe.training.tabular import playing
from game_arcade.games.tictactoe.training.tabular import table as tables
from game_arcade.games.tictactoe.training.tabular.playing import Lesson, Played
from game_arcade.games.tictactoe.training.tabular.table import Diary, Table

Practise = Callable[[Table, Lesson, Played, Diary, int, NDArray[np.int64]], int]

_EXAM_GAMES, _FINAL_GAMES, _MOST_GAMES_A_STEP = 400, 10_000, 20_000
_SELF_PLAY_OF_FOUR = {"random": 0, "both": 2, "self": 4}
_RESULTS = {tr("Won"): 1, tr("Drawn"): 0, tr("Lost"): -1}
_FIGURES = {result: outcome_figures(result) for result in _RESULTS.values()}
_SHOWN_TIMES = 3
"""A show game is then slow enough to follow."""


def _greedy(seed: int) -> Lesson:
    return Lesson(0.0, 0.0, np.zeros(3), 0.0, 0.0, 0.0, 0, seed)


def first_step(
    game: TicTacToe, table: Table, checkpoint: Callable[[], Checkpoint], every: int
) -> Step:
    """With exams and show games of the table against random play."""
    played = Played.blank(game.size.cells)

    def examine(seed: int, games: int) -> Iterator[list[Figures]]:
        playing.play_greedily(table, _greedy(seed), played, results := np.zeros(games, np.int64))
        yield [_FIGURES[result] for result in results.tolist()]

    def show_games() -> Iterator[Json]:
        for number in itertools.count():
            playing.play(table, _greedy(0), played, number)
            for board in played.boards[1 : 1 + played.about[playing.TURNS]].copy():
                yield from [game.format_position(to_view(board))] * _SHOWN_TIMES

    next(examine(0, 1))  # compiles the kernels before the clock starts
    exam = Exam(examine, _EXAM_GAMES, _FINAL_GAMES, every, fineness=40)
    return Step(checkpoint, preview=show_games().__next__, exam=exam)


def checkpoint_of(table: Table) -> Checkpoint:
    order = np.argsort(table.keys[: table.size[0]])
    tensors: Tensors = {"keys": table.keys[order], "values": table.values[order]}
    return Checkpoint(Model(tensors, {"symmetric": table.symmetric}), tensors)


def train_table(
    game: TicTacToe, params: TableTraining, start: Start, practise: Practise, later: Message
) -> Iterator[Step]:
    """`later` says what the method takes for the worth of what follows a move."""
    table, cells = tables.make_table(game, params), game.size.cells
    played, diary, seed = Played.blank(cells), Diary.blank(cells), derive_seed(start.seed, "train")
    if start.state:
        tables.add_rows(table, start.state["keys"])
        table.values[: table.size[0]] = start.state["values"][: table.size[0]]
    rewards = np.array([params.loss_reward, params.draw_reward, params.win_reward], np.float64)

    def lesson() -> Lesson:
        exploration = params.exploration, params.exploration_decay, params.least_exploration
        self_play = _SELF_PLAY_OF_FOUR[params.opponent]
        return Lesson(params.learning_rate, params.discount, rewards, *exploration, self_play, seed)

    practise(table, lesson(), played, diary, 0, np.zeros(0, np.int64))  # compiles the kernels
    playing.exploration_in(lesson(), 0)
    yield (first := first_step(game, table, lambda: checkpoint_of(table), _MOST_GAMES_A_STEP))

    assert first.exam
    for numbers in start.batches(first.exam):
        results, diary.sums[:] = np.zeros(len(numbers), np.int64), 0
        moves = practise(table, lesson(), played, diary, numbers.start, results)
        updates, errors, values = diary.sums.tolist()
        yield Step(
            first.checkpoint,
            len(numbers),
            moves,
            rewards=rewards[results + 1],
            rates={name: float((results == each).mean()) for name, each in _RESULTS.items()},
            traces={
                "play": (results.mean() + 1) / 2,
                "td_error": errors / (updates or 1),
                "mean_q": values / (updates or 1),
                "exploration": playing.exploration_in(lesson(), numbers[-1]),
                "length": moves / len(numbers),
            },
            sights=_read(game, diary, params.learning_rate, later) if start.watched() else (),
        )


def _read(game: TicTacToe, diary: Diary, rate: float, meaning: Message) -> list[sights.Update]:
    updates = []
    for at in range(diary.entries[0]):
        cell, explored, reward, discount, later, target, after = diary.facts[at].tolist()
        view, values = to_view(diary.boards[at]), diary.values[at].tolist()
        updates.append(
            sights.Update(
                view=view,
                action=int(cell),
                explored=bool(explored),
                later_view=to_view(diary.later_boards[at]),
                reward=reward,
                discount=discount,
                later=later,
                later_meaning=meaning if discount else sights.GAME_ENDED(),
                target=target,
                before=values[int(cell)],
                after=after,
                step=sights.BY_TABLE(rate=rate),
                values={each: values[each] for each in game.legal_actions(view)},
            )
        )
    return updates
