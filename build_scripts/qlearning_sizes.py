"""How many games Q-learning needs to score 90% against random play, board by board."""

from game_arcade.arena.evaluation import Trial, TrialPlayer, summarise
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.cli.sandbox import throwaway_home
from game_arcade.learn.run import Run
from game_arcade.registry import game_entry
from game_arcade.storage import cards
from game_arcade.storage.models import open_model

TARGET = 0.9
TEST_GAMES = 4000
TOTALS = [times * 10**power for power in range(2, 8) for times in (1, 2, 5)][:-1]


def first_success(rules: str, *, symmetric: bool) -> str:
    name, done = f"{rules} {symmetric}", 0
    for total in TOTALS:
        settings = {"games": total - done, "symmetric": symmetric}
        plan = TrainingPlan(
            game_entry("tictactoe"), "qlearning", name, 60, "textbook", settings, rules, 1, done > 0
        )
        with Run(plan) as run:
            done = max(progress.games for progress in run)
            run.save()
        player = TrialPlayer(Trial(game_entry("tictactoe"), name, rules=rules))
        score = summarise(map(player.play, range(TEST_GAMES)))["mean"]
        if score >= TARGET:
            break
    positions = len(open_model(cards.user_folder("tictactoe", name)).tensors["keys"])
    return f"{done:,} games: {score:.1%}, with {positions:,} positions in the table"


def main() -> None:
    with throwaway_home():
        for rules in ("3x3k3", "4x4k4", "5x5k4"):
            for symmetric in (False, True):
                print(
                    f"{rules}, {symmetric=}: {first_success(rules, symmetric=symmetric)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
