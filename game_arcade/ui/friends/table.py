"""A table of the lobby in the window: the host's own seat, or a shared screen."""

from functools import partial
from typing import Any

from game_arcade.catalog.entries import Lesson
from game_arcade.catalog.hosting import Seen
from game_arcade.core.label import tr
from game_arcade.core.message import words
from game_arcade.kit import sound, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.frame.hosted import Hands, plate_of
from game_arcade.kit.frame.plates import draw_plate
from game_arcade.kit.layout import MARGIN, REST, board_and_side, down, page
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.registry import GAMES
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.coach.opening import open_past_games
from game_arcade.ui.friends.hosting import AT_A_TABLE, Hosting
from game_arcade.ui.friends.invitation import as_typed
from game_arcade.web.offers import pages
from game_arcade.web.orders import AtTable, Move, StandIn

_SIDE, _PLATE_HEIGHT, _LEAST_ROOM = 310, 56, 84


class HostedScene(Scene):
    def __init__(self, arcade: Arcade, hosting: Hosting, seen: Seen) -> None:
        self._arcade, self._hosting, self._box = arcade, hosting, Box()
        self._sit_down(seen)

    @property
    def places(self) -> tuple[str, ...]:
        return "game", self._offered.entry.name, AT_A_TABLE

    @property
    def stage(self) -> object:
        """Not each move of a race, where quick swipes start from one place and are all meant."""
        seen = self._board.seen
        return seen.number, seen.resting, seen.finished, seen.move_number * (len(seen.shown) == 1)

    def help_pages(self) -> list[Lesson]:
        return list(self._offered.page.lessons(self._board.seen.game))

    def commands(self) -> list[Command]:
        first, later = self._own_commands()
        return [
            *first,
            *self._board.commands(),
            *later,
            Command("Esc", tr("Lobby"), ("escape",), self._back),
        ]

    def handle(self, event: Event) -> bool:
        return self._board.handle(event)

    def update(self, seconds: float) -> None:
        if not (self._hosting.running and self._hosting.table):
            self._arcade.pop()
        else:
            self.update_covered(seconds)

    def update_covered(self, seconds: float) -> None:
        before, seen = self._board.seen, self._hosting.table
        if seen and seen.number != before.number:
            self._sit_down(seen)
        elif seen and seen is not before:
            self._board.seen = seen
            self._board.follow(before)
            self._signal(seen, before)
        self._board.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        seen, hosting = self._board.seen, self._hosting
        widgets.header(canvas, seen.title, self._back)
        invitation = tr(
            "Join at {as_typed} with {code}", as_typed=as_typed(hosting.address), code=hosting.code
        )
        at = canvas.size[0] - MARGIN, widgets.HEADER_Y
        canvas.text(invitation, at, theme.LEAD, theme.QUIET, "right")
        self._box, side = board_and_side(page(canvas), _SIDE, 1200)
        self._board.draw(canvas, self._box)
        self._draw_side(canvas, side)
        self._board.effects.draw(canvas)

    def _draw_side(self, canvas: Canvas, box: Box) -> None:
        seen, commands = self._board.seen, [each for some in self._own_commands() for each in some]
        buttons = [Button(each.label, each.run, main=each.cap == "Enter") for each in commands]
        status = words(seen.status) * (seen.finished or not self._board.shows_status)
        if seen.resting and seen.seat is not None and seen.sitters[seen.seat].ready:
            status = tr("Waiting for the others")
        style = theme.TITLE if seen.finished else theme.LEAD
        heights = (
            canvas.paragraph_height(status, style, box.w),
            widgets.grid_height(canvas, buttons, box.w),
        )
        *plates, told, rest, row = down(
            box, *[_PLATE_HEIGHT] * len(seen.sitters), heights[0], REST, heights[1]
        )
        for seat, part in enumerate(plates):
            colour = theme.AI if seen.sitters[seat].robot else theme.PLAYER
            draw_plate(canvas, part, plate_of(seen, seat), seen.sitters[seat].figure, colour)
            if seen.turn == seat:
                canvas.outline(part, colour, widgets.PANEL_RADIUS)
        ink = theme.PLAYER if seen.legal or seen.finished else theme.TEXT
        canvas.paragraph(status, told.topleft, told.w, style, ink)
        if rest.h >= _LEAST_ROOM:
            self._board.draw_side(canvas, rest)
        widgets.button_grid(canvas, row, buttons)

    def _own_commands(self) -> tuple[list[Command], list[Command]]:
        """Those that come before the game's, and those that come after them."""
        seen, first, later = self._board.seen, [], []
        own = None if seen.seat is None else seen.sitters[seen.seat]
        if seen.finished:
            first = [
                Command("Enter", tr("Play again"), ENTER, partial(self._tell, "again"))
            ] * bool(own)
            later = [Command("R", tr("Your games"), ("r",), self._open_history)]
        elif own:
            later = [Command("X", tr("Leave the game"), ("x",), self._leave)]
            if own.stood_in_for:
                first = [
                    Command(
                        "Enter", tr("Take my seat back"), ENTER, partial(self._tell, "take_back")
                    )
                ]
            elif seen.resting and not own.ready:
                first = [
                    Command("Enter", self._board.next_label, ENTER, partial(self._tell, "ready"))
                ]
        for seat, sitter in enumerate(seen.sitters):
            if sitter.may_be_replaced and sitter is not own:
                stand_in = partial(self._hosting.send, StandIn(table=seen.number, seat=seat))
                later.insert(
                    0, Command("I", tr("An AI for {name}", name=sitter.name), ("i",), stand_in)
                )
                break
        return first, later

    def _sit_down(self, seen: Seen) -> None:
        self._offered = pages()[seen.game.name]
        hands = Hands(self._move, partial(self._tell, "claim"))
        board_type = self._offered.entry.parts.desktop().hosted
        assert board_type
        self._board = board_type(self._arcade, seen, hands)

    def _signal(self, seen: Seen, before: Seen) -> None:
        if seen.finished and not before.finished:
            won = seen.seat is None or seen.sitters[seen.seat].result == 1
            self._arcade.speaker.play(sound.WON if won else sound.DRAWN)
            if won and any(each.result == 1 for each in seen.sitters):
                self._board.effects.confetti(self._box)
        elif seen.legal and not before.legal:
            self._arcade.speaker.play(sound.READY)

    def _move(self, action: Any) -> None:
        seen = self._board.seen
        written = seen.game.format_action(action)
        self._hosting.send(Move(table=seen.number, number=seen.move_number, action=written))

    def _tell(self, order: Any) -> None:
        self._hosting.send(AtTable(do=order, table=self._board.seen.number))

    def _leave(self) -> None:
        racing = self._board.seen.seconds_left is not None
        after = (
            tr("Your board stops where it is.") if racing else tr("An AI takes your seat for good.")
        )
        text = tr("{after} If you are the last person there, the game ends.", after=after)
        leave = Button(tr("Leave"), partial(self._tell, "leave"))
        self._arcade.ask(tr("Leave this game?"), text, tr("Stay"), leave)

    def _open_history(self) -> None:
        open_past_games(self._arcade, tr("Replays"), GAMES.index(self._offered.entry))

    def _back(self) -> None:
        self._hosting.look_away()
        self._arcade.pop()
