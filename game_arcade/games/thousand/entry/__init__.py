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
from game_arcade.core.label import tr, trc
from game_arcade.core.seats import PERSON, agent
from game_arcade.games.thousand.entry import phrases as phrases
from game_arcade.games.thousand.entry.climbing import CLIMBING
from game_arcade.games.thousand.entry.help import lessons
from game_arcade.games.thousand.entry.house_rules import HouseRules
from game_arcade.games.thousand.entry.params import (
    BiddingTraining,
    ImitationTraining,
    InstinctPlay,
    LearnedPlay,
    QLambdaTraining,
    QNetPlay,
    RulePlay,
    SelfPlayTraining,
    SimulationPlay,
)
from game_arcade.games.thousand.entry.settings import SETTING_ROWS, Comfort
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.games.thousand.rules.options import PRESETS

RULES = AgentKind("rules", RulePlay)
SIMULATION = AgentKind("simulation", SimulationPlay, effort="simulations")
LEARNED = AgentKind("learned", LearnedPlay, effort="simulations")
INSTINCT = AgentKind("instinct", InstinctPlay)
QNET = AgentKind("qnet", QNetPlay)
DECLARING_RANDOM = AgentKind("declaring random", Params)
# Weak players never reach the target.
_AGENTS_ALONE = {"max_deals": 60}

# The levels bid what they mean to make, and give up only as a rescue.
_MANNERS = {"caution": 100, "shame": 95, "tree": False}

_AGENTS = (
    BundledAgent(
        "easy",
        tr("Easy"),
        tr("Bids timidly, and often plays a low card without thinking"),
        LEARNED,
        "learned",
        {**_MANNERS, "simulations": 60, "trust": 0, "carelessness": 0.5, "timidity": 15},
    ),
    BundledAgent(
        "medium",
        tr("Medium"),
        tr("Sound habits, with a slip now and then"),
        LEARNED,
        "learned",
        {**_MANNERS, "simulations": 250, "trust": 0, "carelessness": 0.1, "caution": 180},
    ),
    BundledAgent(
        "hard",
        tr("Hard"),
        tr("Tries its choices out in a few hundred deals"),
        LEARNED,
        "learned",
        {**_MANNERS, "simulations": 600},
    ),
    BundledAgent(
        "best",
        tr("Champion"),
        tr("Reads the bids and the play, and searches deeply"),
        LEARNED,
        "learned",
    ),
    BundledAgent(
        "learned",
        tr("Self-taught"),
        tr("The Champion's networks, with hardly any search"),
        INSTINCT,
        "learned",
    ),
    BundledAgent("ismcts", tr("Tree search"), tr("Searches deeply, by rules of thumb"), SIMULATION),
    BundledAgent("rules", tr("Rules"), tr("Follows rules of thumb, and never looks ahead"), RULES),
    BundledAgent(
        "qnet", tr("Q-network"), tr("Learned its card play by trial and error"), QNET, "qnet"
    ),
    BundledAgent(
        "random",
        tr("Random"),
        tr("Chooses at random, but declares when it can"),
        DECLARING_RANDOM,
    ),
)

_QLAMBDA = Method(
    name="qlambda",
    needs_torch=True,
    title=tr("Q(λ) network"),
    summary=tr("A network learns what each card is worth, from the points that follow it."),
    practises=True,
    params=QLambdaTraining,
    presets=(
        Preset("tuned", tr("Tuned"), tr("Richer inputs and Adam. It plays well within a minute.")),
        Preset(
            "textbook",
            tr("Textbook"),
            tr("Only the cards and the trump as input, and plain gradient steps."),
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
        Preset(
            "together",
            tr("Three together"),
            tr("Three separate networks learn at one table."),
            {"opponent": "learners"},
        ),
    ),
    plays_as=QNET,
    counts="deals",
    rules=("tricks",),
    measure=tr("points against random play"),
    shares_title=tr("Tested against random play"),
    shares={"top": tr("Most points"), "married": tr("Declares"), "trickless": tr("No trick")},
)

_SELF_PLAY = Method(
    name="self-play",
    needs_torch=True,
    title=tr("The whole game, by self-play"),
    summary=tr(
        "Networks learn bidding, the give, the contract and the play from their own matches."
    ),
    params=SelfPlayTraining,
    presets=(
        Preset(
            "quick",
            tr("Quick"),
            tr("One rule set and one size of table. It plays well within minutes."),
        ),
        Preset(
            "everything",
            tr("Everything"),
            tr("The bundled agent's mix of rules and tables, for runs of hours."),
            {"players": 0, "all_rules": True, "house_rules": 0.12},
        ),
    ),
    plays_as=LEARNED,
    counts="matches",
    rules=("polish", "russian"),
    measure=tr("share of matches won against Rules, with no search"),
    shares_title=tr("Tested against Rules, with no search"),
    shares={"won": tr("Wins"), "halfway": tr("Gets halfway")},
    inherits=True,
    inherits_from=("imitation",),
)
_IMITATION = Method(
    name="imitation",
    needs_torch=True,
    title=tr("Imitate my games"),
    summary=tr(
        "The bundled networks take on the bids and the play of your past games, or of any records."
    ),
    params=ImitationTraining,
    presets=(Preset("standard", tr("Standard"), tr("Self-play can go on from its networks.")),),
    plays_as=INSTINCT,
    rules=("polish",),
    measure=tr("share of choices as in the records"),
    shares={},
    counts="batches",
)
_BIDDING = Method(
    name="cem-bidding",
    title=tr("Cross-entropy: bidding"),
    summary=tr("Breeds the numbers by which the rules of thumb judge a hand."),
    params=BiddingTraining,
    presets=(
        Preset("standard", tr("Standard"), tr("It settles within a few minutes."), {"noise": 0.02}),
    ),
    plays_as=RULES,
    rules=("polish", "russian"),
    measure=tr("points a deal against its first guess"),
    shares={},
)

_RULES_TITLES = {
    "polish": tr("Polish rules"),
    "russian": tr("Russian rules"),
    "tricks": tr("Tricks alone"),
}
_FRIENDS = tr("Two to four people at one screen, which is covered between their turns.")
_MODES = (
    Mode(
        "versus",
        tr("Versus"),
        tr("You against one, two or three AIs."),
        None,
        (PERSON, agent("medium"), agent("medium")),
        measure="result",
    ),
    Mode(
        "together",
        tr("Together"),
        tr("An AI advises you on every bid and card. It sees only your cards."),
        None,
        (PERSON, agent("hard"), agent("hard")),
        measure="result",
        guided=True,
    ),
    Mode(
        "two-players",
        tr("Friends"),
        _FRIENDS,
        None,
        (PERSON, PERSON, agent("medium")),
        variant=tr("Two people"),
        measure="result",
    ),
    Mode(
        "three-players",
        tr("Friends"),
        _FRIENDS,
        None,
        (PERSON, PERSON, PERSON),
        beside="two-players",
        agent_role=tr("Hints from"),
        variant=tr("Three people"),
        measure="result",
    ),
    Mode(
        "four-players",
        tr("Friends"),
        _FRIENDS,
        None,
        (PERSON, PERSON, PERSON, PERSON),
        beside="two-players",
        agent_role=tr("Hints from"),
        variant=tr("Four people"),
        measure="result",
    ),
    Mode(
        "watch",
        tr("Watch"),
        tr("Any AIs play, with open or hidden cards, and show what they think."),
        None,
        (agent("best"), agent("hard"), agent("qnet")),
        agent_role=tr("Watching"),
        options=_AGENTS_ALONE,
        measure="result",
    ),
)

ENTRY = GameEntry(
    name="thousand",
    title=tr("Thousand"),
    tagline=tr("The Polish card game: bid, declare, take tricks"),
    help=(
        tr(
            "Thousand is a card game for two to four. In each deal one player promises to take a "
            "number of points, and the others try to stop that. The first to score 1000 wins."
        ),
        tr(
            "Click a card, or choose it with the arrow keys and press Enter. On the keypad, 4 and "
            "6 choose, 8 and 2 change a bid, and 5 declares. The next pages teach the game."
        ),
    ),
    lessons=lambda game: lessons(game.switches),
    table_sizes=lambda rules: (2, 3, 4) if PRESETS[rules].auction else (3,),
    settings=Comfort,
    setting_rows=SETTING_ROWS,
    counted={
        "deals": tr("Deals played"),
        "declared": tr("Contracts bid"),
        "made": tr("Contracts made"),
        "gave_up": tr("Contracts given up"),
    },
    factory=Thousand,
    rules=("polish", "russian", "tricks"),
    rules_title=lambda rules: _RULES_TITLES.get(rules, rules),
    measure=trc("what is measured", "result"),
    shares={},
    agents=_AGENTS,
    methods=(_QLAMBDA, _SELF_PLAY, _IMITATION, _BIDDING),
    modes=_MODES,
    show=Show(
        tr("Each sees only its own cards, guesses the rest, and tries out thousands of deals."),
        2,
        "polish",
        ("best", "best", "best"),
        ends=lambda shown: bool(shown.sheet),
    ),
    keys={
        "declare": "d kp_5",
        "claim": "a",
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
    further_models=("bidding-polish", "bidding-russian", "bidding-two"),
    habits=phrases.HABITS,
    climbing=CLIMBING,
    eval_options={"polish": _AGENTS_ALONE, "russian": _AGENTS_ALONE},
    counts=("deals", "declared", "gave_up", "free_bids", "free_contracts", "free_made"),
    ratios=(
        Ratio("declarer_share", "declared", "deals"),
        Ratio("free_contracts_made", "free_made", "free_contracts"),
        Ratio("free_bids_made", "free_made", "free_bids"),
    ),
)
