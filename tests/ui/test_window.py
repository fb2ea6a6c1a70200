import pytest

from game_arcade.kit import fonts, numbers, theme
from game_arcade.kit.widgets import Button


def test_the_keypad_alone_reaches_a_door_and_comes_back(user):
    user.press("kp_2", "kp_2", "kp_6", "kp_6", "kp_6", "kp_6", "kp_enter")
    assert user.shows("games are kept")
    user.press("kp_period")
    assert user.shows("Watch it think")


def test_a_held_key_repeats_only_what_is_safe_to_repeat(user):
    for _ in range(4):
        user.key_down("m")
    user.advance()
    assert user.arcade.speaker.muted


def test_a_chosen_agent_that_has_gone_is_replaced_and_said_so(user):
    user.arcade.preferences.agents["2048/watch"] = "deleted"
    user.press("v")
    assert user.session.setup.agents[0] == "best"
    assert user.shows("instead of 'deleted'")


@pytest.mark.usefixtures("user")
def test_wrapping_keeps_every_letter_within_the_width():
    text = "It is kept as /a/very/long/path/without/any/space/in/it/at/all.json for you"
    lines = fonts.wrap(text, 16, "Regular", 150)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(fonts.width(line, 16, "Regular") for line in lines) <= 150


def test_numbers():
    assert [numbers.compact(n) for n in (0, 950, 999_800, 1500)] == ["0", "950", "1M", "1.5k"]
    assert [numbers.signed(n) for n in (-1840.2, -0.2, 3)] == ["−1,840", "0", "+3"]
    assert [numbers.clock(n) for n in (5, 186, 3725)] == ["0:05", "3:06", "1:02:05"]


def test_a_value_that_rounds_to_nothing_has_no_minus():
    assert [numbers.tenths(each) for each in (-0.04, -0.06)] == ["0.0", "−0.1"]
    assert numbers.compact(-0.0) == numbers.whole(-0.2) == "0"


def test_the_filled_answer_is_the_one_that_enter_gives(user):
    def filled():
        canvas, amber = user.app.canvas, theme.shown(theme.PLAYER)
        ends = [(s.label, canvas.to_pixels((s.box.x + 12, s.box.centery))) for s in canvas.hotspots]
        return [label for label, at in ends if canvas.surface.get_at(at)[:3] == amber]

    user.arcade.ask("Quit?", "It is lost.", "Stay", Button("Go", user.arcade.quit))
    user.advance()
    assert filled() == ["Stay"]
    user.press("right")
    assert filled() == ["Go"]
    user.press("return")
    assert user.arcade.done
