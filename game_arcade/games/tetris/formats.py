"""Games and positions of Tetris as fumens."""

from collections.abc import Sequence
from itertools import accumulate

from game_arcade.catalog.formats import Asked, Copy, Format, Formats, Pages, position_as_json
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.record import GameRecord
from game_arcade.games.tetris.entry import ENTRY
from game_arcade.games.tetris.present import present
from game_arcade.games.tetris.rules import field, fumen
from game_arcade.games.tetris.rules.base import Tetris
from game_arcade.games.tetris.rules.fumen import Page, Quiz
from game_arcade.games.tetris.rules.movement import SPINS
from game_arcade.games.tetris.rules.notation import MOST_PREVIEWS
from game_arcade.games.tetris.rules.pieces import PIECES, piece_of
from game_arcade.games.tetris.rules.state import Event, Lock, Placement, View


def _start_rules(view: View) -> dict[str, Json]:
    rules = {"start": "/".join(field.plain(view.rows)[::-1]), "queue": view.piece + view.previews}
    return rules | ({"hold": view.held} if view.held else {})


def _quiz_for(first: Page, played: str) -> Quiz:
    """The fumen's own if it explains every move; otherwise the pieces come as they are played."""
    steps = accumulate(played, lambda quiz, piece: quiz and quiz.after(piece), initial=first.quiz)
    return first.quiz if first.quiz and all(steps) else Quiz("", played or first.piece)


def _read(text: str, asked: Asked) -> GameRecord:
    pages = fumen.decode(text)
    held, queue = _quiz_for(pages[0], "".join(page.piece for page in pages if page.cells))
    start = _start_rules(View(pages[0].rows, queue[:1], queue[1:], held))
    game = ENTRY.make(asked.rules, {**asked.options, **start})
    state, actions = game.start(0), []
    for number, page in enumerate(pages, 1):
        view = game.view(state, 0)
        if field.plain(page.rows) != view.rows:
            raise ArcadeError(
                tr("page {number} of the fumen changes the stack without a move", number=number)
            )
        if page.cells:
            ways = [each for each in game.legal_actions(view) if each.cells == page.cells]
            if not ways or game.turn(state) is None:
                raise ArcadeError(
                    tr(
                        "the {piece} on page {number} of the fumen cannot get there",
                        piece=page.piece,
                        number=number,
                    )
                )
            # A fumen does not say how a piece came. A player who could spin it in will have.
            actions.append(min(ways, key=lambda way: (way.hold, -SPINS.index(way.spin))))
            state = game.apply(state, actions[-1])
    return GameRecord.of(game, 0, actions)


def _pages(text: str) -> Pages:
    def views(page: Page) -> list[View]:
        held, queue = page.quiz or Quiz()
        previews = queue[1:][:MOST_PREVIEWS]
        pieces = queue[:1] or page.piece or PIECES
        return [View(page.rows, piece, previews, held or None) for piece in pieces]

    return [views(page) for page in fumen.decode(text)]


def _write(game: Tetris, record: GameRecord) -> str:
    states, pages = record.replay(game), []
    for state, action in zip(states, map(game.parse_action, record.actions), strict=False):
        if isinstance(move := action.placement if isinstance(action, Lock) else action, Placement):
            pages.append(Page(state.rows, piece_of(move.cells) or "", move.cells))
    if states[-1].topped_out and pages and not pages[-1].fits:
        pages.pop()
    first, *others = pages or [Page(states[0].rows)]
    queue, end = game.queue, states[-1]
    if "start" not in game.options or end.drawn > len(queue) + 1:
        # No further than the player has seen.
        seen = end.drawn + len(game.view(end, 0).previews)
        queue = "".join(game.piece_at(record.seed, at) for at in range(seen))
    return fumen.encode([first._replace(quiz=Quiz(states[0].held or "", queue)), *others])


def _copy_position(game: Tetris, view: View, events: Sequence[Event]) -> Copy:
    quiz = Quiz(view.held or "", view.piece + view.previews)
    if not (page := Page(present(game, view, events).rows, quiz=quiz)).fits:
        return position_as_json(game, view, events)
    return Copy(fumen.encode([page]), tr("the position as a fumen"))


FORMATS = Formats(
    (
        Format(
            "fumen", tr("a fumen"), (".fumen", ".txt"), fumen.PATTERN.search, _read, _write, _pages
        ),
    ),
    _copy_position,
    lambda game, record: Copy(_write(game, record), tr("the game as a fumen")),
    _start_rules,
    left_open=tr("piece"),
)
