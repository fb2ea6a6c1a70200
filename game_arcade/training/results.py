"""The figures of a game that is won, drawn or lost."""


def outcome_figures(result: float) -> dict[str, float]:
    shares = {"won": float(result > 0), "drawn": float(result == 0), "lost": float(result < 0)}
    return {"mean": shares["won"] + shares["drawn"] / 2, **shares}
