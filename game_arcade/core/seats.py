"""Who sits in a seat."""

from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from game_arcade.core.game import Json

Result: TypeAlias = Literal[-1, 0, 1]
"""A loss, a draw or shared win, and a win."""


class Occupant(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: Literal["person", "agent"]
    name: str = ""
    params: dict[str, Json] = Field(default_factory=dict)
    """An agent's. At a table they are complete, with every default filled in."""

    @property
    def is_agent(self) -> bool:
        return self.kind == "agent"


PERSON = Occupant(kind="person")


def agent(name: str) -> Occupant:
    return Occupant(kind="agent", name=name)
