"""Thousand: its modes, agents, methods and help."""

from game_arcade.catalog.entries import (
    BundledAgent,
    GameEntry,
    Method,
    Mode,
    Preset,
    Ratio,
    Show,
)
from game_arcade.catalog.params import Params
from game_arcade.catalog.parts import AgentKind
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.thousand.entry import phrases as phrases
from game_arcade.games.thousand.entry.help import LESSONS
from game_arcade.games.thousand.entry.params import (
    HouseRules,
    QLambdaTraining,
    RulePlay,
    SimulationPlay,
)
from game_arcade.games.thousand.rules.match import Thousand

RULES = AgentKind("rules", RulePlay)
SIMULATION = AgentKind("simulation", SimulationPlay, effort="simulations")
QNET = AgentKind("qnet", Params)
DECLARING_RANDOM = AgentKind("declaring random", Params)
# Weak players never reach the target.
_AGENTS_ALONE = {"max_deals": 60}

_AGENTS = (
    BundledAgent(
        "easy",
        "Easy",
        "Bids timidly, and often plays a low card without thinking",
        RULES,
        params={"carelessness": 0.45, "timidity": 12},
    ),
    BundledAgent(
        "medium",
        "Medium",
        "Sound habits, with a slip now and then",
        RULES,
        params={"carelessness": 0.08, "timidity": 3},
    ),
    BundledAgent(
        "hard",
        "Hard",
        "Tries its choices out in a few hundred deals",
        SIMULATION,
        params={"simulations": 600, "tree": False, "trust": 0, "optimism": 0},
    ),
    BundledAgent("best", "Best", "Reads the bids and the play, and searches deeply", SIMULATION),
    BundledAgent("rules", "Rules", "Rules of thumb: the yardstick for the others", RULES),
    BundledAgent("qnet", "Q-network", "Learned its card play by trial and error", QNET, "qnet"),
    BundledAgent(
        "random",
        "Random",
        "Any legal choice, and declares when it can",
        DECLARING_RANDOM,
    ),
)

_QLAMBDA = Method(
    name="qlambda",
    title="Q(λ) network",
    summary="A network learns what each card is worth, from the points that follow it.",
    practises=True,
    params=QLambdaTraining,
    presets=(
        Preset("tuned", "Tuned", "Richer inputs and Adam. It plays well within a minute."),
        Preset(
            "textbook",
            "Textbook",
            "Only the cards and the trump as input, and plain gradient steps.",
            {
                "inputs": "cards",
                "width": 128,
                "layers": 1,
                "optimiser": "plain",
                "learning_rate": 0.1,
                "discount": 0.9,
                "trace_decay": 0.9,
                "exploration": 0.1,
                "temperature": 0,
                "opponent": "random",
                "parallel_games": 16,
            },
        ),
    ),
    plays_as=QNET,
    rules=("tricks",),
    measure="points against random play",
    shares_title="Tested against random play",
    shares={"top": "Most points", "married": "Declares", "trickless": "No trick"},
)

_FRIENDS = "Two or three people at one screen, which is covered between their turns."
_MODES = (
    Mode(
        "versus",
        "Versus",
        "You against two AIs.",
        None,
        (PERSON, agent("medium"), agent("medium")),
        measure="result",
    ),
    Mode(
        "together",
        "Together",
        "An AI advises you on every bid, pass and card. It sees only your cards.",
        None,
        (PERSON, agent("hard"), agent("hard")),
        measure="result",
        guided=True,
    ),
    Mode(
        "two-players",
        "Friends",
        _FRIENDS,
        None,
        (PERSON, PERSON, agent("medium")),
        variant="Two people",
        measure="result",
    ),
    Mode(
        "three-players",
        "Friends",
        _FRIENDS,
        None,
        (PERSON, PERSON, PERSON),
        beside="two-players",
        agent_role="Hints from",
        variant="Three people",
        measure="result",
    ),
    Mode(
        "watch",
        "Watch",
        "Any three AIs play, with open or hidden cards, and show their values.",
        None,
        (agent("best"), agent("hard"), agent("qnet")),
        agent_role="Watching",
        options=_AGENTS_ALONE,
        measure="result",
    ),
)

ENTRY = GameEntry(
    name="thousand",
    title="Thousand",
    tagline="Bid, declare, take tricks",
    help=(
        "Thousand is a card game for three. In each deal one player promises to take a number of "
        "points, and the other two try to stop that. The first to score 1000 wins the match.",
        "Click a card, or choose it with the arrow keys and press Enter. On the keypad, 4 and 6 "
        "choose, 8 and 2 change a bid, and 5 declares. The next pages teach the game.",
    ),
    lessons=LESSONS,
    factory=Thousand,
    rules=("polish", "russian", "tricks"),
    rules_title=lambda rules: (
        "Tricks alone" if rules == "tricks" else f"{rules.capitalize()} rules"
    ),
    measure="result",
    shares={},
    agents=_AGENTS,
    methods=(_QLAMBDA,),
    modes=_MODES,
    show=Show(
        "Each sees only its own cards, guesses the rest, and tries out thousands of deals.",
        2,
        "polish",
        ("best", "best", "best"),
    ),
    keys={
        "declare": "d kp_5",
        "tricks": "l kp_7",
        "score_sheet": "s kp_9",
        "open_cards": "c",
        "keep_dealing": "k",
    },
    contest="versus",
    forfeit_mean=lambda game, state, side, loser: (
        float(side != loser) if game.switches.auction else game.scores(state)[side]
    ),
    starter="""
        # Never bid, declare every marriage, play high cards and give low ones away.
        verb, *words = move.split()
        if verb in ("play", "marry", "give"):
            rank = "9JQKTA".index(words[-1][0])
            return {"play": rank, "marry": 10, "give": -rank}[verb]
        return {"pass": 0, "keep": 0, "contract": -int(words[0]) if words else 0}.get(verb, -1000)
    """,
    house_rules=HouseRules,
    hidden_cards=True,
    eval_options={"polish": _AGENTS_ALONE, "russian": _AGENTS_ALONE},
    counts=("deals", "declared", "free_bids", "free_contracts", "free_made"),
    ratios=(
        Ratio("declarer_share", "declared", "deals"),
        Ratio("free_contracts_made", "free_made", "free_contracts"),
        Ratio("free_bids_made", "free_made", "free_bids"),
    ),
)
