"""The games as Gymnasium and PettingZoo environments. They need the extra `research`.

Importing this package registers the ids that begin with `GameArcade/` with Gymnasium.
"""

try:
    import gymnasium

    from game_arcade.envs.policies import policy_agent
    from game_arcade.envs.solo import TetrisEnv, Twenty48Env
    from game_arcade.envs.tables import TableEnv
    from game_arcade.envs.versus import VersusEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"the environments need {error.name}; install game-arcade[research]", name=error.name
    ) from error

__all__ = ["TableEnv", "TetrisEnv", "Twenty48Env", "VersusEnv", "policy_agent"]

gymnasium.register(
    "GameArcade/2048-v0",
    "game_arcade.envs:Twenty48Env",
    vector_entry_point="game_arcade.envs.solo:many_2048",
)
gymnasium.register(
    "GameArcade/Tetris-v0",
    "game_arcade.envs:TetrisEnv",
    vector_entry_point="game_arcade.envs.solo:many_tetris",
)
for _name in ("TicTacToe", "Thousand", "Poker"):
    gymnasium.register(
        f"GameArcade/{_name}-v0", "game_arcade.envs:VersusEnv", kwargs={"game": _name.lower()}
    )
