"""Changing what a viewer may not know changes nothing that the table gives that viewer."""

import ast
import dataclasses
import json
import pickle
import random
from enum import Enum

import pytest

from game_arcade.core.errors import IllegalActionError
from game_arcade.core.seats import PERSON
from game_arcade.games.poker.rules import Poker
from game_arcade.games.tetris.rules.modern import Modern
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.twenty48.rules import Twenty48
from game_arcade.registry import game_entry
from game_arcade.storage import paths
from game_arcade.table.board import Board
from game_arcade.table.referee import new_table, referee_of
from tests.disguises import DISGUISES
from tests.helpers import ALL_RULES

_HOUSE_RULES = {"thousand": {"max_deals": 3, "show_talon": "above-100"}, "poker": {"hands": 8}}


def given_to(viewer, table, earlier_events, tries):
    """All that the viewer gets after the table's last move."""
    game, view = table.game, table.view(viewer)
    events = table.events(viewer, 0, table.boards[0].moves - 1)
    return {
        "view": view,
        "events": events,
        "presented": table.entry.parts.present()(game, view, [*earlier_events, *events]),
        "turn": table.turn(),
        "scores": table.scores(),
        "refusals": [] if viewer is None else [refusal(table, viewer, each) for each in tries],
    }


def refusal(table, seat, action):
    try:
        table.check(seat, action)
    except IllegalActionError as error:
        return error.reason


def leaks(game, seeds):
    """The kinds of thing that changed for some viewer, and how many real changes were tried."""
    entry, people = game_entry(game.name), [PERSON] * game.seats
    found, changes = set(), 0
    for seed in seeds:
        chooser, table = random.Random(seed), new_table(entry, game, people, seed)
        seen = {viewer: [] for viewer in (None, *range(game.seats))}
        while (seat := table.await_mover()) is not None:
            legal = game.legal_actions(table.view(seat))
            table.submit(seat, action := chooser.choice(legal), table.move_number(seat))
            step = (*table.boards[0].states[-2:], action)
            for viewer, events in seen.items():
                real = given_to(viewer, table, events, legal[:3])
                json.dumps(plain(real["presented"]))
                for *states, other_action in DISGUISES[game.name](game, *step, viewer, chooser):
                    board = Board(game, seed, states)
                    board.actions.append(other_action)
                    twin = given_to(
                        viewer, referee_of(entry)(entry, people, [board]), events, legal[:3]
                    )
                    found |= {kind for kind in real if twin[kind] != real[kind]}
                    changes += states != list(step[:2])
                events += real["events"]
    return found, changes


def plain(data):
    """Fails on whatever a web page could not be sent."""
    if dataclasses.is_dataclass(data):
        return {each.name: plain(getattr(data, each.name)) for each in dataclasses.fields(data)}
    if isinstance(data, dict):
        return {key: plain(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [plain(each) for each in data]
    return data.value if isinstance(data, Enum) else data


@pytest.mark.parametrize(("name", "rules"), ALL_RULES)
def test_no_viewer_learns_a_secret(name, rules):
    game = game_entry(name).make(rules, _HOUSE_RULES.get(name))
    found, changes = leaks(game, range(4))
    assert found == set()
    assert changes > 20 or name == "tictactoe"


@pytest.mark.parametrize("players", [2, 4])
def test_no_viewer_learns_a_secret_at_other_tables_of_thousand(players):
    rules = _HOUSE_RULES["thousand"] | {"players": players, "blind_bid": True}
    found, changes = leaks(game_entry("thousand").make("polish", rules), range(4))
    assert found == set()
    assert changes > 20


class TurnTellsOfNines(Thousand):
    def turn(self, state):
        holder = self.private_turn(state)
        return super().turn(state) if holder is None else holder


class EventsTellOfGifts(Thousand):
    def events(self, before, action, after, seat):
        return [*super().events(before, action, after, seat), action]


class ViewTellsOfTalon(Thousand):
    def view(self, state, seat):
        view = super().view(state, seat)
        return dataclasses.replace(
            view, deal=dataclasses.replace(view.deal, talon=state.deal.talon)
        )


class SpectatorSeesACard(Poker):
    def view(self, state, seat):
        return (
            super().view(state, seat)._replace(card=state.hand.cards[0])
            if seat is None
            else super().view(state, seat)
        )


class ScoreTellsOfSeed(Twenty48):
    def scores(self, state):
        return (state.score + state.seed % 2 / 10,)


class SixPreviews(Modern):
    def previews(self, state):
        return super().previews(state) + self.piece_at(state.seed, state.drawn + 5)


@pytest.mark.parametrize(
    ("game", "where"),
    [
        (TurnTellsOfNines(max_deals=2), "turn"),
        (EventsTellOfGifts(max_deals=3), "events"),
        (ViewTellsOfTalon(max_deals=30, show_talon="above-100"), "presented"),
        (SpectatorSeesACard(hands=4), "view"),
        (ScoreTellsOfSeed(), "scores"),
        (SixPreviews("modern", max_pieces=6), "view"),
    ],
    ids=lambda each: each if isinstance(each, str) else type(each).__name__,
)
def test_a_planted_leak_is_found(game, where):
    assert where in leaks(game, range(2))[0]


@pytest.mark.parametrize(
    ("name", "mode"),
    [("2048", "race"), ("tetris", "versus"), ("thousand", "together"), ("poker", "together")],
)
def test_the_agents_process_is_sent_neither_a_state_nor_the_seed(user, questions, name, mode):
    seed = 0x1A2B3C4D5E6F
    user.arcade.preferences.tutor = True
    user.sit_down(name, mode, "random", second="random", adviser="random", seed=seed)
    user.wait_for(
        lambda: len(questions) > 6 or user.press("left", "down", "return"), "some questions"
    )
    state_type, seed_bytes = type(user.board.state), seed.to_bytes(6, "little")
    assert seed_bytes in pickle.dumps(user.board.state)
    for message in questions:
        assert not isinstance(message.view, state_type)
        assert seed_bytes not in pickle.dumps(message)


def test_no_screen_reads_a_state():
    package = paths.shipped("game_arcade")
    screens = [*package.glob("kit/**/*.py"), *package.glob("games/*/desktop/*.py")]
    assert len(screens) > 50
    for path in screens:
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        reads = [ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)]
        assert [
            each for each in reads if each.endswith((".state", ".states", ".seed", "table.boards"))
        ] == []
