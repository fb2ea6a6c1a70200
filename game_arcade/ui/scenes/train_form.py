"""The training form: from what is typed to a checked plan."""

import itertools
from collections.abc import Callable
from dataclasses import replace

from game_arcade.catalog import GAMES
from game_arcade.catalog.entries import GameEntry, Method, Preset
from game_arcade.catalog.plan import TrainingPlan, check_minutes
from game_arcade.catalog.roster import MAX_NAME_LENGTH, check_new_name, is_trained
from game_arcade.core.errors import ArcadeError
from game_arcade.core.rng import fresh_seed
from game_arcade.ui.kit.form import Choice, Form, TextField
from game_arcade.ui.kit.widgets import Button

_SEEDS = 10**6  # few enough digits to type into the command line


class TrainingForm(Form):
    def __init__(self, minutes: float, buttons: Callable[[], list[Button]]) -> None:
        self._game = Choice("Game", [entry.title for entry in GAMES], self._offer_methods)
        self._method = Choice("Method", [], self._offer_presets)
        self._preset = Choice("Preset", [], self._check)
        self._rules = Choice("Rules", [], self._check)
        self._name = TextField("Name", "", MAX_NAME_LENGTH, self._check)
        self._minutes = TextField("Minutes", f"{minutes:g}", 8, self._check)
        fields = [self._game, self._method, self._rules, self._preset, self._name, self._minutes]
        super().__init__(fields, buttons)
        self.resumes = False
        """The name is that of an agent the user has."""
        self._offer_methods()
        self.suggest_name()

    @property
    def entry(self) -> GameEntry:
        return GAMES[self._game.index]

    @property
    def method(self) -> Method:
        return self.entry.methods[self._method.index]

    @property
    def preset(self) -> Preset:
        return self.method.presets[self._preset.index]

    @property
    def problem(self) -> str:
        return self._name.problem or self._minutes.problem

    @property
    def advice(self) -> str:
        """A line of help for the field that has the focus."""
        if self.resumes and not self.locked:
            return "You have an agent of this name. It will go on learning with its own settings."
        if self.field is self._name:
            return "What your agent is called when you choose an AI."
        if self.field is self._minutes:
            return "How long it trains. You can play meanwhile, or stop it early."
        return self.preset.summary if self.field is self._preset else self.method.summary

    def suggest_name(self) -> None:
        names = (f"My agent {number}" for number in itertools.count(1))
        self._name.set(next(name for name in names if not is_trained(self.entry, name)))
        self._check()

    def show(self, plan: TrainingPlan) -> None:
        self._game.index = [entry.name for entry in GAMES].index(plan.game)
        self._offer_methods()
        self._method.index = self.entry.methods.index(self.entry.method(plan.method))
        self._offer_presets()
        self._preset.index = self.method.presets.index(self.method.preset(plan.preset))
        if plan.rules in self.method.rules:
            self._rules.index = self.method.rules.index(plan.rules)
        self._name.set(plan.name)
        self._minutes.set(f"{plan.minutes:g}")
        self._check()

    def plan(self) -> TrainingPlan | None:
        """None if something is wrong; the focus then goes to that field."""
        self._check()
        if not self.problem:
            plan = TrainingPlan(
                game=self.entry.name,
                method=self.method.name,
                name=self._name.text.strip(),
                minutes=self._read_minutes(),
                preset=None if self.resumes else self.preset.name,
                rules=None if self.resumes else self.method.rules[self._rules.index],
                seed=None if self.resumes else fresh_seed() % _SEEDS,
                resume=self.resumes,
            )
            try:
                rules = plan.check().rules
            except (ArcadeError, OSError) as error:
                self._name.problem = _sentence(error)
            else:
                return replace(plan, rules=rules)
        self.focus_on(self._name if self._name.problem else self._minutes)
        return None

    def _offer_methods(self) -> None:
        self._method.offer([method.title for method in self.entry.methods])
        self._offer_presets()

    def _offer_presets(self) -> None:
        self._rules.offer([self.entry.rules_title(rules) for rules in self.method.rules])
        self._preset.offer([preset.title for preset in self.method.presets])
        self._check()

    def _read_minutes(self) -> float:
        try:
            minutes = float(self._minutes.text.replace(",", "."))
        except ValueError:
            raise ArcadeError("minutes must be a number, such as 2 or 0.5") from None
        check_minutes(minutes)
        return minutes

    def _check(self) -> None:
        name = self._name.text
        self.resumes = is_trained(self.entry, name)
        self._name.problem = (
            "" if self.resumes else _problem(lambda: check_new_name(self.entry, name))
        )
        self._minutes.problem = _problem(self._read_minutes)


def _problem(check: Callable[[], object]) -> str:
    try:
        check()
    except ArcadeError as error:
        return _sentence(error)
    return ""


def _sentence(error: Exception) -> str:
    text = str(error)
    return f"{text[0].upper()}{text[1:]}."
