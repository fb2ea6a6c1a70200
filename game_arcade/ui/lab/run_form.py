"""The training form: from what is typed to checked plans."""

import itertools
import re
from collections.abc import Callable
from dataclasses import replace

from game_arcade.catalog.counts import name_of
from game_arcade.catalog.entries import GameEntry, Method, Preset
from game_arcade.catalog.params import validate
from game_arcade.catalog.plan import TrainingPlan, check_games, check_minutes
from game_arcade.catalog.roster import MAX_NAME_LENGTH, check_new_name, is_trained, roster
from game_arcade.catalog.sweep import Sweep
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.game import Json
from game_arcade.core.label import tr, trn
from game_arcade.core.rng import fresh_seed
from game_arcade.kit import speech
from game_arcade.kit.form import Choice, Form, Opener, TextField
from game_arcade.kit.form_dialog import ParamsDialog
from game_arcade.kit.widgets import Button
from game_arcade.registry import GAMES
from game_arcade.storage.cards import Card, name_key, read_card, user_folder
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.lab.sweep_dialog import SweepDialog, Variation

_TRAINABLE = [entry for entry in GAMES if entry.methods]
_SEEDS = 10**6  # few enough digits to type into the command line


class TrainingForm(Form):
    def __init__(self, arcade: Arcade, game: int) -> None:
        self._arcade, minutes = arcade, arcade.config.training.minutes
        self._changes: dict[str, Json] = {}
        self._earlier: Card | None = None
        self.variation = Variation()
        self.look = ""
        """What to look at, while the form is filled in for a lesson."""
        self.buttons: Callable[[], list[Button]] = list
        self._game = Choice(tr("Game"), [entry.title for entry in _TRAINABLE], self._offer_methods)
        self._method = Choice(tr("Method"), [], self._offer_presets)
        self._preset = Choice(tr("Preset"), [], self._forget_changes)
        self._params = Opener(tr("Parameters"), self._changes_text, self._open_params)
        self._rules = Choice(tr("Rules"), [], self._check)
        self._name = TextField(tr("Name"), "", MAX_NAME_LENGTH, self._check)
        self._sweep = Opener(tr("Sweep"), self._sweep_text, self._open_sweep)
        self._minutes = TextField(tr("Minutes"), f"{minutes:g}", 8, self._check, tr("any"))
        self._games = TextField(tr("Games"), "", 16, self._check, tr("any"))
        self._seed = TextField(tr("Seed"), "", 15, self._check, tr("any"))
        self._sweep.beside = self._games.beside = self._seed.beside = True
        fields = [self._game, self._method, self._rules, self._preset, self._params]
        fields += [self._sweep, self._name, self._minutes, self._games, self._seed]
        self._game.index = _TRAINABLE.index(GAMES[game]) if GAMES[game].methods else 0
        super().__init__(fields, lambda: self.buttons())
        self._offer_methods()
        self.suggest_name()
        self.turned_away = False
        """It has been turned to another preset since the last run was started."""

    @property
    def entry(self) -> GameEntry:
        return _TRAINABLE[self._game.index]

    @property
    def method(self) -> Method:
        return self.entry.methods[self._method.index]

    @property
    def preset(self) -> Preset:
        return self.method.presets[self._preset.index]

    @property
    def resumes(self) -> bool:
        """The name is that of an agent the user has."""
        return self._earlier is not None

    @property
    def problem(self) -> str:
        return next((field.problem for field in self.fields if field.problem), "")

    @property
    def advice(self) -> str:
        """A line of help for the field that has the focus."""
        if self.resumes and not self.locked:
            return tr(
                "You have an agent of this name. It will go on learning with its own settings."
            )
        if self.field is self._params:
            return tr("Every setting of the method, each with its range and what it does.")
        if self.field is self._name:
            return tr("What your agent is called when you choose an AI.")
        if self.field is self._minutes:
            return tr("How long it trains. You can play meanwhile, or stop it early.")
        if self.field is self._games:
            return tr(
                "It stops after so many {counts}, unless its minutes are up first.",
                counts=name_of(self.method.counts),
            )
        if self.field is self._seed:
            return tr("The same seed and games give the same agent. Leave it empty for a new one.")
        if self.field is self._sweep:
            return tr(
                "Several runs in turn: with other seeds, or with other values of a parameter."
            )
        return self.preset.summary if self.field is self._preset else self.method.summary

    def suggest_name(self, wish: str = "") -> None:
        """One that no agent and no sweep has."""
        taken = {name_key(player.name).partition(",")[0] for player in roster(self.entry).players}
        usual = speech.shown(tr("My agent"))
        numbered = (f"{wish or usual} {number}" for number in itertools.count(1 + bool(wish)))
        names = itertools.chain([wish] * bool(wish), numbered)
        self._name.set(next(name for name in names if name_key(name) not in taken))
        self._check()

    def show(self, plan: TrainingPlan, variation: Variation) -> None:
        self._game.index = _TRAINABLE.index(plan.entry)
        self._offer_methods()
        self._method.index = self.entry.methods.index(self.entry.method(plan.method))
        self._offer_presets()
        self._preset.index = self.method.presets.index(self.method.preset(plan.preset))
        if plan.rules in self.method.rules:
            self._rules.index = self.method.rules.index(plan.rules)
        self._name.set(plan.name)
        self._check()
        self._changes, self.variation = dict(plan.overrides), variation
        self._minutes.set("" if plan.minutes is None else f"{plan.minutes:g}")
        self._games.set(str(plan.games or ""))
        self._seed.set("" if plan.seed is None else str(plan.seed))
        self._check()

    def plans(self) -> list[TrainingPlan]:
        """Nothing if something is wrong; the focus then goes to that field."""
        self._check()
        if not self.problem:
            seed, sweeps = _whole(self._seed), self.variation != Variation()
            plan = TrainingPlan(
                self.entry,
                method=self._earlier.method if self._earlier else self.method.name,
                overrides=self._changes,
                name=self._name.text.strip(),
                minutes=self._read_minutes(),
                preset=None if self.resumes else self.preset.name,
                rules=None if self.resumes else self.method.rules[self._rules.index],
                seed=fresh_seed() % _SEEDS if seed is None and not self.resumes else seed,
                resume=self.resumes,
                games=self._read_games(),
            )
            try:
                if sweeps:
                    seeds, vary = self.variation
                    groups = Sweep(plan, dict([vary] if vary else []), seeds).groups()
                    return [each for group in groups for each in group.plans]
                return [replace(plan, rules=plan.check().rules)]
            except (ArcadeError, OSError) as error:
                (self._sweep if sweeps else self._params).problem = sentence(error)
        self.focus_on(next(field for field in self.fields if field.problem))
        return []

    def _offer_methods(self) -> None:
        self._method.offer([method.title for method in self.entry.methods])
        self._offer_presets()

    def _offer_presets(self) -> None:
        self._rules.offer([self.entry.rules_title(rules) for rules in self.method.rules])
        self._preset.offer([preset.title for preset in self.method.presets])
        self.variation = self.variation._replace(vary=None)
        self._forget_changes()

    def _forget_changes(self) -> None:
        self._changes, self.turned_away, self.look = {}, True, ""
        self._check()

    def _changes_text(self) -> str:
        count = len(self._changes)
        return (
            tr("{count} changed", count=count)
            if count
            else tr("Its own")
            if self.resumes
            else tr("Usual")
        )

    def _sweep_text(self) -> str:
        return (
            tr("None")
            if self.variation == Variation()
            else trn("{count} run", "{count} runs", count=self.variation.runs)
        )

    def _open_sweep(self) -> None:
        def apply(variation: Variation) -> None:
            self.variation = variation
            self._check()

        self._arcade.push(SweepDialog(self._arcade.pop, self.method.params, self.variation, apply))

    def _open_params(self) -> None:
        def apply(changes: dict[str, Json]) -> None:
            self._changes = changes
            self._check()

        earlier = self._earlier
        try:
            method = self.entry.method(earlier.method) if earlier else self.method
            usual = validate(method.params, earlier.parameters if earlier else self.preset.params)
        except ArcadeError as error:
            self._params.problem = sentence(error)
            return
        values = usual.model_dump(), self._changes
        dialog = ParamsDialog(self._arcade.pop, method.title, method.params, *values, apply)
        for key, field in dialog.by_key.items():
            field.fixed = bool(earlier and method.params.model_fields[key].frozen)
        self._arcade.push(dialog)

    def _read_games(self) -> int | None:
        if (games := _whole(self._games)) is not None:
            check_games(games)
        return games

    def _read_minutes(self) -> float | None:
        if not self._minutes.text.strip():
            if not self._games.text.strip():
                raise ArcadeError(tr("give it some minutes, or a number of games"))
            return None
        try:
            minutes = float(self._minutes.text.replace(",", "."))
        except ValueError:
            raise ArcadeError(tr("minutes must be a number, such as 2 or 0.5")) from None
        check_minutes(minutes)
        return minutes

    def _check(self) -> None:
        name = self._name.text
        before, self._earlier = self._earlier, None

        def look_up() -> None:
            if self.variation == Variation() and is_trained(self.entry, name):
                self._earlier = read_card(user_folder(self.entry.name, name))
            else:
                check_new_name(self.entry, name)

        self._name.problem, self._params.problem = _problem(look_up), ""
        if (before and before.method) != (self._earlier and self._earlier.method):
            self._changes = {}
        self._minutes.problem, self._games.problem = map(
            _problem, (self._read_minutes, self._read_games)
        )
        self._seed.problem, self._sweep.problem = _problem(lambda: _whole(self._seed)), ""


def _whole(field: TextField) -> int | None:
    """Thousands may be set apart, as in 10,000 or 10 000."""
    if not (text := field.text.strip()):
        return None
    if not re.fullmatch(r"\d+|\d{1,3}([,\s]\d{3})+", text):
        raise ArcadeError(
            tr("{caption} must be a whole number, such as 500", caption=field.caption.lower())
        )
    return int(re.sub(r"\D", "", text))


def _problem(check: Callable[[], object]) -> str:
    try:
        check()
    except (ArcadeError, OSError) as error:
        return sentence(error)
    return ""
