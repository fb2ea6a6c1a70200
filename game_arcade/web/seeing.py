"""What one viewer is told of a hosted table. All of it comes from the referee's views."""

from typing import Any

from game_arcade.catalog.hosting import Seen, Sitter
from game_arcade.core.label import joined
from game_arcade.core.message import Text
from game_arcade.web import phrases
from game_arcade.web.agent_list import for_guests
from game_arcade.web.hosted_table import HostedTable


def seen_by(hosted: HostedTable, viewer: int | None) -> Seen:
    table, page, agreed = hosted.table, hosted.agreed.page, hosted.agreed
    legal: list[Any] = []
    if viewer is not None and hosted.awaits_seat(viewer):
        legal += table.game.legal_actions(table.view_to_decide(viewer))
    waiting = hosted.resting or hosted.finished or hosted.is_race
    seen = Seen(
        number=hosted.number,
        title=agreed.title,
        changes=agreed.changes,
        game=table.game,
        seat=viewer,
        sitters=[_sitter(hosted, seat, viewer) for seat in range(len(hosted.seats))],
        shown=[_shown(hosted, board, viewer) for board in range(len(table.boards))],
        turn=None if waiting else table.turn(),
        move_number=0 if viewer is None else table.move_number(viewer),
        legal=legal,
        resting=hosted.resting and not hosted.finished,
        finished=hosted.finished,
        seconds_left=hosted.seconds_left,
        starts_in=hosted.starts_in,
    )
    sitters = [each._replace(figure=page.figure(seen, at)) for at, each in enumerate(seen.sitters)]
    return seen._replace(
        sitters=sitters, status=_verdict(seen) if seen.finished else page.status(seen)
    )


def names_at(hosted: HostedTable) -> list[str]:
    seats = enumerate(hosted.table.occupants)
    return [hosted.robots[seat].name if each.is_agent else each.name for seat, each in seats]


def _sitter(hosted: HostedTable, number: int, viewer: int | None) -> Sitter:
    seat, robot = hosted.seats[number], hosted.robots.get(number)
    return Sitter(
        name=names_at(hosted)[number],
        robot=robot and for_guests(robot),
        score=hosted.table.scores()[number],
        result=hosted.table.result(number),
        away=not robot and (seat.guest is None or seat.guest.away_since is not None),
        stood_in_for=seat.stood_in_for,
        may_be_replaced=hosted.may_be_replaced(number),
        ready=seat.ready,
        held_at=_held_at(hosted, number, viewer),
    )


def _held_at(hosted: HostedTable, board: int, viewer: int | None) -> int | None:
    """Racers get the same luck, so a board that is ahead would show the tiles that are coming."""
    if not hosted.is_race or hosted.finished:
        return None
    table = hosted.table
    racing = [at for at, s in enumerate(hosted.seats) if s.guest and table.turn(at) is not None]
    behind = [viewer] if viewer is not None and viewer in racing else racing
    moves = min(table.boards[each].moves for each in (board, *behind))
    return moves if moves < table.boards[board].moves and board != viewer else None


def _shown(hosted: HostedTable, board: int, viewer: int | None) -> Any:
    feed, moves = hosted.feed(board, viewer), _held_at(hosted, board, viewer)
    return feed.shown(resting=hosted.resting) if moves is None else feed.shown_after(moves)


def _verdict(seen: Seen) -> Text:
    results = [each.result for each in seen.sitters]
    if None in results:
        return phrases.ENDED()
    if 1 in results:
        winner = results.index(1)
        return phrases.YOU_WIN() if winner == seen.seat else phrases.WINS(name=seen.names[winner])
    sharing = [each.name for each in seen.sitters if each.result == 0]
    return phrases.SHARED_WIN(names=joined(", ", sharing)) if -1 in results else phrases.DRAW()
