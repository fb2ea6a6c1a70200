"""Choosing the agent for a seat: from a list, by its path, or by dropping its file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game_arcade.catalog.robots import robot_of
from game_arcade.catalog.roster import Player, find_player
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.label import tr
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.frame.own_agents import YOUR_OWN, OwnAgentPrompt, admit, whole_roster
from game_arcade.kit.shell import Shell
from game_arcade.table.choices import TableChoice
from game_arcade.table.setup import Setup


def agent_roles(setup: Setup) -> list[tuple[str, str]]:
    """The role and name of each agent that can be chosen."""
    first, *others = setup.agents or [setup.adviser.name]
    advice = [(tr("Advice from"), setup.adviser.name)] * bool(setup.mode.guided and setup.agents)
    return [(setup.mode.agent_role, first), *((tr("Against"), name) for name in others), *advice]


class SeatChooser:
    """A `number` is a place among the `agent_roles`."""

    def __init__(self, arcade: Shell, setup: Setup, change: Callable[[TableChoice], None]) -> None:
        self._arcade, self._setup, self._change = arcade, setup, change

    def pick(self, number: int) -> None:
        arcade, setup, entry = self._arcade, self._setup, self._setup.entry
        # Where the player chooses the rules, picking an agent made for others changes them.
        found = whole_roster(arcade, entry, setup.mode.rules)
        for problem in found.problems:
            arcade.notices.tell(problem)
        _, current = agent_roles(setup)[number]
        options, seat = [], partial(self._seat, number)
        for player in found.players:
            rules = player.home_rules(entry, setup.rules)
            robot, chosen = robot_of(entry, player), player.name == current
            title = robot.title + tr(" · on {rules}", rules=entry.rules_title(rules)) * (
                rules != setup.rules
            )
            options.append(Option(title, robot.line, partial(seat, player), chosen, robot))
        about = tr("A Python file that you have written") + tr(", or an engine") * bool(
            entry.protocol
        )
        prompt = OwnAgentPrompt(arcade, entry, setup.mode.rules, seat)
        options.append(Option(YOUR_OWN, about, partial(arcade.push, prompt)))
        arcade.push(Picker(arcade.pop, tr("Choose the AI"), options))

    def take_file(self, path: Path, seat_names: list[str]) -> None:
        arcade, entry = self._arcade, self._setup.entry
        try:
            player = find_player(entry, str(path))
        except ArcadeError as error:
            arcade.notices.tell(sentence(error))
            return
        seats = [
            Option(name, "", partial(self._seat, number, player))
            for number, name in enumerate(seat_names)
        ]
        picker = Picker(arcade.pop, tr("Whose place does {agent} take?", agent=player.title), seats)
        only = partial(self._seat, 0, player)
        admit(arcade, entry, player, partial(arcade.push, picker) if len(seats) > 1 else only)

    def _seat(self, number: int, player: Player) -> None:
        mode = self._setup.mode.name
        if number < len(self._setup.agents):
            self._change(TableChoice(mode, agents=[*[None] * number, player.name]))
        else:
            self._change(TableChoice(mode, adviser=player.name))
