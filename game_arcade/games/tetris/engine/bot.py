"""One of our agents as a bot: the bot's end of the protocol."""

import json
import logging
from collections.abc import Iterable, Iterator

from pydantic import TypeAdapter

from game_arcade import __version__
from game_arcade.catalog.parts import AgentSource
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.games.tetris.engine.messages import Location, Move, Piece, Position, Start, line_of
from game_arcade.games.tetris.rules.field import TOTAL_ROWS, WIDTH
from game_arcade.games.tetris.rules.modern import Modern
from game_arcade.games.tetris.rules.movement import Space
from game_arcade.games.tetris.rules.state import Placement, View

_MOST_SUGGESTED = 5


def serve(lines: Iterable[str], agent_for: AgentSource, seed: int) -> Iterator[str]:
    about = {"name": "Game Arcade", "version": __version__, "author": "Game Arcade"}
    yield line_of("info", **about, features=[])
    game, position = Modern("modern"), None
    agent, _ = agent_for(game)
    for line in lines:
        try:
            match message := json.loads(line):
                case {"type": "quit"}:
                    return
                case {"type": "rules"}:
                    yield line_of("ready")
                case {"type": "suggest"}:
                    yield line_of("suggestion", moves=_suggest(game, agent, position, seed))
                case {"type": "start" | "stop" | "play" | "new_piece"}:
                    # After a mistake it suggests nothing, rather than moves for another board.
                    before, position = position, None
                    position = _follow(before, message)
        except (ValueError, RecursionError) as error:
            problem = " ".join(str(error).split())
            logging.getLogger(__name__).warning("a message is ignored: %.300s", problem)


def _follow(position: Position | None, message: dict[str, Json]) -> Position | None:
    if message["type"] == "start":
        return Position.of_start(Start.model_validate(message))
    if message["type"] == "stop" or not position:
        return None
    if message["type"] == "new_piece":
        piece: Piece = TypeAdapter(Piece).validate_python(message.get("piece"))
        return position._replace(queue=position.queue + piece)
    move = Move.model_validate(message.get("move"))
    on_board = all(0 <= x < WIDTH and 0 <= y < TOTAL_ROWS for x, y in move.location.cells)
    if not (on_board and position.queue):
        raise ValueError("the move is off the board, or there is no piece to play")
    return position.after(move)


def _suggest(game: Modern, agent: AnyAgent, position: Position | None, seed: int) -> list[Json]:
    """The best first. The others are for a frontend whose rules refuse it."""
    if not (position and position.queue and game.legal_actions(view := position.view())):
        return []
    try:
        decision = agent.decide(view, Budget(seed))
    except ArcadeError as error:
        logging.getLogger(__name__).warning("%s", error)
        return []
    others = (action for action, value in decision.ranked() if value is not None)
    actions = list(dict.fromkeys([decision.action, *others]))[:_MOST_SUGGESTED]
    return [_move_of(game, view, action).model_dump() for action in actions]


def _move_of(game: Modern, view: View, placement: Placement) -> Move:
    """Two orientations may cover the same cells, so this finds one that the keys can reach."""
    piece = (view.held or view.previews[0]) if placement.hold else view.piece
    space, pose = Space(view.rows, piece), game.spawn(view.rows, piece)
    assert pose
    for press in space.route(pose, placement.cells, placement.spin) or ():
        pose = space.after(pose, press) or pose
    return Move(location=Location.of(piece, pose.rotation, placement.cells), spin=placement.spin)
