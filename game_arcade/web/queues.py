"""Who is waiting for which table."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from game_arcade.core.errors import IllegalActionError
from game_arcade.web import limits, phrases
from game_arcade.web.guests import Guest
from game_arcade.web.offers import Agreed

Member: TypeAlias = Guest | str
"""An agent goes by its name."""


class Queues:
    """`start` is given each queue as it fills. If it refuses, the queue stays as it was."""

    def __init__(self, start: Callable[[Agreed, list[Member]], None]) -> None:
        self._start = start
        self._queues: list[tuple[Agreed, list[Member]]] = []

    def __iter__(self) -> Iterator[tuple[Agreed, list[Member]]]:
        return iter(self._queues)

    def members(self, agreed: Agreed) -> list[Member]:
        return next((members for terms, members in self if terms == agreed), [])

    def awaited_by(self, guest: Guest) -> Agreed | None:
        return next((terms for terms, members in self if guest in members), None)

    def add(self, agreed: Agreed, newcomers: Sequence[Member]) -> None:
        """A guest waits in one queue at a time."""
        waiting = self.members(agreed)
        guests = [each for each in newcomers if isinstance(each, Guest) and each not in waiting]
        members = [*waiting, *guests, *(each for each in newcomers if isinstance(each, str))]
        if len(members) >= agreed.seats:
            self._start(agreed, members[: agreed.seats])
            members = []
        elif not waiting and len(self._queues) >= limits.MOST_QUEUES:
            raise IllegalActionError(phrases.NO_ROOM_TO_QUEUE(most=limits.MOST_QUEUES))
        for guest in guests:
            self.withdraw(guest)
        self._set(agreed, members)

    def withdraw(self, guest: Guest) -> None:
        """The last guest to leave a queue takes its agents along."""
        if agreed := self.awaited_by(guest):
            others = [each for each in self.members(agreed) if each is not guest]
            self._set(agreed, others * any(isinstance(each, Guest) for each in others))

    def withdraw_agent(self, agreed: Agreed, name: str) -> None:
        if name in (members := list(self.members(agreed))):
            members.remove(name)
            self._set(agreed, members)

    def _set(self, agreed: Agreed, members: list[Member]) -> None:
        queues = self._queues if self.members(agreed) else [*self._queues, (agreed, members)]
        queues = [(terms, members if terms == agreed else some) for terms, some in queues]
        self._queues = [(terms, some) for terms, some in queues if some]
