"""What every game and every bundled agent has to satisfy."""

import json
import pickle
from dataclasses import replace

import pytest

from game_arcade.catalog.roster import roster
from game_arcade.core.agent import Budget
from game_arcade.core.errors import ArcadeError, DamagedFileError, NewerFormatError
from game_arcade.core.record import GameRecord
from game_arcade.core.rng import random_bits
from game_arcade.games.twenty48.rules import Twenty48
from game_arcade.registry import GAMES, game_entry
from game_arcade.storage import cards, paths
from tests.helpers import ALL_RULES, load_agent, random_play


def through_json(value):
    return json.loads(json.dumps(value))


def test_the_random_stream_is_splitmix64():
    expected = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [random_bits(1234567, index) for index in range(3)] == expected


@pytest.mark.parametrize(("name", "rules"), ALL_RULES)
def test_random_games_keep_the_protocol(name, rules):
    game = game_entry(name).make(rules, {"max_deals": 2} if name == "thousand" else {})
    for seed in range(5):
        states, actions = zip(*random_play(game, seed), strict=True)
        for state, action in zip(states, actions, strict=True):
            view = game.view(state, game.turn(state))
            assert game.parse_position(through_json(game.format_position(view))) == view
            for seat in [
                None,
                *set(range(game.seats)) - {game.turn(state), game.private_turn(state)},
            ]:
                assert game.legal_actions(game.view(state, seat)) == []
            assert game.parse_action(through_json(game.format_action(action))) == action
            assert len(game.scores(state)) == game.seats
        record = GameRecord.of(game, seed, actions)
        *replayed, end = GameRecord.model_validate_json(record.model_dump_json()).replay(game)
        assert replayed == list(states)
        assert game.turn(end) is None
        assert "mean" in game.figures(end, 0)
        assert pickle.loads(pickle.dumps(end)) == end
        with pytest.raises(ArcadeError):
            game.apply(end, actions[-1])


@pytest.mark.parametrize(("name", "rules"), ALL_RULES)
@pytest.mark.parametrize("junk", [None, 3, "left", [], {}, {"board": 1}, {"board": [[None]]}])
def test_junk_is_no_position(name, rules, junk):
    with pytest.raises(ArcadeError):
        game_entry(name).make(rules).parse_position(junk)


def test_a_record_with_a_bad_move_names_it():
    game = GAMES[0].make()
    record = GameRecord.of(game, 1, ()).model_copy(update={"actions": ["sideways"]})
    with pytest.raises(DamagedFileError, match="move 1"):
        record.replay(game)
    with pytest.raises(DamagedFileError, match="version 0 of the rules"):
        record.model_copy(update={"rules_version": 0}).replay(game)
    with pytest.raises(NewerFormatError):
        record.model_copy(update={"rules_version": game.version + 1}).replay(game)


@pytest.mark.parametrize(("name", "rules"), ALL_RULES)
def test_agents_value_every_legal_move_and_repeat_themselves(name, rules):
    entry = game_entry(name)
    game = entry.make(rules)
    views = [game.view(state, game.turn(state)) for state, _ in random_play(game, 3, 6)]
    for bundled in roster(entry, rules).players:
        steady = dict.fromkeys({"misdrops", "carelessness"} & {*bundled.params}, 0)
        agent = load_agent(game, bundled.name, steady)
        decisions = [agent.decide(view, Budget(7)) for view in views]
        for view, decision in zip(views, decisions, strict=True):
            assert set(decision.values) == set(game.legal_actions(view))
            mixes = decision.details.get("probability", {}).get(decision.action)
            assert mixes or decision.ranked()[0][0] == decision.action
        fresh = load_agent(game, bundled.name, steady)
        assert [fresh.decide(view, Budget(7)) for view in views[::-1]] == decisions[::-1]


def test_bundled_models_say_how_they_were_made_and_fit_the_size_limits():
    folders = {cards.bundled_folder(e.name, a.model) for e in GAMES for a in e.agents if a.model}
    folders |= {cards.bundled_folder(e.name, name) for e in GAMES for name in e.further_models}
    assert folders == set(paths.shipped("models").glob("*/*"))
    for folder in folders:
        card = cards.read_card(folder)
        assert card.commands
        assert all(command.startswith("game-arcade train ") for command in card.commands)
        assert card.results
    sizes = [path.stat().st_size for folder in folders for path in folder.iterdir()]
    assert max(sizes) < 45e6
    assert sum(sizes) < 90e6


def test_a_record_of_an_older_version_replays_under_those_rules():
    class Doubled(Twenty48):
        version = 2

        def scores(self, state):
            return (2 * state.score,)

    entry = replace(game_entry("2048"), factory=Doubled, older_rules={1: Twenty48})
    old = GameRecord.of(Twenty48(), 1, [action for _, action in random_play(Twenty48(), 1, 30)])
    new = old.model_copy(update={"rules_version": 2})
    before, now = (entry.game_of(r).scores(r.replay(entry.game_of(r))[-1])[0] for r in (old, new))
    assert now == 2 * before > 0


@pytest.mark.parametrize("rules", ["polish", "russian", "tricks"])
def test_the_position_of_every_seat_of_thousand_parses_back(rules):
    game = game_entry("thousand").make(rules, {"max_deals": 3, "show_talon": "above-100"})
    for state, _ in (move for seed in range(8) for move in random_play(game, seed)):
        for view in (game.view(state, seat) for seat in range(game.seats)):
            assert game.parse_position(through_json(game.format_position(view))) == view
