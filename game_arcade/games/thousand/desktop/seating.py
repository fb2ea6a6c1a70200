"""What the seats are called, and the dialog that says who sits in each."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game_arcade.catalog.roster import Player, find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.kit.form import Choice, Field
from game_arcade.kit.form_dialog import FormDialog
from game_arcade.kit.frame.own_agents import YOUR_OWN, OwnAgentPrompt, whole_roster
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.storage.preferences import learning_key
from game_arcade.table.choices import TableChoice

_COMPASS = ("South", "West", "East")
_MODE_BY_PEOPLE = ("watch", "versus", "two-players", "three-players")


def seat_names(session: ThousandSession) -> tuple[str, ...]:
    """Among friends the table turns, so the compass would mislead."""
    if session.among_friends:
        occupants = enumerate(session.setup.occupants, 1)
        return tuple("AI" if each.is_agent else f"Player {number}" for number, each in occupants)
    return _COMPASS if session.watching else ("You", *_COMPASS[1:])


class SeatingDialog(FormDialog):
    width, well_width = 560, 280

    def __init__(
        self, arcade: Shell, session: ThousandSession, choose: Callable[[TableChoice], None]
    ) -> None:
        self._arcade, self._choose, setup = arcade, choose, session.setup
        found = whole_roster(arcade, setup.entry)
        for problem in found.problems:
            arcade.notices.tell(problem)
        self._entry, self._game, self._players = setup.entry, setup.entry.name, found.players
        for name in {*setup.agents, setup.adviser.name} - {player.name for player in found.players}:
            with suppress(ArcadeError, OSError):  # a snapshot, which no roster lists
                self._players.append(find_player(setup.entry, name))
        names, titles = [p.name for p in self._players], [p.title for p in self._players]

        def choice(caption: str, nobody: str, agent: str) -> Choice:
            field = Choice(caption, [nobody, *titles, YOUR_OWN], self._offer_fields)
            field.index = 1 + names.index(agent) if agent in names else 0
            return field

        self._seats = [
            choice(caption, "A person", occupant.name)
            for caption, occupant in zip(_COMPASS, setup.occupants, strict=True)
        ]
        self._adviser = choice("Advice from", "Nobody", setup.adviser.name * setup.mode.guided)
        self._learning: dict[str, Choice] = {}
        for player in self._players:
            if player.practice is not None:
                field = Choice(f"“{player.title}” learns", ["No", "From every deal"], lambda: None)
                field.index = learning_key(self._game, player.name) in arcade.preferences.learning
                self._learning[player.name] = field
        play = Button("Play", self._play, main=True)
        super().__init__(arcade.pop, "Choose the players", self._seats, [play])
        self._offer_fields()

    def advice(self) -> str:
        field = self.form.field
        if field in self._learning.values():
            return "It changes a little after each deal that it plays, unless a move was undone."
        if field in self._unnamed():
            return "A Python file that you have written. Play asks which one."
        if isinstance(field, Choice) and (player := self._player(field)):
            return f"{player.summary}."
        return "Each choice of players has its own saved match."

    def _player(self, field: Choice) -> Player | None:
        return self._players[field.index - 1] if 0 < field.index <= len(self._players) else None

    def _unnamed(self) -> list[Choice]:
        fields = (field for field in (*self._seats, self._adviser) if field in self.form.fields)
        return [field for field in fields if field.index > len(self._players)]

    def _name(self, named: Choice, player: Player) -> None:
        for field in (*self._seats, self._adviser):
            field.index += field is not named and field.index > len(self._players)
            field.labels = [*field.labels[:-1], player.title, YOUR_OWN]
        self._players.append(player)
        self._play()

    def _offer_fields(self) -> None:
        seated = [self._player(field) for field in self._seats]
        people = sum(not field.index for field in self._seats)
        fields: list[Field] = [*self._seats, *[self._adviser] * (people == 1)]
        names = {player.name for player in seated if player}
        focus = self.form.field
        self.form.fields = fields + [f for name, f in self._learning.items() if name in names]
        self.form.focus_on(focus if focus in self.form.fields else None)

    def _play(self) -> None:
        if unnamed := self._unnamed():
            seat = partial(self._name, unnamed[0])
            self._arcade.push(OwnAgentPrompt(self._arcade, self._entry, None, seat))
            return
        learning = set(self._arcade.preferences.learning)
        for name, field in self._learning.items():
            (learning.add if field.index else learning.discard)(learning_key(self._game, name))
        self._arcade.preferences.learning = sorted(learning)
        # The first dealer is random, so turning the table until people come first changes nothing.
        seated = [self._player(field) for field in self._seats]
        turns = [seated[at:] + seated[:at] for at in range(len(seated))]
        table = min(turns, key=lambda turn: [player is not None for player in turn])
        mode = _MODE_BY_PEOPLE[table.count(None)]
        adviser = self._player(self._adviser) if table.count(None) == 1 else None
        agents = [player.name for player in table if player]
        self.dismiss()
        advised = adviser.name if adviser else None
        self._choose(TableChoice("together" if adviser else mode, None, agents, advised))
