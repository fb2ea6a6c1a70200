"""Experiments in the panel, and following a learner step by step."""

import pytest

from game_arcade.core.sights import Regrets, SearchTree, Sweep
from game_arcade.learn.messages import Phase
from game_arcade.storage import cards
from game_arcade.ui.lab.comparison import with_error
from game_arcade.ui.lab.opening import open_lab
from game_arcade.ui.lab.steps.update import exact

TICTACTOE = 2


def fill_in(user, **fields):
    for caption, text in fields.items():
        user.click(caption.replace("_", " "))
        user.type(text)


def open_textbook(user):
    open_lab(user.arcade, "Run", TICTACTOE)
    user.advance()
    user.click("Preset ›")


def step(user, *keys):
    job = user.arcade.job
    user.press(*keys)
    user.wait_for(lambda: not job.awaits_sight, "a step")
    return job.sight


def set_up_lesson(user, number):
    open_lab(user.arcade, "Course")
    user.press(*["down"] * (number - 1), "return")


def test_the_form_keeps_its_values_and_trains_what_the_command_trains(user, cli):
    open_textbook(user)
    fill_in(user, Name="typed", Games="1,500", Seed="7")
    user.click("Compare")
    user.press("right")
    user.click("Run")
    user.click("Start training")
    user.wait_for(lambda: not user.arcade.training, "the run")
    cli("train tictactoe --method qlearning --preset textbook --name twin --games 1500 --seed 7")
    typed, twin = (cards.read_card(cards.user_folder("tictactoe", n)) for n in ("typed", "twin"))
    assert (typed.training.games, typed.weights) == (1500, twin.weights)
    assert user.shows("TD ERROR")
    user.press("c")
    assert user.shows("EPISODE LENGTH")
    user.press("c")
    assert user.shows("FINAL REWARD OF EACH GAME")


def test_a_sweep_is_drawn_as_bands_with_the_error_over_its_seeds(user):
    open_textbook(user)
    fill_in(user, Name="lr", Games="400")
    user.click("Open Sweep")
    user.type("2")
    user.press("down", "right", "right", "down")
    user.type("0.1, 7")
    user.press("return")
    assert user.shows("learning_rate=7: should be less")
    user.press("backspace")
    user.type(".10")
    user.press("return")
    assert user.shows("given twice")
    user.press("backspace", "backspace")
    user.type("5")
    user.press("return")
    user.click("Start 4 runs")
    user.wait_for(lambda: user.arcade.job.progress, "its first run")
    assert not user.arcade.job.live
    user.wait_for(lambda: not user.arcade.training, "the sweep")
    user.click("Compare")
    assert user.shows("lr,learning_rate=0.1")
    assert user.shows("2 seeds")
    assert user.shows("A band runs from")
    assert sum("±" in text for text in user.app.canvas.texts) == 2
    user.press("a", "c")
    assert user.shows("EXPLORING PLAY, BY MOVES")


@pytest.mark.parametrize(
    ("value", "error", "text"),
    [
        (0.88512, 0.0031, "0.885 ± 0.003"),
        (-1234.5, 31, "−1,234 ± 31"),
        (0.1 + 2e-17, 1e-17, "0.1"),
        (1e-223, 0, "0"),
    ],
)
def test_a_last_value_has_the_digits_that_its_error_allows(value, error, text):
    assert with_error(value, error) == text


def test_a_run_waits_at_each_update_takes_new_rates_and_goes_on(user):
    open_textbook(user)
    user.click("See it learn")
    job, first = user.arcade.job, step(user)
    user.advance(1)
    assert (job.phase, job.progress.games, job.sight) == (Phase.STEPPING, 1, first)
    update = next(each for _ in range(5) if not (each := step(user, "return")).discount)
    assert all(exact(each) in user.app.canvas.texts for each in (update.target, update.after))
    assert update.after == pytest.approx(0.1 * update.target)

    user.press("r")
    user.type("1")
    user.press("down")
    user.type("0")
    user.press("return")
    update = step(user, "s")
    assert (job.progress.games > 10, update.explored) == (True, False)
    assert user.shows("α = 1 of the way")

    user.press("space")
    user.wait_for(lambda: job.sight is not update, "playing slowly")
    user.press("escape")
    user.wait_for(lambda: not job.running, "the rest of the run")
    card = cards.read_card(job.plan.folder)
    assert (card.training.games, card.parameters["learning_rate"]) == (10_000, 1)


@pytest.mark.parametrize(("lesson", "kind"), [(1, Sweep), (5, SearchTree), (6, Regrets)])
def test_a_lesson_fills_the_form_in_and_its_run_can_be_followed(user, lesson, kind):
    set_up_lesson(user, lesson)
    user.press("l")
    first = step(user)
    assert (type(first), user.arcade.job.plan.name) == (kind, f"lesson{lesson}")
    assert step(user, "return") != first


def test_stepping_past_the_end_says_that_the_run_is_over(user):
    set_up_lesson(user, 1)
    user.press("l", "space", *["kp_plus"] * 3)
    user.wait_for(lambda: user.shows("the run is over"), "the end")
    user.press("return", "escape")
    assert user.shows("Finished")


def test_the_textbook_presets_say_why_they_fail(user):
    set_up_lesson(user, 4)
    assert user.shows("WHY IT FAILS")
    user.click("Preset ›")
    assert user.shows("REPAIRED")
    assert not user.shows("WHY IT FAILS")


@pytest.mark.parametrize("agent", ["MCTS", "AlphaZero"])
def test_a_search_grows_its_tree_one_simulation_at_a_time(user, agent):
    open_lab(user.arcade, "Agents", TICTACTOE)
    user.advance()
    user.click(agent)
    user.press("t")
    scene, before = user.arcade.scenes[-1], None
    for count in range(1, 25):
        user.wait_for(lambda n=count: scene.sight and scene.sight.nodes[0].visits == n, "the tree")
        tree = scene.sight
        tries = {node.action: node.visits for node in tree.nodes if node.parent == 0}
        latest = tree.nodes[tree.path[0]].action
        assert tries == (before or {}) | {latest: (before or {}).get(latest, 0) + 1}
        assert len(tree.nodes) == count + 1
        before = tries
        user.press("return")
