"""The command `analyse`: a position on each input line, a decision on each output line."""

import json
import sys
from argparse import Namespace

from game_arcade.ai.loading import load_agent
from game_arcade.catalog.entries import GameEntry
from game_arcade.cli.input import MAX_LINE_BYTES, limited_lines
from game_arcade.core.agent import AnyAgent, Budget
from game_arcade.core.errors import ArcadeError
from game_arcade.core.fields import known_fields
from game_arcade.core.game import AnyGame, Json
from game_arcade.registry import game_entry
from game_arcade.storage.documents import check_nesting


def run(options: Namespace) -> None:
    entry = game_entry(options.game)
    game = entry.make(options.rules, dict(options.rule))
    agent = load_agent(entry, game, options.agent, dict(options.set))
    budget = Budget(options.seed or 0)
    for line in limited_lines(sys.stdin.buffer):
        warnings: list[str] = []
        try:
            position, warnings = known_fields(game, _position(entry, line))
            reply = _reply(game, agent, position, budget, options.top)
        except ArcadeError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply | ({"warnings": warnings} if warnings else {})), flush=True)


def _position(entry: GameEntry, line: bytes) -> Json:
    if len(line) > MAX_LINE_BYTES:
        raise ArcadeError(f"the line is longer than {MAX_LINE_BYTES:,} bytes")
    if not line.strip():
        raise ArcadeError("the line is empty")
    check_nesting(line, "the line")
    text = line.decode("utf-8-sig", "replace").strip()
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if text[:1] != "{" and any(each.recognises(text) for each in entry.parts.formats().files):
            return text
        raise ArcadeError(f"the line is not valid JSON ({error})") from error


def _reply(game: AnyGame, agent: AnyAgent, position: Json, budget: Budget, top: int | None) -> Json:
    view = game.parse_position(position)
    if getattr(view, "waiting", False):
        raise ArcadeError("it is the turn of another seat than the one in this position")
    if not game.legal_actions(view):
        return {"action": None, "unit": None, "values": []}
    decision = agent.decide(view, budget)
    extras = {
        "beliefs": decision.beliefs,
        "ranges": decision.ranges,
        "line": [*map(game.format_action, decision.line)],
    }
    return {
        "action": game.format_action(decision.action),
        "unit": decision.unit,
        "values": [
            {"action": game.format_action(action), "value": value}
            | {
                name: figures[action]
                for name, figures in decision.details.items()
                if action in figures
            }
            for action, value in decision.ranked()[:top]
        ],
    } | {name: extra for name, extra in extras.items() if extra}
