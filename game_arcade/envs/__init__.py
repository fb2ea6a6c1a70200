"""The games as Gymnasium and PettingZoo environments. They need the extra `research`.

Importing this package registers `GameArcade/2048-v0` and `GameArcade/Tetris-v0` with Gymnasium.
"""

try:
    import gymnasium

    from game_arcade.envs.solo import TetrisEnv, Twenty48Env
    from game_arcade.envs.tables import TableEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"the environments need {error.name}; install game-arcade[research]", name=error.name
    ) from error

__all__ = ["TableEnv", "TetrisEnv", "Twenty48Env"]

gymnasium.register("GameArcade/2048-v0", "game_arcade.envs:Twenty48Env")
gymnasium.register("GameArcade/Tetris-v0", "game_arcade.envs:TetrisEnv")
