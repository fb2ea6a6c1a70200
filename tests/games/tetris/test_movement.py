import json
import random
from pathlib import Path

import numpy as np
import pytest

from game_arcade.games.tetris.agents import reach
from game_arcade.games.tetris.agents.bitboard import to_columns, to_placement
from game_arcade.games.tetris.rules import field
from game_arcade.games.tetris.rules.modern import SPAWN_POSES
from game_arcade.games.tetris.rules.movement import Input, Pose, Space
from game_arcade.games.tetris.rules.pieces import KICKS, PIECES
from tests.games.tetris.boards import GAME, T_SPIN_DOUBLE, cells, state_of
from tests.helpers import random_play

SRS = json.loads(Path(__file__).with_name("srs.json").read_text())
ROTATIONS = "0R2L"


def shape(piece, rotation, x, y):
    return {(x + dx, y + dy) for dx, dy in SRS["shapes"][piece][rotation]}


def messy_stacks():
    """Those of random play, and porous ones that are full of tucks and spins."""
    yield from (state.rows for seed in range(3) for state, _ in random_play(GAME, seed))
    chooser = random.Random(0)
    for height in [*range(2, 24)] * 5:
        yield tuple("".join(chooser.choices(".#", (5, 3), k=10)) for _ in range(height))


@pytest.mark.parametrize("piece", PIECES)
def test_shapes_and_spawns(piece):
    space = Space((), piece)
    for rotation, name in enumerate(ROTATIONS):
        assert set(space.cells(Pose(0, 0, rotation))) == shape(piece, name, 0, 0)
    spawn = [tuple(cell) for cell in SRS["spawn_cells"][piece]]
    assert list(space.cells(SPAWN_POSES[piece])) == spawn
    assert list(space.cells(GAME.spawn((), piece))) == [(x, y - 1) for x, y in spawn]


@pytest.mark.parametrize("piece", "IJLSTZ")
@pytest.mark.parametrize("change", SRS["I kicks"])
def test_every_kick(piece, change):
    kicks = SRS["I kicks" if piece == "I" else "JLSTZ kicks"][change]
    start, end = change.split(">")
    rotation = ROTATIONS.index(start)
    clockwise = ROTATIONS[(rotation + 1) % 4] == end
    assert [list(kick) for kick in KICKS[piece, rotation, 1 if clockwise else -1]] == kicks
    press = Input.CLOCKWISE if clockwise else Input.ANTICLOCKWISE
    targets = [shape(piece, end, 3 + dx, 4 + dy) for dx, dy in kicks]
    for target in [*targets, set()]:
        # Solid rock, but for the piece and for where this kick would take it.
        room = shape(piece, start, 3, 4) | target
        rows = tuple("".join("#."[(x, y) in room] for x in range(10)) for y in range(12))
        space = Space(rows, piece)
        turned = space.after(Pose(3, 4, rotation), press)
        expected = next((each for each in targets if each <= room), None)
        assert (turned and set(space.cells(turned))) == expected


def explore(space, start):
    """Every lock, found one input at a time."""
    seen, waiting = {start}, [start]
    while waiting:
        pose = waiting.pop()
        later = {space.after(pose, press) for press in Input} - seen - {None}
        seen |= later
        waiting += later
    return {(space.cells(p), space.spin(p)) for p in seen if not space.after(p, Input.DOWN)}


def test_the_flood_the_kernel_and_single_inputs_reach_the_same_locks():
    moves, places = np.zeros(reach.MOST_LANDINGS, np.int64), reach.make_scratch()
    spins = []
    for rows in messy_stacks():
        for number, piece in enumerate(PIECES):
            count = reach.landings(to_columns(rows), number, 0, places, moves, 0)
            compiled = sorted(
                (each.cells, each.spin) for each in map(to_placement, moves[:count].tolist())
            )
            space, start = Space(rows, piece), GAME.spawn(rows, piece)
            assert compiled == (space.landings(start) if start else [])
            if start and (piece == "T" or len(rows) % 7 == number):
                assert set(compiled) == explore(space, start)
            spins += [spin for _, spin in compiled]
    assert min(spins.count("mini"), spins.count("full")) > 20


def test_every_landing_has_a_route_of_legal_inputs():
    for number, rows in enumerate(list(messy_stacks())[::9]):
        piece = "TITSTL"[number % 6]
        space, start = Space(rows, piece), GAME.spawn(rows, piece)
        for landing in space.landings(start) if start else []:
            pose = start
            for press in space.route(start, *landing):
                pose = space.after(pose, press)
            landed = space.landed(pose)
            assert (space.cells(landed), space.spin(landed)) == landing


def test_a_slot_under_a_roof_is_reached_only_by_a_spin():
    rows = field.plain(state_of("T", *T_SPIN_DOUBLE).rows)
    space, slot = Space(rows, "T"), cells((3, 1), (4, 1), (5, 1), (4, 0))
    assert [spin for at, spin in space.landings(GAME.spawn(rows, "T")) if at == slot] == ["full"]
