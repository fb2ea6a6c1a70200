import pygame
import pytest

from game_arcade.kit import theme
from game_arcade.registry import GAMES, KEY_ACTIONS, load_settings
from game_arcade.storage import keys, paths
from game_arcade.storage.config_writing import write_settings
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.lab.opening import open_lab
from game_arcade.ui.opening import open_editor
from game_arcade.ui.settings.opening import open_settings


def pad(user, *buttons):
    for button in buttons:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            code = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
            pygame.event.post(pygame.Event(kind, button=code))
        user.advance()


def test_a_change_shows_at_once_and_keeps_what_the_app_does_not_know(user):
    paths.user_config().write_bytes(
        "# mine\r\nLook:\r\n  Theme: dark  # why\r\n  later: 1\r\nplugins: [a]\r\n".encode("utf-16")
    )
    user.press("s", "down", "down", "down", "down", "right")
    assert min(user.app.canvas.surface.get_at((2, 2))[:3]) > 200
    user.restart()
    assert user.arcade.config.look.theme == "light"
    text = paths.user_config().read_text("utf-8")
    assert all(
        part in text for part in ("# mine", "Theme: light", "# why", "later: 1", "plugins: [a]")
    )


@pytest.mark.parametrize(
    ("content", "aside"),
    [
        ("", 0),
        ("# only this\n", 0),
        ("sound:\n", 0),
        ("sound: [", 1),
        ("- a", 1),
        ("a:" + "[" * 99, 1),
    ],
)
def test_any_file_takes_a_setting_or_is_set_aside(home, content, aside):
    paths.user_config().write_text(content)
    write_settings({("sound", "volume"): 0.2}, lambda _: None)
    config, problems = load_settings()
    assert (config.sound.volume, problems) == (0.2, [])
    kept = [path.read_text() for path in home.glob("*.set-aside-*")]
    assert kept == [content] * aside
    assert aside or content.strip() in paths.user_config().read_text()


def contrast(one, other):
    def light(colour):
        return 0.05 + sum(
            w * (c / 255) ** 2.2
            for w, c in zip((0.2126, 0.7152, 0.0722), theme.shown(colour), strict=True)
        )

    return max(light(one), light(other)) / min(light(one), light(other))


@pytest.mark.parametrize("name", ["dark", "light"])
@pytest.mark.parametrize("colour_blind", [False, True])
def test_text_can_be_read_in_every_look(user, name, colour_blind):
    user.arcade.set("look", "theme", name)
    user.arcade.set("look", "colour_blind", colour_blind)
    accents = theme.PLAYER, theme.AI, theme.SECOND, theme.TROUBLE
    assert min(contrast(ink, theme.PANEL) for ink in (theme.TEXT, theme.QUIET, *accents)) > 4.5
    assert min(contrast(theme.INK, ground) for ground in accents) > 4.5


def test_a_key_is_rebound_shown_and_its_conflict_named(user):
    open_settings(user.arcade, "Keys")
    user.press(*["down"] * [action.setting for action in KEY_ACTIONS].index("game_undo"))
    user.press("return", "n")
    assert user.shows("N is also “In a game: new game”")
    user.press("return", "j")
    assert user.shows("No two actions")
    user.restart()
    user.sit_down("2048", "solo")
    user.press("left", "down", "u")
    moves = user.board.moves
    assert "J" in user.app.canvas.texts
    user.press("j")
    assert user.board.moves == moves - 1 >= 0


def test_tetris_keys_can_be_swapped(user):
    user.arcade.set("keys", "tetris_hard_drop", "up")
    user.arcade.set("keys", "tetris_turn_right", "space")
    user.sit_down("tetris", "marathon")
    user.advance(1.6)
    user.press("space")
    assert user.board.moves == 0
    user.press("up")
    assert user.board.moves == 1


def test_every_key_of_every_screen_can_be_rebound(user):
    def check():
        user.advance()
        places = "anywhere", *user.arcade.scenes[-1].places
        listed = {key for action in KEY_ACTIONS if action.place in places for key in action.usual}
        assert {key for command in user.app.commands() for key in command.keys} <= listed, places
        user.arcade.close_scenes(keep=1)

    check()
    for entry in GAMES:
        for mode in entry.modes:
            user.sit_down(entry.name, mode.name)
            check()
    for page in ("Run", "Compare", "Agents", "League", "Course"):
        open_lab(user.arcade, page)
        check()
    open_lab(user.arcade, "Course")
    user.press("return", "l")
    assert user.arcade.scenes[-1].places == ("steps",)
    check()
    open_past_games(user.arcade)
    check()
    open_editor(user.arcade, GAMES[0])
    check()
    assert not any(
        keys.conflicts(action, KEY_ACTIONS, load_settings()[0].keys) for action in KEY_ACTIONS
    )


def test_a_gamepad_plays_and_reaches_every_command(user):
    pygame.event.post(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=3))
    pad(user, "A")
    for axis, value in ((0, -30_000), (0, -25_000), (0, 0), (1, 30_000), (1, 0)):
        pygame.event.post(pygame.Event(pygame.CONTROLLERAXISMOTION, axis=axis, value=value))
    pad(user, "DPAD_RIGHT")
    assert 2 <= user.board.moves <= 3
    pad(user, "START")
    assert user.shows("What now?")
    pad(user, "DPAD_DOWN", "A")
    assert "undo" in user.session.helped_by
    pad(user, "B", "DPAD_RIGHT", "A")
    user.advance(1.6)
    pad(user, "RIGHTSHOULDER", "A", "DPAD_UP", "START")
    assert (user.board.moves, bool(user.board.state.held), user.session.paused) == (1, True, True)


def test_deeper_search_reaches_the_agent(user):
    user.arcade.set("play", "search", "quick")
    user.sit_down("thousand", "together", rules="tricks")
    user.wait_for(lambda: user.session.thought(), "advice")
    assert "1,500 deals" in str(user.session.thought().decision.how)
