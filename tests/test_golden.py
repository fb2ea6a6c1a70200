"""What no change to the code may alter: the course of a seeded game, and every stored name."""

import json

import pytest

from game_arcade.registry import GAMES, load_settings
from game_arcade.storage import cards
from game_arcade.storage.models import open_model
from game_arcade.storage.preferences import Preferences
from tests.helpers import ALL_RULES
from tests.playthroughs import FOLDER, path_of, playthrough


@pytest.mark.parametrize(("name", "rules"), ALL_RULES)
def test_a_seeded_game_goes_as_it_always_has(name, rules):
    recorded = path_of(name, rules).read_text(encoding="utf-8")
    assert playthrough(name, rules).splitlines() == recorded.splitlines()


def stored_names():
    """Every name that settings, saves, cards and scripts can hold, by its kind."""
    settings = load_settings()[0].model_dump()
    names = {f"settings {section}": list(keys) for section, keys in settings.items()}
    names |= {"preferences": list(Preferences.model_fields), "games": [e.name for e in GAMES]}
    for entry in GAMES:
        own = {"rules": list(entry.rules), "modes": [mode.name for mode in entry.modes]}
        own["house rules"] = list(entry.house_rules.model_fields)
        for agent in entry.agents:
            own.setdefault(f"agent {agent.name}", []).extend(agent.kind.params.model_fields)
            if agent.model:
                model = open_model(cards.bundled_folder(entry.name, agent.model), None)
                own[f"model {agent.model}"] = list(model.tensors)
        for method in entry.methods:
            own[f"method {method.name}"] = list(method.params.model_fields)
            own[f"presets of {method.name}"] = [preset.name for preset in method.presets]
        names |= {f"{entry.name} {kind}": values for kind, values in own.items()}
    return names


def test_no_stored_name_has_gone():
    frozen = json.loads((FOLDER / "names.json").read_text(encoding="utf-8"))
    names = stored_names()
    assert set(frozen) <= set(names)
    gone = {kind: lost for kind in frozen if (lost := set(frozen[kind]) - set(names[kind]))}
    assert gone == {}
