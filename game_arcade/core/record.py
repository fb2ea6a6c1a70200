"""The game record. Saves, undo and races all come from it."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field

from game_arcade.core.document import LARGE_DOCUMENT_BYTES, Document
from game_arcade.core.errors import ArcadeError, DamagedFileError, NewerFormatError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.label import tr

MOST_ACTIONS = 2_000_000


class GameRecord(Document):
    """A game is its rules, options, seed and actions."""

    model_config = ConfigDict(frozen=True)

    most_bytes = LARGE_DOCUMENT_BYTES

    format: Literal[1] = 1
    game: str
    rules: str
    rules_version: int
    options: dict[str, Json] = Field(default_factory=dict)
    seed: int
    players: list[str] = Field(default_factory=list, fail_fast=True)
    actions: list[Json] = Field(max_length=MOST_ACTIONS)
    hinted: list[int] = Field(default_factory=list, max_length=MOST_ACTIONS, fail_fast=True)
    """The places of the actions that followed a hint."""

    @classmethod
    def of(
        cls, game: AnyGame, seed: int, actions: Iterable[Any], players: Iterable[str] = ()
    ) -> Self:
        return cls(
            game=game.name,
            rules=game.rules,
            rules_version=game.version,
            options=dict(game.options),
            seed=seed,
            players=list(players),
            actions=[game.format_action(action) for action in actions],
        )

    def up_to(self, moves: int) -> Self:
        hinted = [move for move in self.hinted if move < moves]
        return self.model_copy(update={"actions": self.actions[:moves], "hinted": hinted})

    def replay(self, game: AnyGame) -> list[Any]:
        return list(self.states(game))

    def states(self, game: AnyGame) -> Iterator[Any]:
        """Every state of the game, from the start to the last action."""
        if self.rules_version > game.version:
            raise NewerFormatError(
                tr(
                    "the record uses version {rules_version} of the rules and this release has "
                    "version {version}; update Game Arcade",
                    rules_version=self.rules_version,
                    version=game.version,
                )
            )
        if self.rules_version < game.version:
            raise DamagedFileError(
                tr(
                    "the record uses version {rules_version} of the rules, which this release "
                    "does not have",
                    rules_version=self.rules_version,
                )
            )
        yield (state := game.start(self.seed))
        for number, action in enumerate(self.actions, 1):
            try:
                state = game.apply(state, game.parse_action(action))
            except ArcadeError as error:
                raise DamagedFileError(
                    tr("move {number} of the record: {error}", number=number, error=error)
                ) from error
            yield state
