"""Opening a game's screen with the last settings."""

from typing import Any, TypeAlias

from game_arcade.catalog.entries import GameEntry, load
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError, sentence
from game_arcade.play.choices import Wish
from game_arcade.play.seated import SeatedSession
from game_arcade.play.session import Session, Setup
from game_arcade.play.tetris.session import TetrisSession
from game_arcade.play.thousand import ThousandSession
from game_arcade.play.turns import TurnSession
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.scenes.table import TableScene
from game_arcade.ui.scenes.tetris import TetrisScene
from game_arcade.ui.scenes.thousand.scene import ThousandScene
from game_arcade.ui.scenes.tictactoe import TicTacToeScene
from game_arcade.ui.scenes.turns import TurnsScene

AnyTable: TypeAlias = TableScene[Any]
_SCENES: dict[type[Session], type[AnyTable]] = {
    TurnSession: TurnsScene,
    TetrisSession: TetrisScene,
    SeatedSession: TicTacToeScene,
    ThousandSession: ThousandScene,
}


def open_setup(arcade: Arcade, setup: Setup, seed: int | None = None) -> AnyTable:
    scene = _SCENES[load(setup.entry.session)](arcade, setup, seed)
    arcade.push(scene)
    return scene


def open_game(arcade: Arcade, entry: GameEntry, wish: Wish) -> AnyTable:
    return open_setup(arcade, arcade.choose(entry, wish))


def try_out(arcade: Arcade, entry: GameEntry, agent: str, *, watch: bool = False) -> None:
    """Play against an agent or watch it, in a mode whose rules it knows."""
    try:
        player = find_player(entry, agent)
    except (ArcadeError, OSError) as error:
        arcade.notices.tell(sentence(error))
        return
    modes = [entry.mode(entry.contest)] * (not watch) + [m for m in entry.modes if not m.has_person]
    mode = next((mode for mode in modes if player.plays(mode.rules)), modes[0])
    open_game(arcade, entry, Wish(mode.name, agent=agent))
