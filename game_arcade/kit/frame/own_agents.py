"""Bringing one's own agent or an engine to a table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.outside import SUFFIX, AgentFile, parse_name
from game_arcade.catalog.roster import Player, Roster, find_player, roster
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.kit.form_dialog import Prompt
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button

YOUR_OWN = tr("Your own…")
_MOST_REMEMBERED = 12


def whole_roster(arcade: Shell, entry: GameEntry, rules: str | None = None) -> Roster:
    """With the agents from outside that have been seated before."""
    return roster(entry, rules, arcade.preferences.own_agents.get(entry.name, ()))


def warning(player: Player) -> str:
    what = tr("this file's code") if isinstance(player.source, AgentFile) else tr("this program")
    return tr(
        "Playing {agent} runs {what}, which can do whatever you can on this computer.",
        agent=player.title,
        what=what,
    )


def is_new(arcade: Shell, entry: GameEntry, player: Player) -> bool:
    known = arcade.preferences.own_agents.get(entry.name, ())
    return player.source is not None and player.name not in known


def remember(arcade: Shell, entry: GameEntry, player: Player) -> None:
    known = arcade.preferences.own_agents.get(entry.name, ())
    latest = list(dict.fromkeys([player.name, *known]))[:_MOST_REMEMBERED]
    arcade.preferences.own_agents[entry.name] = latest


def admit(arcade: Shell, entry: GameEntry, player: Player, seat: Callable[[], None]) -> None:
    """The first time, only once the user has agreed."""

    def agree() -> None:
        remember(arcade, entry, player)
        seat()

    if is_new(arcade, entry, player):
        text = tr("{warning} Go on only if you trust it.", warning=warning(player))
        arcade.ask(
            tr("Run {agent}?", agent=player.title), text, tr("Cancel"), Button(tr("Run it"), agree)
        )
    else:
        seat()


class OwnAgentPrompt(Prompt):
    """Asks for a file's path, or an engine's command."""

    def __init__(
        self, arcade: Shell, entry: GameEntry, rules: str | None, seat: Callable[[Player], None]
    ) -> None:
        self._arcade, self._entry, self._rules, self._seat = arcade, entry, rules, seat
        self._player: Player | None = None
        super().__init__(self._leave, tr("Your own agent"), tr("File"), "", 1000, self._find)

    def advice(self) -> str:
        protocol = self._entry.protocol
        engine = tr(", or {name}: and an engine's command", name=protocol.name) if protocol else ""
        return tr(
            "Type the path of a Python file{engine}. You can also drop the file on the table. "
            "“game-arcade agent new {name} mine.py” writes one to start from.",
            engine=engine,
            name=self._entry.name,
        )

    def _find(self, text: str) -> None:
        name = text.strip()
        if not parse_name(name):  # a file manager copies a path with quotes
            name = name.strip("\"'")
        if not parse_name(name):
            raise ArcadeError(tr("the name of a Python file ends in {suffix}", suffix=SUFFIX))
        name = str(Path.home()) + name[1:] if name.startswith(("~/", "~\\")) else name
        self._player = find_player(self._entry, name, self._rules)

    def _leave(self) -> None:
        self._arcade.pop()
        if player := self._player:
            admit(self._arcade, self._entry, player, partial(self._seat, player))
