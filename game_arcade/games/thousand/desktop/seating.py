"""The dialog that says how many play, and who sits in each seat."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game_arcade.catalog.roster import Player, find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr, trc
from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.kit.form import Choice, Field, TextField
from game_arcade.kit.form_dialog import FormDialog
from game_arcade.kit.frame.own_agents import YOUR_OWN, OwnAgentPrompt, whole_roster
from game_arcade.kit.shell import Shell
from game_arcade.kit.widgets import Button
from game_arcade.storage.preferences import learning_key
from game_arcade.table.choices import TableChoice

_MODE_BY_PEOPLE = ("watch", "versus", "two-players", "three-players", "four-players")
_LONGEST_NAME = 12
_PLACES = {
    2: (tr("Near side"), tr("Opposite")),
    3: (tr("Near side"), tr("On the left"), tr("On the right")),
    4: (tr("Near side"), tr("On the left"), tr("Opposite"), tr("On the right")),
}
_ABOUT_SIZES = {
    2: tr("Ten cards each, and the declarer picks one of two talons."),
    3: tr("The usual game."),
    4: tr("The dealer sits out each deal, and scores what lies in the talon."),
}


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

        self._sizes = setup.entry.table_sizes(setup.rules) or (session.game.seats,)
        self._size = Choice(tr("Players"), [*map(str, self._sizes)], self._offer_fields)
        self._size.index = self._sizes.index(session.game.seats)
        seated = [each.name * each.is_agent for each in setup.occupants]
        seated += [next(reversed(setup.agents), "medium")] * (max(_PLACES) - len(seated))
        self._all_seats = [choice("", tr("A person"), name) for name in seated]
        friends = [*arcade.preferences.friends, *[""] * max(_PLACES)][: max(_PLACES)]
        self._names = [
            TextField(trc("of a person", "Name"), name, _LONGEST_NAME, self._check_names)
            for name in friends
        ]
        self._adviser = choice(
            tr("Advice from"), tr("Nobody"), setup.adviser.name * setup.mode.guided
        )
        self._learning: dict[str, Choice] = {}
        for player in self._players:
            if player.practice is not None:
                field = Choice(
                    tr("“{agent}” learns", agent=player.title),
                    [tr("No"), tr("From every deal")],
                    lambda: None,
                )
                field.index = learning_key(self._game, player.name) in arcade.preferences.learning
                self._learning[player.name] = field
        play = Button(tr("Play"), self._play, main=True)
        super().__init__(arcade.pop, tr("Choose the players"), self._seats, [play])
        self._offer_fields()
        self.form.focus_on(self._seats[0])

    @property
    def _seats(self) -> list[Choice]:
        return self._all_seats[: self._sizes[self._size.index]]

    @property
    def _friends(self) -> list[TextField]:
        people = sum(not field.index for field in self._seats)
        return self._names[: people * (people > 1)]

    def advice(self) -> str:
        field = self.form.field
        if field is self._size:
            return _ABOUT_SIZES[len(self._seats)]
        if isinstance(field, TextField):
            return field.problem or tr("What this friend is called at the table.")
        if field in self._learning.values():
            return tr(
                "It changes a little after each deal that it plays, unless a move was undone."
            )
        if field in self._unnamed():
            return tr("A Python file that you have written. Play asks which one.")
        if isinstance(field, Choice) and (player := self._player(field)):
            return tr("{}.", player.summary)
        return tr("Each choice of players has its own saved match.")

    def _player(self, field: Choice) -> Player | None:
        return self._players[field.index - 1] if 0 < field.index <= len(self._players) else None

    def _unnamed(self) -> list[Choice]:
        fields = (field for field in (*self._seats, self._adviser) if field in self.form.fields)
        return [field for field in fields if field.index > len(self._players)]

    def _name(self, named: Choice, player: Player) -> None:
        for field in (*self._all_seats, self._adviser):
            field.index += field is not named and field.index > len(self._players)
            field.labels = [*field.labels[:-1], player.title, YOUR_OWN]
        self._players.append(player)
        self._play()

    def _offer_fields(self) -> None:
        seated = [self._player(field) for field in self._seats]
        people = sum(not field.index for field in self._seats)
        fields: list[Field] = [self._size] * (len(self._sizes) > 1)
        friends = iter(self._friends)
        for field, caption in zip(self._seats, _PLACES[len(self._seats)], strict=True):
            field.caption = caption
            fields += [field, next(friends)] if people > 1 and not field.index else [field]
        fields += [self._adviser] * (people == 1)
        names = {player.name for player in seated if player}
        focus = self.form.field
        self.form.fields = fields + [f for name, f in self._learning.items() if name in names]
        self.form.focus_on(focus if focus in self.form.fields else None)

    def _check_names(self) -> None:
        names = [field.text.strip().casefold() for field in self._friends]
        for at, field in enumerate(self._friends):
            field.problem = tr("Two players have this name") * (
                names[at] in filter(None, names[:at])
            )

    def _play(self) -> None:
        self._check_names()
        if twice := [field for field in self._friends if field.problem]:
            self.form.focus_on(twice[0])
            return
        self._arcade.preferences.friends = [field.text.strip() for field in self._names]
        if unnamed := self._unnamed():
            seat = partial(self._name, unnamed[0])
            self._arcade.push(OwnAgentPrompt(self._arcade, self._entry, None, seat))
            return
        learning = set(self._arcade.preferences.learning)
        for name, field in self._learning.items():
            (learning.add if field.index else learning.discard)(learning_key(self._game, name))
        self._arcade.preferences.learning = sorted(learning)
        # The first dealer is random, and all play for themselves, so people can sit first.
        seated = [self._player(field) for field in self._seats]
        turns = [seated[at:] + seated[:at] for at in range(len(seated))]
        table = min(turns, key=lambda turn: [player is not None for player in turn])
        mode = _MODE_BY_PEOPLE[table.count(None)]
        adviser = self._player(self._adviser) if table.count(None) == 1 else None
        agents = [player.name for player in table if player]
        self.dismiss()
        advised = adviser.name if adviser else None
        mode = "together" if adviser else mode
        self._choose(TableChoice(mode, None, agents, advised, seats=len(table)))
