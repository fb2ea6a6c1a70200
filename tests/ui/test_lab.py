import psutil
import pygame

from game_arcade.catalog.roster import is_trained
from game_arcade.registry import game_entry
from game_arcade.storage import cards, paths
from game_arcade.ui.lab.opening import open_lab

TRAIN = "train tictactoe --method qlearning --set games=3000 --set table_mb=1 --name"
TICTACTOE = 2


def test_parameters_are_checked_beside_their_field_and_a_killed_run_resumes(user):
    user.click("Train an AI")
    user.click("Preset ›")
    user.click("Open Parameters")
    user.click("Learning rate")
    user.type("7")
    user.press("return")
    assert user.shows("Should be less than or equal to 1")
    assert user.shows("above 0 to 1")
    user.type("0.5")
    user.press("return")
    user.click("Start training")
    job = user.arcade.job
    user.wait_for(lambda: job.progress, "training")
    user.click("Pause")
    user.wait_for(lambda: job.playable, "a checkpoint")
    psutil.Process(job.pid).kill()
    user.wait_for(lambda: user.shows("its last checkpoint is kept"), "the report")
    card = cards.read_card(job.plan.folder)
    assert card.parameters["learning_rate"] == 0.5

    user.click("Name")
    user.type(job.plan.name)
    user.press("return")
    user.wait_for(lambda: user.arcade.job.progress, "resuming")
    before = card.training.curves()["result"]
    assert user.arcade.job.progress.curves["result"][0].tolist() == before[0].tolist()
    assert user.arcade.job.progress.games_at_start == card.training.games


def test_compare_and_export(user, cli):
    cli(TRAIN, "mine")
    open_lab(user.arcade, "Compare", TICTACTOE)
    user.press("x", "x", "p", "b")
    assert user.shows("1 · mine")
    exported = sorted(path.name for path in paths.user_exports().iterdir())
    assert exported == [
        "tictactoe-curves-2.csv",
        "tictactoe-curves.csv",
        "tictactoe-curves.png",
        "tictactoe-tensorboard",
    ]


def test_rename_keeps_the_saved_game_then_export_delete_and_drop(user, cli):
    cli(TRAIN, "mine")
    user.sit_down("tictactoe", "versus", "mine")
    user.press("5", "escape")
    open_lab(user.arcade, "Agents", TICTACTOE)
    user.press("r")
    user.type("best")
    user.press("return")
    assert user.shows("is a bundled agent")
    user.type("ie")
    user.press("return", "return")
    assert (user.session.setup.agents[0], user.board.state.board[4]) == ("bestie", "X")
    user.press("escape", "x", "delete", "y")
    assert not is_trained(game_entry("tictactoe"), "bestie")
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(next(paths.user_exports().iterdir()))))
    user.wait_for(
        lambda: is_trained(game_entry("tictactoe"), "bestie") and user.shows("Yours, after"),
        "the import",
    )


def test_snapshots_show_values_forming_and_can_be_played(user, cli):
    cli(TRAIN, "mine")
    open_lab(user.arcade, "Agents", TICTACTOE)
    user.press("s")
    user.wait_for(lambda: user.shows("its pick"), "values")
    assert user.shows("After 0 games")
    untrained = user.app.canvas.texts
    user.drag((100, 696), (900, 696))
    user.wait_for(lambda: user.shows("its pick"), "values")
    assert user.shows("After 3,000 games")
    assert user.app.canvas.texts.count("0") < untrained.count("0")
    user.press(*["left"] * cards.MOST_SNAPSHOTS, "return")
    assert user.session.setup.agents[0] == "mine@0"


def test_the_league_plays_on_behind_other_screens(user):
    open_lab(user.arcade, "League", TICTACTOE)
    user.press("space", "escape")
    league = user.arcade.league
    user.wait_for(lambda: league.latest and league.latest.table()[0].games > 30, "games")
    open_lab(user.arcade, "League", TICTACTOE)
    user.advance()
    assert user.shows("ELO RATING")
    assert league.latest.table()[-1].name == "random"
    user.press("space")
    assert league.playing is None
