"""2048: its modes, agents, methods and help."""

from game_arcade.catalog.entries import (
    RANDOM,
    BundledAgent,
    GameEntry,
    Goal,
    Method,
    Mode,
    Preset,
    Show,
)
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.label import tr, trc
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.twenty48.entry import phrases as phrases
from game_arcade.games.twenty48.entry.climbing import CLIMBING
from game_arcade.games.twenty48.entry.course import COURSE
from game_arcade.games.twenty48.entry.deep import DEEP, deep
from game_arcade.games.twenty48.entry.params import (
    EndgamePlay,
    EndgameTraining,
    HouseRules,
    NTuplePlay,
    NTupleTraining,
    OddsTraining,
)
from game_arcade.games.twenty48.rules import DUEL_TILE, MILESTONES, Twenty48

NTUPLE = AgentKind("ntuple", NTuplePlay, effort="nodes")
WITH_ODDS = AgentKind("ntuple with odds", NTuplePlay, effort="nodes")
ODDS = AgentKind("odds", NTuplePlay, effort="nodes")
ENDGAME = AgentKind("endgame", EndgamePlay, effort="nodes")
_SHARES = {f"reached_{tile}": tr("Reach {tile}", tile=tile) for tile in MILESTONES}

ENTRY = GameEntry(
    name="2048",
    title="2048",
    tagline=tr("Slide the tiles, and merge them"),
    help=(
        tr(
            "Slide all tiles with the arrow keys, W A S D, the keypad, or by dragging the mouse. "
            "Two equal tiles that meet merge into their sum, and you score that sum."
        ),
        tr(
            "After each slide a new 2 appears, or one time in ten a 4. Build a 2048 tile to win, "
            "then see how far you get. The game ends when nothing can slide. It helps to keep the "
            "largest tile in a corner."
        ),
        tr(
            "For each slide, the AI shows a good player's chance of reaching the next large tile. "
            "F3 shows its own numbers instead, the Q-values: the points that it still expects to "
            "score."
        ),
    ),
    factory=Twenty48,
    rules=("standard", "duel"),
    rules_without_winner=("duel",),
    uneven_rules=("duel",),
    goal=Goal(
        lambda view: view.won, tr("You made 2048!"), tr("Keep going, and see how far you get?")
    ),
    measure=trc("what is measured", "score"),
    shares=_SHARES,
    agents=(
        BundledAgent("easy", tr("Easy"), tr("Usually ends near the 512 tile"), NTUPLE, "easy"),
        BundledAgent(
            "medium", tr("Medium"), tr("Usually ends near the 2048 tile"), NTUPLE, "medium"
        ),
        BundledAgent("hard", tr("Hard"), tr("Usually ends near the 8192 tile"), NTUPLE, "hard"),
        BundledAgent(
            "ntuple",
            tr("N-tuple"),
            tr("Plays on instinct alone, and often reaches 16384"),
            WITH_ODDS,
            "ntuple",
            {"downgrade_from": 16384},
        ),
        BundledAgent(
            "best",
            tr("Champion"),
            tr("Looks several moves ahead, and often reaches 32768"),
            WITH_ODDS,
            "ntuple",
            {"depth": 8, "nodes": 10_000, "growth": 2, "downgrade_from": 16384},
        ),
        BundledAgent(
            "dqn",
            tr("Deep Q"),
            tr("A small neural network that plays on instinct"),
            DEEP,
            "dqn",
            rules=("standard",),
        ),
        RANDOM,
    ),
    methods=(
        Method(
            name="ntuple",
            title=tr("N-tuple network"),
            summary=tr("Learns what each arrangement of a few cells is worth, from its own games."),
            params=NTupleTraining,
            presets=(
                Preset(
                    "quick", tr("Quick"), tr("A mid-sized network that plays well within a minute.")
                ),
                Preset(
                    "tiny",
                    tr("Tiny"),
                    tr("A small network. It learns in seconds and soon levels off."),
                    {"network": "4x4"},
                ),
                Preset(
                    "strong",
                    tr("Strong"),
                    tr("The bundled agent's network, for long runs. Needs about 1.2 GB of memory."),
                    {"network": "4x6", "restarts": 3},
                ),
            ),
            plays_as=NTUPLE,
            rules=("standard",),
            measure=trc("what is measured", "score"),
            shares=_SHARES,
            inherits=True,
            shows_steps=True,
            live=("learning_rate", "exploration"),
        ),
        *deep(
            rules=("standard",),
            other_rules=("standard",),
            measure=trc("what is measured", "score"),
            shares=_SHARES,
        ),
        Method(
            name="endgame",
            title=tr("Endgame network"),
            summary=tr("Practises only the last steps to 32768, and leaves the rest to `ntuple`."),
            params=EndgameTraining,
            presets=(
                Preset(
                    "quick", tr("Quick"), tr("A mid-sized network that wins some within a minute.")
                ),
                Preset(
                    "strong",
                    tr("Strong"),
                    tr("A large network, for long runs. Needs about 1.2 GB of memory."),
                    {"network": "4x6"},
                ),
            ),
            plays_as=ENDGAME,
            rules=("standard",),
            measure=tr("share of endgames won"),
            counts="endgames",
            shares={},
            inherits=True,
        ),
        Method(
            name="next-tile",
            title=tr("Chance of the next tile"),
            summary=tr("Counts how often the levels get there, by the bundled network's value."),
            params=OddsTraining,
            presets=(Preset("standard", tr("Standard"), tr("It settles within a few minutes.")),),
            plays_as=ODDS,
            rules=("standard",),
            measure=tr("share of Medium's games that reach 2048"),
            counts="rounds",
            shares={},
        ),
    ),
    habits=phrases.HABITS,
    climbing=CLIMBING,
    show=Show(
        tr("It taught itself to play. On each edge is a good player's chance after that slide."),
        4,
        options={"start": "1024 512 256 128  8 16 32 32  4 2 0 0  2 0 0 0"},
        ends=lambda shown: max(shown.board) >= 2048,
    ),
    further_models=("next-tile", "endgame"),
    course=COURSE,
    editable=True,
    house_rules=HouseRules,
    keys={
        "up": "up w kp_8",
        "down": "down s kp_2",
        "left": "left a kp_4",
        "right": "right d kp_6",
        "hint": "h kp_5",
    },
    contest="race",
    starter="""
        # Keep the large tiles in the bottom left corner. In a duel, it may place a tile instead.
        return {"left": 3, "down": 2, "right": 1}.get(str(move), 0)
    """,
    modes=(
        Mode(
            "solo",
            tr("Solo"),
            tr("Play alone, with a hint when you want one."),
            "standard",
            (PERSON,),
            agent_role=tr("Hints from"),
        ),
        Mode(
            "race",
            tr("Race"),
            tr("You and the AI get the same luck, move for move. The higher final score wins."),
            "standard",
            (PERSON, agent("easy")),
            boards=2,
        ),
        Mode(
            "duel",
            tr("Duel"),
            tr(
                "The AI puts each new tile where it hurts you most. Build {duel_tile} to win.",
                duel_tile=DUEL_TILE,
            ),
            "duel",
            (PERSON, agent("easy")),
            goal=Goal(
                lambda view: max(view.board) >= DUEL_TILE,
                tr("You win the duel!"),
                tr("Keep going, and see how far you get?"),
            ),
        ),
        Mode(
            "together",
            tr("Together"),
            tr("You and the AI take turns on one board."),
            "standard",
            (PERSON, agent("best")),
            agent_role=tr("With"),
        ),
        Mode(
            "watch",
            tr("Watch"),
            tr("The AI plays and shows what it thinks. Take over whenever you like."),
            "standard",
            (agent("best"),),
            agent_role=tr("Watching"),
        ),
    ),
)
