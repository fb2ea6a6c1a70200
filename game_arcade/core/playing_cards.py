"""The letters on the court cards and the ace, which each language has its own of."""

from game_arcade.core.label import trc

_LETTERS = {
    "J": trc("letter on a card", "J"),
    "Q": trc("letter on a card", "Q"),
    "K": trc("letter on a card", "K"),
    "A": trc("letter on a card", "A"),
}


def rank_letter(rank: str) -> str:
    return _LETTERS.get(rank, rank)
