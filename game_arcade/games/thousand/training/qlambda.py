"""Watkins's Q(λ) for the card play of Thousand, with a network for Q.

Many deals are played side by side. Each card's target is then its λ-return: the reward of its
trick, plus a blend of the best value in the next trick and that trick's own return. The blend is
cut where the next card was an exploring one, since what followed says nothing about best play.
"""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from game_arcade.ai.jit import kernel
from game_arcade.core.agent import Budget
from game_arcade.core.game import Json
from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Model, Start, Step
from game_arcade.games.thousand.agents import table as tables
from game_arcade.games.thousand.agents.habits import habitual_move, random_move
from game_arcade.games.thousand.agents.qnet import (
    POINTS_PER_UNIT,
    QNetAgent,
    encode,
    input_size,
    part_of,
    rival_prefix,
    widths_of,
)
from game_arcade.games.thousand.agents.rule_player import RandomAgent
from game_arcade.games.thousand.agents.table import POT, TOOK, TOP_SEAT, TOTAL, TURN, Ints, Table
from game_arcade.games.thousand.agents.three_seats import deal_of_three, game_of_three
from game_arcade.games.thousand.agents.worlds import fresh_deals
from game_arcade.games.thousand.entry.params import QLambdaTraining, QNetPlay, QNetworkShape
from game_arcade.games.thousand.rules.cards import PACK_SIZE, set_of
from game_arcade.games.thousand.rules.deal import NOBODY, Deal
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import SEATS
from game_arcade.learn import torch_state
from game_arcade.learn.networks import Perceptron, weights_of

NETWORK, RANDOM, RULES = range(3)
_LEARNERS = "First", "Second", "Third"
_OPPONENTS = {
    "self": [NETWORK],
    "learners": [NETWORK],
    "random": [RANDOM],
    "rules": [RULES],
    "mixed": [RANDOM, RULES],
}
_DEALS_AN_EXAM, _EXAM_DEALS, _FINAL_DEALS = 512, 48, 3000
Floats32 = NDArray[np.float32]


class Deals(NamedTuple):
    """By deal, seat and trick."""

    inputs: Floats32
    legal: Ints
    cards: Ints
    card_points: Ints
    marriage_points: Ints


@kernel
def _observe(table: Table, trump_input: bool, deals: Deals, number: int, trick: int) -> None:
    seat = table[TURN]
    deals.legal[number, seat, trick] = encode(table, trump_input, deals.inputs[number, seat, trick])


@kernel
def _play(table: Table, move: int, deals: Deals, number: int, trick: int) -> None:
    seat, card = table[TURN], move % tables.DECLARE
    deals.cards[number, seat, trick] = card
    if move & tables.DECLARE:
        deals.marriage_points[number, seat, trick] = tables.MARRIAGE_POINTS[card]
    tables.play(table, move)
    if table[tables.PLACE] == 0:
        deals.card_points[number, table[TOP_SEAT], trick] = table[POT]


@kernel
def _run_to_network(
    all_tables: Ints, players: Ints, cards: Ints, trump_input: bool, deals: Deals, seed: int
) -> None:
    """Play the network's `cards`, then the other seats until the network is to move again."""
    for number, table in enumerate(all_tables):
        move = tables.declared(table, cards[number]) if cards[number] >= 0 else -1
        while not tables.is_over(table):
            trick, player = table[tables.COUNT] // SEATS, players[number, table[TURN]]
            if move < 0 and player == NETWORK:
                _observe(table, trump_input, deals, number, trick)
                break
            if move < 0 and player == RULES:
                move = habitual_move(table)
            elif move < 0:
                move = random_move(table, seed, number * PACK_SIZE + table[tables.COUNT])
            _play(table, move, deals, number, trick)
            move = -1


def lambda_returns(
    rewards: Floats32, best: Floats32, greedy: NDArray[np.bool_], discount: float, decay: float
) -> Floats32:
    """All by hand and trick. `best` is the highest value, and `greedy` whether it was played."""
    returns = rewards.copy()
    for trick in range(rewards.shape[1] - 2, -1, -1):
        trace = decay * greedy[:, trick + 1]
        later = (1 - trace) * best[:, trick + 1] + trace * returns[:, trick + 1]
        returns[:, trick] += discount * later
    return returns


def _masks(legal: Ints) -> NDArray[np.bool_]:
    return (legal[..., None] >> np.arange(PACK_SIZE) & 1).astype(bool)


class _Learner:
    def __init__(self, game: Thousand, params: QLambdaTraining, start: Start) -> None:
        self.game, self.params = game, params
        self.random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
        self.device = torch_state.prepare(start)
        self.networks = [Perceptron(*widths_of(params)).to(self.device) for _ in range(SEATS)]
        """Each seat's own where three learners share the table. Otherwise the first plays all."""
        kind = torch.optim.Adam if params.optimiser == "adam" else torch.optim.SGD
        self.optimisers = [kind(each.parameters(), params.learning_rate) for each in self.networks]
        self._kept = SEATS if params.opponent == "learners" else 1
        for at, (network, optimiser) in enumerate(zip(self.networks, self.optimisers, strict=True)):
            if state := part_of(start.state or {}, at):
                torch_state.restore(network, optimiser, state)
                self._kept = max(self._kept, at + 1)

    def blank(self, count: int) -> Deals:
        shape = count, SEATS, self.game.switches.hand_size
        inputs = np.zeros((*shape, input_size(self.params)), np.float32)
        return Deals(inputs, *np.zeros((4, *shape), np.int64))

    def choose(self, inputs: Floats32, legal: Ints, owners: Ints, exploring: bool) -> Ints:
        """`owners` are the networks that are to move."""
        values: NDArray[Any] = np.zeros((len(inputs), PACK_SIZE), np.float32)
        with torch.inference_mode():
            for at in set(owners.tolist()):
                own = torch.from_numpy(inputs[owners == at]).to(self.device)
                values[owners == at] = self.networks[at](own).cpu().numpy()
        if exploring:
            # The highest of the values plus Gumbel noise is a draw from their softmax.
            noise = self.random.gumbel(size=values.shape)
            values = values + noise * self.params.temperature / POINTS_PER_UNIT
            at_random = self.random.random(len(values)) < self.params.exploration
            values[at_random] = noise[at_random]
        cards: Ints = np.where(_masks(legal), values, -np.inf).argmax(axis=1)
        return cards

    def play(
        self, count: int, opponent: str, random: np.random.Generator, *, exploring: bool
    ) -> tuple[Deals, Ints, Ints]:
        """The network has seat 0. Gives the deals, who sat where, and the final tables."""
        players = random.choice(_OPPONENTS[opponent], (count, 1)).repeat(SEATS, axis=1)
        players[:, 0] = NETWORK
        all_tables = np.zeros((count, tables.SIZE), np.int64)
        tables.begin(all_tables[0], tables.duties_of(self.game.switches), 0, NOBODY)
        all_tables[1:] = all_tables[0]
        all_tables[:, :SEATS] = fresh_deals(random, count, self.game.switches)
        all_tables[:, TURN] = random.integers(SEATS, size=count)
        deals, cards, seed = self.blank(count), np.full(count, -1), int(random.integers(2**53))
        while True:
            _run_to_network(all_tables, players, cards, self.params.trump_input, deals, seed)
            if all_tables[0, tables.COUNT] == PACK_SIZE:
                return deals, players, all_tables
            at = np.arange(count), all_tables[:, TURN], all_tables[:, tables.COUNT] // SEATS
            owners = all_tables[:, TURN] * (opponent == "learners")
            cards = self.choose(deals.inputs[at], deals.legal[at], owners, exploring)

    def learn(self, deals: Deals, own: NDArray[np.bool_]) -> dict[str, float]:
        """From the hands that `own` marks. Gives the first learner's traces."""
        if self.params.opponent != "learners":
            return self.update(0, deals, own)
        first, *_ = (self.update(at, deals, own & (np.arange(SEATS) == at)) for at in range(SEATS))
        return first

    def update(self, learner: int, deals: Deals, own: NDArray[np.bool_]) -> dict[str, float]:
        """One gradient step."""
        marriages = deals.marriage_points
        rewards = deals.card_points + marriages * (self.params.reward != "cards")
        if self.params.reward == "rivalry":
            rewards -= marriages.sum(axis=1, keepdims=True) - marriages
        values = self.networks[learner](torch.from_numpy(deals.inputs[own]).to(self.device))
        cards = deals.cards[own]
        legal_values = np.where(_masks(deals.legal[own]), values.detach().cpu().numpy(), -np.inf)
        returns = lambda_returns(
            (rewards[own] / POINTS_PER_UNIT).astype(np.float32),
            legal_values.max(axis=2),
            legal_values.argmax(axis=2) == cards,
            self.params.discount,
            self.params.trace_decay,
        )
        chosen = values.gather(2, torch.from_numpy(cards[..., None]).to(self.device))[..., 0]
        errors = chosen - torch.from_numpy(returns).to(self.device)
        loss = (errors**2).mean()
        self.optimisers[learner].zero_grad()
        loss.backward()
        self.optimisers[learner].step()
        return {
            "loss": float(loss.detach()),
            "td_error": POINTS_PER_UNIT * float(errors.detach().abs().mean()),
            "mean_q": POINTS_PER_UNIT * float(chosen.detach().mean()),
        }

    def examine(self, seed: int, count: int) -> Iterator[list[Figures]]:
        deals, _, ends = self.play(count, "random", np.random.default_rng(seed), exploring=False)
        totals = ends[:, TOTAL : TOTAL + SEATS]
        figures = {
            "mean": totals[:, 0],
            "top": totals[:, 0] > totals[:, 1:].max(axis=1),
            "married": deals.marriage_points[:, 0].any(axis=1),
            "trickless": ends[:, TOOK] & 1 == 0,
        }
        yield [{name: float(row[at]) for name, row in figures.items()} for at in range(len(ends))]

    def checkpoint(self) -> Checkpoint:
        layout = self.params.model_dump(include=set(QNetworkShape.model_fields))
        weights, state = dict[str, NDArray[Any]](), dict[str, NDArray[Any]]()
        for at, (network, optimiser) in enumerate(
            zip(self.networks[: self._kept], self.optimisers, strict=False)
        ):
            prefix = rival_prefix(at)
            weights |= {prefix + name: each for name, each in weights_of(network).items()}
            state |= {
                prefix + name: each
                for name, each in torch_state.state_of(network, optimiser).items()
            }
        return Checkpoint(Model(weights, layout), state)

    def show_games(self) -> Iterator[Json]:
        game = self.game
        for number in itertools.count():
            state, other = game.start(number), RandomAgent(game, None, None)
            agents = QNetAgent(game, QNetPlay(), self.checkpoint().model), other, other
            while (seat := game.turn(state)) is not None:
                view = game.view(state, seat)
                if seat == 0:
                    yield from [game.format_position(view)] * 4  # slow enough to follow
                state = game.apply(state, agents[seat].decide(view, Budget()).action)


def train(game: Thousand, params: QLambdaTraining, start: Start) -> Iterator[Step]:
    learner = _Learner(game, params, start)
    next(learner.examine(0, 1))  # compiles the kernels
    exam = Exam(learner.examine, _EXAM_DEALS, _FINAL_DEALS, _DEALS_AN_EXAM, pooled=True)
    yield Step(learner.checkpoint, preview=learner.show_games().__next__, exam=exam)

    done = start.games
    while True:
        count = int(min(params.parallel_games, start.last - done))
        deals, players, ends = learner.play(count, params.opponent, learner.random, exploring=True)
        traces = learner.learn(deals, players == NETWORK)
        totals = ends[:, TOTAL : TOTAL + SEATS]
        traces |= {"exploration": params.exploration, "play": totals[:, 0].mean()}
        tops = np.bincount(totals.argmax(axis=1), minlength=SEATS) / count
        rates = (
            dict(zip(_LEARNERS, tops.tolist(), strict=True))
            if params.opponent == "learners"
            else {}
        )
        done += count
        yield Step(
            learner.checkpoint, count, game.switches.hand_size * count, traces=traces, rates=rates
        )


def practise(
    game: Thousand, params: QLambdaTraining, start: Start, deal: Deal, seats: Sequence[int]
) -> tuple[Checkpoint, list[float]]:
    """Learn from a finished deal of a real game. Gives each of the seats' points."""
    if game.seats > SEATS:
        seats = [deal.playing.index(seat) for seat in seats if seat in deal.playing]
        game, deal = game_of_three(game), deal_of_three(deal)
    learner = _Learner(game, params, start)
    deals = learner.blank(1)
    table = _opening(game, deal)
    for number, move in enumerate(tables.moves_of(deal)):
        _observe(table, params.trump_input, deals, 0, number // game.seats)
        _play(table, move, deals, 0, number // game.seats)
    # One deal counts for as much as it would in a batch.
    learner.optimisers[0].param_groups[0]["lr"] /= params.parallel_games
    learner.update(0, deals, np.isin(np.arange(SEATS), seats)[None])
    return learner.checkpoint(), [deal.total(seat) for seat in seats]


def _opening(game: Thousand, deal: Deal) -> Table:
    table = tables.opening_table(game.switches, deal)
    for seat in range(SEATS):
        table[seat] = set_of(action.value for actor, action in deal.plays if actor == seat)
    return table
