"""Who may come in: the join code, the guests' names, and their tokens."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game_arcade.catalog.roster import is_visible
from game_arcade.core.errors import IllegalActionError
from game_arcade.core.label import tr
from game_arcade.storage.cards import name_key
from game_arcade.storage.lobby_files import KeptGuest, KeptLobby
from game_arcade.web import limits, phrases
from game_arcade.web.limits import Allowance

# With no vowels a code spells no word, and with no digits it needs one phone keyboard.
_CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6
_VARIATION = re.compile(r"[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_JOINER = "\N{ZERO WIDTH JOINER}"


@dataclass(eq=False)
class Guest:
    name: str
    token_hash: str
    away_since: float | None
    """None while connected."""
    is_host: bool = False
    watching: int | None = None
    """The number of the table on their screen."""

    def away_for(self, now: float) -> float:
        return 0.0 if self.away_since is None else now - self.away_since


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > limits.LONGEST_NAME:
        raise IllegalActionError(phrases.LONG_NAME(most=limits.LONGEST_NAME))
    if not is_visible(name):
        raise IllegalActionError(phrases.NO_NAME())
    if any(unicodedata.category(letter) in ("Cc", "Cf") for letter in name.replace(_JOINER, "")):
        raise IllegalActionError(phrases.ODD_NAME())
    if _likeness(name) == "you":
        raise IllegalActionError(phrases.RESERVED_NAME(name=name))
    return name


def _likeness(name: str) -> str:
    """Without spaces and what draws nothing. Marks stay, since some scripts' vowels are marks."""
    letters = _VARIATION.sub("", unicodedata.normalize("NFKC", name))
    return name_key(
        "".join(c for c in letters if is_visible(c) or unicodedata.category(c)[0] == "M")
    )


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Guests:
    def __init__(
        self, kept: KeptLobby, clock: Callable[[], float], has_a_place: Callable[[Guest], bool]
    ) -> None:
        self._clock, self._has_a_place = clock, has_a_place
        self._guests = [Guest(g.name, g.token_hash, clock(), g.is_host) for g in kept.guests]
        self._guesses: dict[str, Allowance] = {}
        self.code = kept.code
        if not (self.code and self._guests):
            self.change_code()

    def __iter__(self) -> Iterator[Guest]:
        return iter(tuple(self._guests))

    def kept(self) -> list[KeptGuest]:
        return [KeptGuest(name=g.name, token_hash=g.token_hash, is_host=g.is_host) for g in self]

    def change_code(self) -> None:
        """Those who have gone need the new one."""
        self._guests = [guest for guest in self if not self._is_spare(guest)]
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))

    def named(self, name: str) -> Guest | None:
        likeness = _likeness(name)
        return next((guest for guest in self if _likeness(guest.name) == likeness), None)

    def expect(self, name: str) -> Guest:
        """For a kept table. If its guest is no longer known, the name is free for them to take."""
        if not (guest := self.named(name)):
            self._guests.append(guest := Guest(name, "", self._clock()))
        return guest

    def host(self) -> Guest:
        """Who sits at the window. No token leads to them."""
        if not (guest := next((each for each in self if each.is_host), None)):
            name = next(
                n
                for at in range(99)
                if not self.named(n := tr("Host {number}", number=at or "").strip())
            )
            self._guests.append(guest := Guest(name, "none", self._clock(), is_host=True))
        return guest

    def rename(self, guest: Guest, typed: str) -> None:
        name = clean_name(typed)
        if (other := self.named(name)) and self._is_spare(other):
            self.forget(other)
        elif other not in (None, guest):
            raise IllegalActionError(phrases.NAME_TAKEN(name=name))
        guest.name = name

    def admit(self, address: str, code: str, typed: str) -> tuple[Guest, str]:
        """Also gives the token with which they can come back."""
        self._check_code(address, code)
        name, token = clean_name(typed), secrets.token_urlsafe(24)
        if (guest := self.named(name)) is None:
            self._make_room()
            self._guests.append(guest := Guest(name, "", self._clock()))
        elif guest.token_hash and not self._is_spare(guest):
            raise IllegalActionError(phrases.NAME_TAKEN(name=guest.name))
        guest.token_hash = _hash(token)
        return guest, token

    def recognise(self, token: str) -> Guest | None:
        wanted = _hash(token)
        return next((guest for guest in self if guest.token_hash == wanted), None)

    def forget(self, guest: Guest) -> None:
        self._guests.remove(guest)

    def _is_spare(self, guest: Guest) -> bool:
        return guest.away_since is not None and not (guest.is_host or self._has_a_place(guest))

    def _make_room(self) -> None:
        if sum(not guest.is_host for guest in self) < limits.MOST_GUESTS:
            return
        if not (spare := [guest for guest in self if self._is_spare(guest)]):
            raise IllegalActionError(phrases.FULL(most=limits.MOST_GUESTS))
        self.forget(max(spare, key=lambda guest: guest.away_for(self._clock())))

    def _check_code(self, address: str, typed: str) -> None:
        """While an address is slowed even the right code is refused, or nothing would be."""
        now, free = self._clock(), limits.FREE_GUESSES
        self._guesses = {at: some for at, some in self._guesses.items() if some.left(now) < free}
        guesses = self._guesses.get(address) or Allowance(1 / limits.SECONDS_A_GUESS, free, now)
        if guesses.left(now) < 1:
            raise IllegalActionError(phrases.SLOWED())
        letters = "".join(filter(str.isalnum, typed.upper()))
        if not secrets.compare_digest(letters.encode(), self.code.encode()):
            guesses.spend(now)
            self._guesses[address] = guesses
            raise IllegalActionError(phrases.WRONG_CODE())
