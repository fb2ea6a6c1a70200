"""What the home screen invites one to: the game in progress, today's game, the next opponent."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.robots import Robot, robot_of
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.message import Phrase, words
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.controls import score_text
from game_arcade.kit.portraits import draw_portrait
from game_arcade.registry import GAMES
from game_arcade.table import daily, ladders
from game_arcade.table.choices import TableChoice
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.climb import chosen_ladder, open_climb, play_rated
from game_arcade.ui.opening import open_game, open_setup

_STREAK = Phrase("home.streak", "{count} day so far", "{count} days in a row")


class Invitation(NamedTuple):
    caption: str
    title: str
    text: str
    draw_picture: Callable[[Canvas, Box], None]
    accept: Callable[[], object]


def invitations(arcade: Arcade) -> list[Invitation]:
    """The game that was played last comes first in each."""
    games = sorted(GAMES, key=lambda entry: entry.name != arcade.preferences.last_game)
    found = _to_go_on(arcade, games), _todays(arcade, games), _to_climb(arcade, games)
    return [each for each in found if each]


def progress_in(arcade: Arcade, entry: GameEntry) -> str:
    """Empty unless a game is in progress."""
    setup = arcade.choose(entry, TableChoice())
    mode, saved = setup.mode, arcade.store.in_progress(setup)
    if not (saved and saved.has_moves):
        return ""
    return score_text(mode, saved.score) if saved.score and mode.measure != "result" else mode.title


def _to_go_on(arcade: Arcade, games: list[GameEntry]) -> Invitation:
    entry = next((entry for entry in games if progress_in(arcade, entry)), games[0])
    poster, play = (
        entry.parts.desktop().draw_poster,
        partial(open_game, arcade, entry, TableChoice()),
    )
    if progress := progress_in(arcade, entry):
        title = tr("{} · {}", entry.title, progress)
        return Invitation(
            tr("Your game in progress"), title, tr("Go on where you left it."), poster, play
        )
    if arcade.preferences.tips_due and not arcade.preferences.last_game:
        text = tr("It teaches you as you play.")
        return Invitation(
            tr("New here?"), tr("A first game of {game}", game=entry.title), text, poster, play
        )
    return Invitation(tr("Play"), entry.title, tr("Start a new game."), poster, play)


def _todays(arcade: Arcade, games: list[GameEntry]) -> Invitation | None:
    day, preferences = daily.today(), arcade.preferences
    offered = [entry for entry in games if entry.climbing.daily]
    if not offered:
        return None
    entry = offered[0]
    assert entry.climbing.daily
    poster, caption = entry.parts.desktop().draw_poster, tr("Today's game")
    if result := daily.result_of(preferences, entry, day):
        title = tr("{} · {}", entry.title, words(entry.climbing.daily.words(result.score)))
        compare = partial(open_climb, arcade, GAMES.index(entry))
        return Invitation(caption, title, tr("Compare it, and share it."), poster, compare)
    streak = daily.streak(preferences, entry, day)
    text = (
        tr("{streak}. Keep it up!", streak=_STREAK(count=streak))
        if streak
        else tr("Everybody gets the same luck.")
    )
    return Invitation(
        caption,
        entry.title,
        text,
        poster,
        lambda: open_setup(arcade, daily.daily_setup(entry, day)),
    )


def _to_climb(arcade: Arcade, games: list[GameEntry]) -> Invitation | None:
    for entry in (entry for entry in games if entry.climbing.ladders):
        ladder = entry.climbing.ladders[chosen_ladder(arcade, entry)]
        with suppress(ArcadeError):  # Climb says why the history cannot be read
            standing = ladders.standing(arcade.store.archive(), entry, ladder)
            robot = robot_of(entry, find_player(entry, standing.opponent, ladder.rules))
            return Invitation(
                tr("Your next opponent at {game}", game=entry.title),
                robot.title,
                tr("{}.", robot.line),
                partial(_draw_robot, robot),
                partial(play_rated, arcade, entry, ladder, standing.games, standing.opponent),
            )
    return None


def _draw_robot(robot: Robot, canvas: Canvas, box: Box) -> None:
    draw_portrait(canvas, robot, box.center, box.w)


def draw_invitation(canvas: Canvas, box: Box, invitation: Invitation) -> None:
    picture = Box(box.x + 14, box.centery - 42, 84, 84)
    invitation.draw_picture(canvas, picture)
    x, y = picture.right + 16, box.centery
    room = box.right - 12 - x
    canvas.text(invitation.caption, (x, y - 35), theme.CAPTION, theme.PLAYER, room=room)
    canvas.text(invitation.title, (x, y - 10), theme.HEADING, room=room)
    canvas.paragraph(invitation.text, (x, y + 7), room, theme.SMALL)
