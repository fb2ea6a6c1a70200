"""A model that is one weight for each named feature."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game_arcade.core.errors import DamagedFileError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Model


def to_model(weights: NDArray[np.float64], features: Sequence[str]) -> Model:
    return Model({"weights": weights}, {"features": list(features)})


def from_model(model: Model, features: Sequence[str]) -> NDArray[np.float64]:
    """Weights go by name, so a feature that is newer than the model gets none."""
    names, stored = model.layout.get("features"), model.tensors.get("weights")
    if (
        not isinstance(names, list)
        or stored is None
        or stored.shape != (len(names),)
        or not all(name in features for name in names)
        or not np.isfinite(stored).all()
    ):
        raise DamagedFileError(tr("the model's weights do not fit the features on its card"))
    by_name = dict(zip(names, stored.tolist(), strict=True))
    return np.array([by_name.get(name, 0.0) for name in features], np.float64)
