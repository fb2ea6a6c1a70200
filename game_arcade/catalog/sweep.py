"""A sweep: one plan, run with several seeds and for every combination of some values."""

import itertools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game_arcade.catalog.plan import TrainingPlan
from game_arcade.catalog.roster import MAX_NAME_LENGTH, is_trained
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr

MOST_RUNS = 200


class Group(NamedTuple):
    """The runs that differ in their seed alone."""

    parameters: dict[str, Json]
    plans: list[TrainingPlan]


def split_values(text: str) -> list[str]:
    return re.findall(r"[^,;\s]+", text)


@dataclass(frozen=True)
class Sweep:
    plan: TrainingPlan
    """Its seed is the first one, and its name begins those of the agents."""
    vary: Mapping[str, Sequence[Json]]
    seeds: int

    def groups(self) -> list[Group]:
        """The last key changes fastest. Every run is checked before any is started."""
        if not (isinstance(self.seeds, int) and self.seeds >= 1):
            raise ArcadeError(tr("seeds must be a whole number of 1 or more"))
        for key, values in self.vary.items():
            if isinstance(values, str) or not len(values):
                raise ArcadeError(tr("{key} needs a list of values", key=key))
            if key in self.plan.overrides:
                raise ArcadeError(tr("{key} is both set and varied", key=key))
        if (runs := self.seeds * math.prod(map(len, self.vary.values()))) > MOST_RUNS:
            raise ArcadeError(
                tr(
                    "that makes {runs:,} runs; a sweep has at most {most_runs}",
                    runs=runs,
                    most_runs=MOST_RUNS,
                )
            )
        groups: list[Group] = []
        for values in itertools.product(*self.vary.values()):
            group = self._group(dict(zip(self.vary, values, strict=True)))
            if group.parameters in [each.parameters for each in groups]:
                raise ArcadeError(
                    tr("{spelled} is given twice", spelled=_spelled(group.parameters))
                )
            groups.append(group)
        return groups

    def _group(self, values: dict[str, Json]) -> Group:
        plan, first = self.plan, self.plan.seed or 0
        name = ",".join(filter(None, (plan.name.strip(), _spelled(values))))
        if not plan.name.strip():
            raise ArcadeError(tr("the sweep needs a name"))
        plan = replace(plan, overrides={**plan.overrides, **values}, group=name)
        plans = [
            replace(plan, name=f"{name},seed={n}", seed=n) for n in range(first, first + self.seeds)
        ]
        for each in plans:
            if len(each.name) > MAX_NAME_LENGTH:
                raise ArcadeError(
                    tr(
                        "the name {name!r} has over {max_name_length} characters; choose a "
                        "shorter one",
                        name=each.name,
                        max_name_length=MAX_NAME_LENGTH,
                    )
                )
            if is_trained(plan.entry, each.name):
                raise ArcadeError(
                    tr("you already have an agent {name!r}; choose another name", name=each.name)
                )
        params = plans[0].check().params
        return Group({key: getattr(params, key) for key in values}, plans)


def _spelled(values: Mapping[str, Json]) -> str:
    return ",".join(f"{key}={value}" for key, value in values.items())
