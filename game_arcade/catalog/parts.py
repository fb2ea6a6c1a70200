"""The code behind a game's entry. Each part of a game's folder exports one of these objects."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from game_arcade.catalog.formats import Formats
from game_arcade.catalog.hosting import Page
from game_arcade.catalog.params import Params, ParamsT
from game_arcade.core.agent import AnyAgent
from game_arcade.core.coach import Coach
from game_arcade.core.codec import Codec
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.trainer import Practice, Trainer

if TYPE_CHECKING:
    from game_arcade.ai.outside.agent import OutsideAgent
    from game_arcade.catalog.entries import GameEntry
    from game_arcade.kit.desktop import Desktop
    from game_arcade.table.referee import Table

FastPlay: TypeAlias = Callable[[Any, Any, int], tuple[int, Any]]
"""Takes an agent, a solo game's state and a limit of moves; gives the number of moves made and
the state after them. It must play exactly as `decide` would, and may stop early."""
Presenter: TypeAlias = Callable[[Any, Any, Sequence[Any]], Any]
"""Takes the game, a viewer's view and all its events so far; gives the plain data to draw."""
AgentSource: TypeAlias = Callable[[Any], tuple[AnyAgent, int | None]]
"""Takes a game; gives an agent that is ready for it, and the nodes that it searches, if any."""


@dataclass(frozen=True)
class AgentKind(Generic[ParamsT]):
    """A way of choosing moves. Several bundled and trained agents may share one."""

    name: str
    params: type[ParamsT]
    effort: str | None = None
    """The parameter that says how much it searches."""
    shows_tree: bool = False
    """Asked with `Budget.with_tree`, it gives its search's tree."""


UNIFORM = AgentKind("uniform", Params)


@dataclass(frozen=True)
class AgentCode(Generic[ParamsT]):
    kind: AgentKind[ParamsT]
    make: Callable[[Any, ParamsT, Any], AnyAgent]
    """Called with the game, the parameters and the model, which is None if it has none."""
    fast_play: FastPlay | None = None
    """Plays a whole solo game in a kernel, for `eval`."""


class Agents:
    def __init__(self, *codes: AgentCode[Any]) -> None:
        self._codes = {code.kind: code for code in codes}

    def __getitem__(self, kind: AgentKind[Any]) -> AgentCode[Any]:
        return self._codes[kind]


@dataclass(frozen=True)
class Training:
    """Both go by the name of the method."""

    trainers: Mapping[str, Trainer] = field(default_factory=dict)
    practice: Mapping[str, Practice] = field(default_factory=dict)


@dataclass(frozen=True)
class Engine:
    """Both ends of the protocol that a game's outside engines speak."""

    seat: "Callable[[Any, str, Any, list[str]], OutsideAgent]"
    """Takes the game, a title, the parameters and the command's words."""
    serve: Callable[[Iterable[str], AgentSource, int], Iterable[str]]
    """Turns another program's lines into our replies, as they come. The number is a seed."""


class Parts:
    """A game's subclass imports each part when it is first asked for.

    That is how the window stays free of numba and torch, and the agents' process of pygame.
    """

    entry: "GameEntry"

    @classmethod
    @cache
    def joined(cls) -> "GameEntry":
        """The entry with these parts behind it, as the registry lists it."""
        return replace(cls.entry, parts=cls())

    def agents(self) -> Agents:
        raise NotImplementedError

    def desktop(self) -> "Desktop":
        raise NotImplementedError

    def training(self) -> Training:
        return Training()

    def coach(self) -> type[Coach]:
        return Coach

    def codec(self) -> Callable[[Any], Codec]:
        raise ArcadeError(tr("{name} has no environment", name=self.entry.name))

    def formats(self) -> Formats:
        return Formats()

    def present(self) -> Presenter:
        raise NotImplementedError

    def page(self) -> Page | None:
        """For a game that friends can play in their browsers."""
        return None

    def engine(self) -> Engine:
        """For a game whose entry names a protocol."""
        raise NotImplementedError

    def referee(self) -> "type[Table] | None":
        """For a game in real time. The others need only the plain table."""
        return None
