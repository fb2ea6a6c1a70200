"""The swap2 opening, which takes away the first player's advantage.

Seat 0 places X, O and X. Seat 1 then takes either side, or places O and X and leaves the choice to
seat 0. Whoever has O moves next.
"""

from collections.abc import Mapping, Sequence

from game_arcade.core.errors import ArcadeError, IllegalActionError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.core.message import Message, Phrase
from game_arcade.games.tictactoe.rules import FREE, Chose, Marked, State, TicTacToe

PLACE, CHOOSE, OVER = "place", "choose", "over"
TAKE_X, TAKE_O, PLACE_TWO = range(1000, 1003)
CHOICES = {TAKE_X: "take X", TAKE_O: "take O", PLACE_TWO: "place two"}
FIRST_OFFER, SECOND_OFFER = 3, 5
"""The marks on the board when a side is chosen."""
SHORTEST_LINE = 4
_STAGES = {PLACE: range(SECOND_OFFER), CHOOSE: (FIRST_OFFER, SECOND_OFFER)}
_CHOOSE_FIRST = Phrase("tictactoe.choose_first", "Choose a side first")
_NO_CHOICE = Phrase("tictactoe.no_choice", "That choice is not open now")


def marks_on(view: State) -> int:
    return len(view.board) - view.board.count(FREE)


class Swap2(TicTacToe):
    def __init__(self, rules: str, exact: bool = False) -> None:
        super().__init__(rules, exact=exact)
        if self.size.line < SHORTEST_LINE:
            raise ArcadeError(
                tr(
                    "the opening swap2 needs a line of at least {shortest_line}",
                    shortest_line=SHORTEST_LINE,
                )
            )
        self.options = {**self.options, "opening": "swap2"}
        self._start = self._start._replace(opening=PLACE)

    def __reduce__(self) -> tuple[type[TicTacToe], tuple[Json, ...]]:
        return Swap2, (self.rules, self.exact)

    def turn(self, state: State) -> int | None:
        if not state.opening:
            return super().turn(state)
        # A choice is made by the seat that did not place the last mark.
        placed_by_first = marks_on(state) < FIRST_OFFER + (state.opening == CHOOSE)
        return int(placed_by_first == (state.opening == CHOOSE))

    def events(
        self, before: State, action: int, after: State, seat: int | None
    ) -> list[Marked | Chose]:
        if action in CHOICES:
            return [Chose(self.turn(before) or 0, action)]
        return super().events(before, action, after, seat)

    def legal_actions(self, view: State) -> list[int]:
        if view.opening != CHOOSE or view.waiting:
            return super().legal_actions(view)
        return [TAKE_X, TAKE_O, *[PLACE_TWO] * (marks_on(view) == FIRST_OFFER)]

    def refusal(self, view: State, action: int) -> Message:
        if action in CHOICES:
            return _NO_CHOICE()
        return _CHOOSE_FIRST() if view.opening == CHOOSE else super().refusal(view, action)

    def apply(self, state: State, action: int) -> State:
        if state.opening != CHOOSE:
            after = super().apply(state, action)
            offered = CHOOSE if marks_on(after) in _STAGES[CHOOSE] else PLACE
            return after._replace(opening=offered) if state.opening else after
        if action not in self.legal_actions(state):
            raise IllegalActionError(self.refusal(state, action))
        if action == PLACE_TWO:
            return state._replace(opening=PLACE)
        return State(state.board, swapped=(self.turn(state) == 1) == (action == TAKE_X))

    def with_choices(self, cells: Sequence[int]) -> list[int]:
        """Bare moves do not tell who chose what. Here seat 1 takes O, if the game goes on."""
        return [*cells[:FIRST_OFFER], *[TAKE_O] * (len(cells) > FIRST_OFFER), *cells[FIRST_OFFER:]]

    def position_fields(self, position: Mapping[str, Json]) -> Sequence[str]:
        return *super().position_fields(position), "opening", "swapped"

    def parse_position(self, position: Json) -> State:
        state = super().parse_position(position)
        fields = position if isinstance(position, dict) else {}
        marks, swapped = marks_on(state), fields.get("swapped", False)
        usual = PLACE if marks < FIRST_OFFER else CHOOSE if marks == FIRST_OFFER else OVER
        if (stage := fields.get("opening", usual)) not in (PLACE, CHOOSE, OVER):
            raise ArcadeError(f'"opening" is "{PLACE}", "{CHOOSE}" or "{OVER}"')
        if marks not in _STAGES.get(stage, range(FIRST_OFFER, self.size.cells + 1)):
            raise ArcadeError(
                tr(
                    '"opening" cannot be "{stage}" with {marks} marks on the board',
                    stage=stage,
                    marks=marks,
                )
            )
        if not isinstance(swapped, bool) or (swapped and stage != OVER):
            raise ArcadeError(tr('"swapped" is true or false, and false until the opening is over'))
        return state._replace(opening=stage * (stage != OVER), swapped=swapped)

    def format_position(self, view: State) -> Json:
        stage = {"opening": view.opening or OVER, "swapped": view.swapped}
        return super().format_position(view) | stage

    def parse_action(self, action: Json) -> int:
        for choice, name in CHOICES.items():
            if isinstance(action, str) and action.lower() == name.lower():
                return choice
        return super().parse_action(action)

    def format_action(self, action: int) -> Json:
        return CHOICES.get(action) or super().format_action(action)

    def name_action(self, action: int) -> str:
        return CHOICES.get(action) or super().name_action(action)


def make_game(
    rules: str = "3x3k3", start: str = "", exact: bool = False, opening: str = "free"
) -> TicTacToe:
    """A game that starts from a position is past its opening."""
    return (
        Swap2(rules, exact) if opening == "swap2" and not start else TicTacToe(rules, start, exact)
    )
