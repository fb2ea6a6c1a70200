"""Teaches the whole of Thousand by self-play: approximate policy iteration with rollouts.

The calls' and the cards' networks are fitted to what their moves gained in `self_play`. A gain is
a change in the chance of winning the match, which the outlook network learns by TD(λ) from the
same matches. So the score, the lock and the barrel are in every lesson.
"""

import copy
import itertools
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from game_arcade.core.rng import derive_seed
from game_arcade.core.trainer import Checkpoint, Exam, Figures, Start, Step
from game_arcade.games.thousand.agents.appraisal import make_bidder
from game_arcade.games.thousand.agents.learned.networks import (
    LEAD_ODDS,
    POINTS_PER_UNIT,
    Brain,
    load_brain,
)
from game_arcade.games.thousand.agents.learned.rollouts import Mind
from game_arcade.games.thousand.agents.learned.scoring import SCORE, make_match
from game_arcade.games.thousand.agents.learned.senses import FIGURES, Senses
from game_arcade.games.thousand.entry.params import SelfPlayTraining
from game_arcade.games.thousand.rules.deal import Standing
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import MOST_PLAYERS, PRESETS, SEATS, Options
from game_arcade.games.thousand.training import self_play
from game_arcade.games.thousand.training.networks import Networks, show_games
from game_arcade.learn import networks, torch_state

_BATCH, _OUTLOOK_BATCH = 512, 128
_MEMORY, _OUTLOOK_MEMORY = 200_000, 100_000
_LEAST_LESSONS = 10 * _BATCH
_MOST_DEALS = 60
_MATCHES_A_ROUND, _MATCHES_AN_EXAM, _FINAL_MATCHES = 8, 16, 1000
_TRACE_DECAY = 0.7
_AVERAGE = "average "
_TABLE_ODDS = {2: 0.18, 3: 0.72, 4: 0.1}
_RULE_ODDS = {"polish": 0.55, "russian": 0.42, "tricks": 0.03}
_VARIANTS = {
    "show_talon": "above-100",
    "must_trump": False,
    "must_undertrump": False,
    "ace_marriage": True,
    "give_up": "never",
    "give_up_limit": 1,
    "lock_from": 900,
    "target": 500,
    "blind_bid": True,
    "redeal_weak_talon": True,
}
_MIXED = ("bid_step", "must_beat", "marriage_first_trick", "give_up", "barrel", "bolts")


def rating_loss(ratings: Tensor, slots: Tensor, gains: Tensor, weights: Tensor) -> Tensor:
    """Only the differences between a choice's moves are learned, so the mean error is let off."""
    tried = slots >= 0
    errors = (ratings.gather(1, slots.clamp(min=0)) - gains / POINTS_PER_UNIT) * tried
    mean = errors.sum(1, keepdim=True) / tried.sum(1, keepdim=True)
    return (((errors - mean) * tried).square().sum(1) * weights).mean()


class _Learner:
    def __init__(self, game: Thousand, params: SelfPlayTraining, start: Start) -> None:
        self.game, self.params = game, params
        self.random = np.random.default_rng(derive_seed(start.seed, "train", start.games))
        torch_state.prepare(start)  # small batches are quicker on the processor
        self.networks = Networks()
        if start.model:
            self.networks.take(start.model)
        self.average = copy.deepcopy(self.networks).requires_grad_(False)
        self.optimiser = torch.optim.AdamW(
            self.networks.parameters(),
            params.learning_rate,
            weight_decay=params.weight_decay,
            fused=True,
        )
        self.rounds = params.averaging * 10 * bool(start.model)
        if state := start.state:
            torch_state.restore(self.networks, self.optimiser, state)
            averages = {name: state[_AVERAGE + name] for name in self.average.state_dict()}
            networks.load_weights(self.average, averages)
            self.rounds = int(state["rounds"][0])
        self.brain, self.senses = Brain.blank(), Senses.blank()
        load_brain(self.brain, self.average.model().tensors)
        self._course = self_play.Course.blank(_MOST_DEALS)
        self.lessons, self._learned = self_play.Lessons.blank(_MEMORY), np.zeros(2)
        self._sheets = np.zeros((_OUTLOOK_MEMORY, MOST_PLAYERS, FIGURES), np.float32)
        self._outcomes = np.zeros((_OUTLOOK_MEMORY, MOST_PLAYERS), np.float32)
        self._sheets_added = 0

    def draw_rules(self, dice: Random) -> Options:
        params = self.params
        (rules,) = dice.choices([*_RULE_ODDS], [*_RULE_ODDS.values()])
        (players,) = dice.choices([*_TABLE_ODDS], [*_TABLE_ODDS.values()])
        options = PRESETS[rules] if params.all_rules else self.game.switches
        if not options.auction:
            return options
        changes: dict[str, Any] = {"players": params.players or players}
        if dice.random() < params.house_rules:
            other = PRESETS["russian" if options.barrel == "lock" else "polish"]
            choices = _VARIANTS | {key: getattr(other, key) for key in _MIXED}
            changes |= dice.sample(sorted(choices.items()), 3)
        return replace(options, **changes)

    def play_match(self, seed: int) -> int:
        """Gives the number of deals."""
        dice, params = Random(seed), self.params
        options = self.draw_rules(dice)
        match = make_match(options, (Standing(),) * options.players)
        mind, course, seats = Mind(self.brain, self.senses, match), self._course, options.players
        manner = self_play.Manner(params.blur, params.exploration, params.softness)
        deals, winners = self_play.play_match(
            mind, course, self.lessons, manner, dice.getrandbits(60)
        )
        won = winners >> np.arange(seats) & 1
        target = won / won.sum() if winners else course.chances[deals - 1, :seats]
        rows = (self._sheets_added + np.arange(deals)) % _OUTLOOK_MEMORY
        self._sheets[rows], self._outcomes[rows] = course.sheets[:deals], -1
        self._sheets_added += deals
        # Seats count from forehand, so each deal back in time turns the table by one.
        turned = np.arange(seats) - 1
        for deal in reversed(range(deals)):
            self._outcomes[rows[deal], :seats] = target
            foreseen = course.chances[deal, :seats]
            target = (_TRACE_DECAY * target + (1 - _TRACE_DECAY) * foreseen)[turned]
        return max(1, deals)

    def _rating_loss(self, which: int) -> Tensor:
        lessons = self.lessons
        rows = self.random.integers(min(lessons.added[which], _MEMORY), size=_BATCH)
        on, slots, *taught = (torch.from_numpy(each[which, rows]) for each in lessons[:4])
        return rating_loss(self.networks.rate(which, on), slots.long(), *taught)

    def _outlook_loss(self) -> Tensor:
        rows = self.random.integers(min(self._sheets_added, _OUTLOOK_MEMORY), size=_OUTLOOK_BATCH)
        sheets, outcomes = (
            torch.from_numpy(self._sheets[rows]),
            torch.from_numpy(self._outcomes[rows]),
        )
        leads = sheets[..., 0].clone()
        sheets[..., 0] = 0  # it has no bounds, so the layers are not given it
        odds = self.networks["outlook"](sheets)[..., 0] + LEAD_ODDS * leads
        return nn.functional.cross_entropy(odds.masked_fill(outcomes < 0, -1e4), outcomes.relu())

    def learn(self) -> dict[str, float]:
        """As much as the latest deals have earned."""
        losses, added = [], self.lessons.added
        while (
            due := (self.params.reuse * added >= self._learned + _BATCH) & (added > _LEAST_LESSONS)
        ).any():
            self._learned += _BATCH * due
            parts = [self._rating_loss(which) for which in (0, 1) if due[which]]
            losses += [parts[-1].item()] * int(due[1])
            self.optimiser.zero_grad()
            torch.autograd.backward(parts + [self._outlook_loss() for _ in range(int(due[0]))])
            self.optimiser.step()
        self.rounds += 1
        share = 1 / min(self.params.averaging, 1 + self.rounds / 10)
        for mean, weight in zip(self.average.parameters(), self.networks.parameters(), strict=True):
            mean.lerp_(weight.detach(), share)
        load_brain(self.brain, self.average.model().tensors)
        return {"loss": float(np.mean(losses))} if losses else {}

    def exam(self, seed: int) -> dict[str, float]:
        """A match with no search against the rules of thumb."""
        dice = Random(seed)
        options = replace(self.game.switches, players=self.params.players or SEATS)
        match, seats = make_match(options, (Standing(),) * options.players), options.players
        mind, seat = Mind(self.brain, self.senses, match), dice.randrange(seats)
        for _ in range(_MOST_DEALS):
            standings = tuple(Standing(*line) for line in match.before[:seats].tolist())
            bidder = make_bidder(options, standings)
            self_play.examine(mind, self._course.deal, bidder, seat, dice.getrandbits(60))
            if winners := self_play.pass_the_deal(match, self._course.deal):
                won = float(winners >> seat & 1)
                return {
                    "mean": won,
                    "won": won,
                    "halfway": float(2 * match.after[seat, SCORE] >= match.target),
                }
            seat = (seat - 1) % seats
        return {"mean": 0.0, "won": 0.0, "halfway": 0.0}

    def examine(self, seed: int, matches: int) -> Iterator[list[Figures]]:
        return ([self.exam(seed + number)] for number in range(matches))

    def checkpoint(self) -> Checkpoint:
        state = {
            **torch_state.state_of(self.networks, self.optimiser),
            **{_AVERAGE + name: each for name, each in networks.weights_of(self.average).items()},
            "rounds": np.array([self.rounds]),
        }
        return Checkpoint(self.average.model(), state)


def train(game: Thousand, params: SelfPlayTraining, start: Start) -> Iterator[Step]:
    learner = _Learner(game, params, start)
    preview = show_games(game, learner.average).__next__
    rehearsal = _Learner(game, params.model_copy(update={"all_rules": False}), Start(0))
    rehearsal.play_match(0)  # compiles the kernels before the clock starts
    rehearsal.exam(0)
    exam = Exam(learner.examine, 1, _FINAL_MATCHES, _MATCHES_AN_EXAM, pooled=True)
    yield Step(learner.checkpoint, preview=preview, exam=exam)

    for number in itertools.count(start.games):
        deals = learner.play_match(derive_seed(start.seed, "train", number))
        traces = learner.learn() if (number + 1) % _MATCHES_A_ROUND == 0 else {}
        yield Step(learner.checkpoint, 1, deals, traces=traces | {"length": deals})
