"""The process in which a user's file runs. It is sent the rules, and then only views."""

import faulthandler
import inspect
import json
import math
import os
import pickle
import random
import sys
import threading
import traceback
from collections.abc import Mapping
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from queue import SimpleQueue
from typing import IO, Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from game_arcade.ai.outside.agent import illegal_move
from game_arcade.ai.outside.program import FaultError
from game_arcade.catalog.outside import AgentFile
from game_arcade.core.agent import Budget, Decision, Unit
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.message import words
from game_arcade.core.rng import derive_seed

_MODULE = "own_agent"
_LONGEST_TEXT, _LONGEST_TRACEBACK = 200, 6000


class Reply(BaseModel):
    """JSON, since a pickle would run the agent's code. An action is its place among the legal."""

    model_config = ConfigDict(allow_inf_nan=False)

    fault: str = ""
    action: int = -1
    values: dict[int, float] = Field(default_factory=dict)
    details: dict[str, dict[int, float]] = Field(default_factory=dict)
    unit: str = Unit.NONE.value
    how: str = "Gives a move, and no values"


def serve() -> None:
    incoming, replies = _take_the_pipes()
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()
    game, agent = None, None
    while True:
        request = pickle.loads(requests.get())
        try:
            if game:
                reply = _decide(game, agent, *request)
            else:
                game, agent, reply = request[1], _load(*request), Reply()
        except FaultError as error:
            reply = Reply(fault=_printable(error))
        except BaseException as error:
            reply = Reply(fault=_printable(_own_traceback(error)))
        replies.write(f"{reply.model_dump_json()}\n".encode())
        replies.flush()


def _take_the_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Afterwards the standard input is empty, and all that is printed goes to standard error."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout, sys.stderr = (
        os.fdopen(number, "w", 1, "utf-8", "backslashreplace", closefd=False) for number in (1, 2)
    )
    faulthandler.enable()
    return pipes


def _listen(incoming: IO[bytes], requests: SimpleQueue[bytes]) -> None:
    """In a thread, so that even an agent that hangs ends with the arcade."""
    for line in incoming:
        requests.put(bytes.fromhex(line.decode()))
    os._exit(0)


def _load(file: AgentFile, game: AnyGame, params: dict[str, Json], seconds: float) -> Any:
    sys.path.insert(0, str(file.path.parent))
    sys.argv = [str(file.path)]
    sys.dont_write_bytecode = True  # which would miss an edit made within the same second
    loader = SourceFileLoader(_MODULE, str(file.path))
    spec = spec_from_loader(_MODULE, loader)
    assert spec
    sys.modules[_MODULE] = module = module_from_spec(spec)
    loader.exec_module(module)
    if not callable(make := getattr(module, file.callable, None)):
        raise FaultError(f"it has no class or function named {file.callable}")
    signature = inspect.signature(make)
    typed = {key: _typed(value, signature.parameters.get(key)) for key, value in params.items()}
    typed |= {"seconds": seconds} if "seconds" in signature.parameters else {}
    try:
        signature.bind(game, **typed)
    except TypeError as error:
        call = ", ".join(["game", *(f"{key}=…" for key in typed)])
        raise FaultError(f"{file.callable}({call}) cannot be called: {error}") from None
    agent = make(game, **typed)
    if not callable(getattr(agent, "decide", None)):
        raise FaultError(f"what {file.callable}(game) gives has no method decide(view, budget)")
    return agent


def _typed(value: Json, parameter: inspect.Parameter | None) -> Json:
    """`--set depth=3` means the number, unless the parameter is declared as text."""
    text = parameter and (parameter.annotation in (str, "str") or type(parameter.default) is str)
    if isinstance(value, str) and not text:
        with suppress(ValueError):
            return json.loads(value.lower() if value in ("True", "False") else value)
    return value


def _decide(game: AnyGame, agent: Any, view: Any, budget: Budget) -> Reply:
    places = {action: at for at, action in enumerate(game.legal_actions(view))}
    # So that an agent which uses these plays the same games again, on any number of cores.
    seed = derive_seed(budget.seed, game.format_position(view))
    random.seed(seed)
    np.random.seed(seed % 2**32)
    answer = agent.decide(view, budget)
    action = answer.action if isinstance(answer, Decision) else answer
    if (place := _place_of(game, places, action)) is None:
        raise illegal_move(game, view, _quoted(game, action))
    if not isinstance(answer, Decision):
        return Reply(action=place)

    def by_place(figures: Mapping[Any, Any]) -> dict[int, float]:
        try:
            numbers = {key: float(value) for key, value in figures.items() if value is not None}
        except (AttributeError, TypeError, ValueError):
            problem = f"its values should map actions to numbers, unlike {figures!r:.200}"
            raise FaultError(problem) from None
        pairs = ((_place_of(game, places, key), value) for key, value in numbers.items())
        return {at: value for at, value in pairs if at is not None and math.isfinite(value)}

    return Reply(
        action=place,
        values=by_place(answer.values),
        details={_label(name): by_place(figures) for name, figures in answer.details.items()},
        unit=_label(answer.unit),
        how=_label(words(answer.how)) or "Your own code",
    )


def _place_of(game: AnyGame, places: Mapping[Any, int], action: Any) -> int | None:
    """Of one of the legal actions themselves, or of its written form."""
    if isinstance(action, np.ndarray | np.generic):
        action = action.tolist()
    with suppress(TypeError, KeyError):
        return places[action]
    with suppress(ArcadeError):
        return places.get(game.parse_action(list(action) if type(action) is tuple else action))
    return None


def _quoted(game: AnyGame, action: Any) -> str:
    """As it was returned, and by its name if it is an action that is not legal now."""
    quoted = f"{action!r:.{_LONGEST_TEXT}}"
    with suppress(Exception):
        if game.parse_action(game.format_action(action)) == action and not isinstance(action, str):
            return f"{quoted} ({game.name_action(action)})"
    return quoted


def _label(text: object) -> str:
    return "".join(filter(str.isprintable, str(text)[:_LONGEST_TEXT]))


def _printable(text: object) -> str:
    return str(text).encode(errors="replace").decode().replace("\0", "")


def _own_traceback(error: BaseException) -> str:
    """Without our frames, which are above the user's."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals["__name__"].startswith(
        (__name__, "importlib", "_frozen_importlib")
    ):
        frames = frames.tb_next
    last = traceback.format_exception_only(error)[-1].strip().partition("\n")[0]
    deed = "exited" if isinstance(error, SystemExit) else f"raised {last[:_LONGEST_TEXT]}"
    text = "".join(traceback.format_exception(type(error), error, frames))
    return f"it {deed}\n{text[-_LONGEST_TRACEBACK:].rstrip()}"
