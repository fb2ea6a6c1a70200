"""What a method's training is counted in, in words."""

from game_arcade.core.label import trc, trn

_NAMES = {
    "games": trc("what a run counts", "games"),
    "deals": trc("what a run counts", "deals"),
    "matches": trc("what a run counts", "matches"),
    "batches": trc("what a run counts", "batches"),
    "hands": trc("what a run counts", "hands"),
    "endgames": trc("what a run counts", "endgames"),
    "rounds": trc("what a run counts", "rounds"),
    "iterations": trc("what a run counts", "iterations"),
    "passes": trc("what a run counts", "passes"),
    "moves": trc("what a run counts", "moves"),
    "seconds": trc("what a run counts", "time"),
}


def name_of(counts: str) -> str:
    return _NAMES.get(counts, counts)


def so_many(counts: str, count: int) -> str:
    amounts = {
        "deals": trn("{count:,} deal", "{count:,} deals", count=count),
        "matches": trn("{count:,} match", "{count:,} matches", count=count),
        "batches": trn("{count:,} batch", "{count:,} batches", count=count),
        "hands": trn("{count:,} hand", "{count:,} hands", count=count),
        "endgames": trn("{count:,} endgame", "{count:,} endgames", count=count),
        "rounds": trn("{count:,} round", "{count:,} rounds", count=count),
        "iterations": trn("{count:,} iteration", "{count:,} iterations", count=count),
        "passes": trn("{count:,} pass", "{count:,} passes", count=count),
    }
    return amounts.get(counts) or trn("{count:,} game", "{count:,} games", count=count)
