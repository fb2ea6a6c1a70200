import pygame
import pytest

from game_arcade.learn.messages import Phase


def start_tiny_run(user, name):
    user.click("Train an AI")
    user.click("Preset ›")
    user.click("Name")
    user.type(name)
    user.press("return")
    job = user.arcade.job
    user.wait_for(lambda: job.progress and len(job.progress.curves["result"]), "the curve")
    return job


def test_train_pause_play_meanwhile_stop_and_race_the_result(user):
    job = start_tiny_run(user, "Mr Mümü")
    assert not user.arcade.speaker.muted
    user.press("space")
    user.wait_for(lambda: job.phase is Phase.PAUSED, "the pause")
    games = job.progress.games
    user.advance(0.5)
    assert job.progress.games == games
    user.click("Resume")

    user.press("escape", "return", "left", "down")
    user.wait_for(lambda: job.progress.games > games, "training behind the game")
    user.press("escape", "t")
    user.click("Stop and keep")
    user.wait_for(lambda: not job.running, "the stop")
    assert job.phase is Phase.FINISHED

    user.press("return", "left", "down", "right")
    assert (user.session.setup.mode.name, user.session.setup.agents[0]) == ("race", "Mr Mümü")
    user.wait_for(lambda: user.session.table.boards[1].moves, "its move")
    for _ in user.session.setup.entry.modes:
        user.press("tab", "i")
        assert "Mr Mümü" in [hotspot.label for hotspot in user.app.canvas.hotspots]
        user.press("escape")


def test_quitting_during_a_run_asks_and_keeps_the_agent(user):
    job = start_tiny_run(user, "kept")
    pygame.event.post(pygame.Event(pygame.QUIT))
    user.press("return")
    assert job.running
    assert not user.arcade.done
    pygame.event.post(pygame.Event(pygame.QUIT))
    user.press("y")
    user.wait_for(lambda: user.arcade.done, "the end")
    user.restart()
    user.click("Train an AI")
    user.click("Name")
    user.type("Kept")
    assert user.shows("Train further")


@pytest.mark.parametrize(
    ("field", "text", "problem"),
    [
        ("Minutes", "soon", "must be a number"),
        ("Minutes", "0", "above 0"),
        ("Minutes", " ", "or a number of games"),
        ("Games", "1.5", "must be a whole number"),
        ("Games", "0", "from 1 to"),
        ("Seed", "x", "must be a whole number"),
        ("Name", " ", "needs a name"),
        ("Name", "Hard", "is a bundled agent"),
    ],
)
def test_a_bad_value_is_explained_and_starts_nothing(user, field, text, problem):
    user.click("Train an AI")
    user.click(field)
    user.type(text)
    user.press("return")
    assert user.shows(problem)
    assert user.arcade.job is None


def test_a_text_field_edits_at_its_caret(user):
    user.click("Train an AI")
    user.click("Name")
    user.type("abcd")
    user.press("left", "backspace", "home", "delete")
    user.type("X")
    assert "Xbd" in user.app.canvas.texts
