"""Asking for a sweep: how many seeds, and which values of one parameter."""

from collections.abc import Callable
from typing import NamedTuple

from game_arcade.catalog.params import Params, validate
from game_arcade.catalog.sweep import MOST_RUNS, split_values
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.core.label import caption_of, joined, tr
from game_arcade.kit.form import Choice, TextField
from game_arcade.kit.form_dialog import FormDialog
from game_arcade.kit.widgets import Button


class Variation(NamedTuple):
    seeds: int = 1
    vary: tuple[str, tuple[str, ...]] | None = None

    @property
    def runs(self) -> int:
        return self.seeds * (len(self.vary[1]) if self.vary else 1)


class SweepDialog(FormDialog):
    well_width = 360

    def __init__(
        self,
        dismiss: Callable[[], None],
        model: type[Params],
        now: Variation,
        apply: Callable[[Variation], None],
    ) -> None:
        self._model, self._apply, self._keys = model, apply, ["", *model.model_fields]
        labels = [caption_of(key, "parameter") or tr("None") for key in self._keys]
        key, values = now.vary or ("", ())
        self._seeds = TextField(tr("Seeds"), str(now.seeds), 3, self._forget_problem)
        self._key = Choice(tr("Parameter to vary"), labels, self._forget_problem)
        self._key.index = self._keys.index(key)
        self._values = TextField(tr("Its values"), joined(", ", values), 200, self._forget_problem)
        buttons = [Button(tr("Apply"), self._finish, main=True)]
        super().__init__(dismiss, tr("Sweep"), [self._seeds, self._key, self._values], buttons)

    def advice(self) -> str:
        if self.form.field is self._seeds:
            return tr("Luck moves a curve. With several seeds, Compare draws their mean in a band.")
        if self.form.field is self._values:
            return tr(
                "Each is trained with every seed, one run after another. For example: 0.1, 0.5"
            )
        key = self._keys[self._key.index]
        return (
            self._model.model_fields[key].description or "" if key else tr("Only the seed varies.")
        )

    def _forget_problem(self) -> None:
        self.problem = ""

    def _finish(self) -> None:
        key, values = self._keys[self._key.index], tuple(split_values(self._values.text))
        try:
            if not (
                self._seeds.text.strip().isdecimal() and 1 <= int(self._seeds.text) <= MOST_RUNS
            ):
                raise ArcadeError(
                    tr("seeds must be a whole number from 1 to {most_runs}", most_runs=MOST_RUNS)
                )
            if bool(key) != bool(values):
                raise ArcadeError(
                    tr("type its values") if key else tr("choose the parameter to vary")
                )
            if len({getattr(validate(self._model, {key: each}), key) for each in values}) < len(
                values
            ):
                raise ArcadeError(tr("one of the values is given twice"))
        except ArcadeError as error:
            self.problem = sentence(error)
        else:
            self.dismiss()
            self._apply(Variation(int(self._seeds.text), (key, values) if key else None))
