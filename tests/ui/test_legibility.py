"""Every screen can be read and clicked, in each theme, size and language."""

from itertools import combinations

import pygame
import pytest

from build_scripts import catalogues, legibility, screens, untranslated
from build_scripts.screen_tour import TOURS
from game_arcade.catalog.params import choices_of
from game_arcade.core.agent import Decision
from game_arcade.games.twenty48.desktop.tiles import colour_of, ink_of
from game_arcade.kit import theme
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.chart import BY_MOVE, Series, chart
from game_arcade.kit.key_line import main_keys
from game_arcade.registry import GAMES
from game_arcade.storage import languages


def misplaced_hotspots(canvas):
    """Only the cards of a hand may overlap."""
    spots = [(each.label, each.box.inflate(-1, -1)) for each in canvas.hotspots]
    outside = [name for name, box in spots if not Box(0, 0, *canvas.size).contains(box)]
    return outside + [
        (name, other_name)
        for (name, box), (other_name, other) in combinations(spots, 2)
        if box.colliderect(other) and not box.contains(other) and other_name[-1] not in "♠♣♦♥"
    ]


@pytest.fixture(scope="module")
def blank():
    return untranslated.blank_language(catalogues.template())


def is_a_name(word, user):
    """Such text is the same in every language."""
    hosting = user.arcade.hosting
    names = {"Ala", "Wanda", "Olek", "Host", hosting and hosting.code}
    # The lab names an agent's parameters, and the runs of a sweep, as commands do.
    for method in (method for entry in GAMES for method in entry.methods):
        names |= {method.name.partition("-")[0], *method.params.model_fields}
        names |= {
            each for about in method.params.model_fields.values() for each in choices_of(about)
        }
    return word in names | {"seed", "agent"}  # as in the name that is typed in for a new one


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_can_be_read(user, tour, blank):
    """Themes change no layout and sizes no colour, so each is tried with one of the other."""
    found = []
    for screen in TOURS[tour](user):
        for sizes, themes, codes in (
            (screens.SIZES, ["dark"], ["en"]),
            (["960x600"], [*screens.THEMES][1:], ["en"]),
            (["960x600", "1920x1080"], ["dark"], languages.codes()[1:]),
        ):
            for look, _, faults in screens.looks(user, sizes, themes, codes):
                found += [f"{screen}, {look}: {fault}" for fault in faults]
        left = untranslated.left_in_english(user.app.canvas.texts, blank)
        found += [f"{screen}: {word!r} is in English" for word in left if not is_a_name(word, user)]
    assert not found, "\n".join(found)


def test_the_values_above_a_hand_of_eight_leave_its_seats_label_clear(user):
    user.sit_down("thousand", "watch", "hard", second="hard")
    session = user.session
    session.paused = True
    while not (
        session.mover() == 0 and session.shown().contract and session.shown().seats[0].cards == 8
    ):
        moves = session.moves()
        session.step()
        user.wait_for(lambda moves=moves: session.moves() > moves, "a move")
    user.wait_for(session.thought, "the values")
    user.advance(3)
    assert user.shows("its pick")
    assert [faults for _, _, faults in screens.looks(user, ["960x600"], ["dark"])] == [[]]


@pytest.mark.parametrize("rules", ["7x7k4", "15x15k5", "19x19k5"])
def test_the_ring_of_a_chosen_cell_leaves_every_figure_clear(user, monkeypatch, rules):
    """Polish figures are the widest, since they keep the zero before the comma."""
    user.sit_down("tictactoe", "watch", "easy", rules, second="easy")
    session = user.session
    session.paused = session.show_values = True
    for moves in range(6):
        session.step()
        user.wait_for(lambda moves=moves: session.moves() > moves, "a move")
    user.wait_for(session.thought, "the values")
    user.advance(3)
    thought, found = session.thought(), []
    chosen = thought.decision.action
    for value in (-0.88, 0.88, -8.88, -888.0):
        values = dict.fromkeys(thought.decision.values, value)
        shown = thought._replace(decision=Decision(chosen, values, "points"))
        monkeypatch.setattr(session, "thought", lambda board=0, shown=shown: shown)
        for look, _, faults in screens.looks(user, screens.SIZES, ["dark"], ["pl"]):
            found += [f"{look}: {fault}" for fault in set(faults)]
    assert not found, "\n".join(found)


@pytest.mark.usefixtures("user")
def test_a_charts_marks_lie_under_the_figure_at_the_pointer():
    canvas = Canvas.for_window(pygame.Surface((1280, 800)))
    canvas.fill(Box(0, 0, 1280, 800), theme.PANEL)
    canvas.pointer = 300, 200

    def mark(plot):
        canvas.fill(Box(plot.place(5, 0)[0] - 5, plot.box.y, 10, plot.box.h), theme.PLAYER)

    line = Series([(0, 0), (5, 3), (10, 8)], theme.AI)
    chart(canvas, Box(50, 50, 500, 300), [line], 10, BY_MOVE, mark=mark)
    assert "3 at move 5" in canvas.texts
    assert list(legibility.faults(canvas)) == []


@pytest.mark.parametrize("size", [(960, 600), (1024, 768), (2560, 1080)])
def test_every_mode_fits_and_can_be_clicked(user, size):
    user.arcade.set("play", "animation_ms", 0)  # moving cards do pass over each other
    user.app.window.size = size
    user.advance()
    assert user.app.canvas.surface.get_size() == size

    def check(where):
        assert misplaced_hotspots(user.app.canvas) == [], where
        assert list(legibility.faults(user.app.compose(pygame.Surface(size)))) == [], where
        assert len(main_keys(user.app.commands())) <= 5

    for door in ("Train an AI", "Climb", "Your games", "Settings", "Help and all keys"):
        check("home")
        user.click(door)
        check(door)
        user.press("escape")
    for entry in GAMES:
        for mode in entry.modes:
            user.sit_down(entry.name, mode.name)
            for key in ("q", "f1", "escape", "p", "i", "escape", "escape"):
                check(f"{entry.name} {mode.name}, before {key}")
                user.press(key)
            user.arcade.close_scenes(keep=1)


@pytest.mark.usefixtures("user")
@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda c: c.text("Record", (130, 100)), "'Score' overlaps 'Record'"),
        (lambda c: c.text("Record", (1260, 300)), "'Record' is cut off"),
        (lambda c: c.text("Record", (300, 300), room=30), "…' is cut off"),
        (lambda c: c.text("Record", (300, 300), colour=theme.MUTED), "has a contrast of 2."),
        (lambda c: c.dot((120, 100), 12, theme.PLAYER), "'Score' is covered"),
        (
            lambda c: (
                c.fill(Box(200, 200, 120, 80), theme.PANEL, 8),
                c.text("Record", (300, 240)),
            ),
            "'Record' sticks out of its box",
        ),
    ],
)
def test_each_kind_of_fault_is_noticed(spoil, fault):
    canvas = Canvas.for_window(pygame.Surface((1280, 800)))
    canvas.text("Score", (100, 100))
    assert list(legibility.faults(canvas)) == []
    spoil(canvas)
    assert any(fault in each for each in legibility.faults(canvas))


def test_contrast_is_that_of_the_standard():
    assert legibility.contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert legibility.contrast((0x76, 0x76, 0x76), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("tile", [2**rank for rank in range(1, 18)])
def test_a_tile_s_number_stands_out(tile):
    assert legibility.contrast(ink_of(tile), colour_of(tile)) >= 4.5


@pytest.mark.parametrize("size", screens.SIZES)
def test_the_well_takes_four_fifths_of_the_height(user, size):
    user.sit_down("tetris", "marathon")
    canvas = user.app.compose(pygame.Surface([int(side) for side in size.split("x")]))
    assert canvas.area(user.arcade.scenes[-1].board_box).h >= 0.8 * canvas.surface.height
