"""What a game declares about itself: its modes, agents, methods, help, keys and settings."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.util import find_spec
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from game_arcade.catalog.climbing import Climbing
from game_arcade.catalog.outside import EngineProtocol, FileParams
from game_arcade.catalog.params import Params, validate
from game_arcade.catalog.parts import UNIFORM, AgentKind, Parts
from game_arcade.core.errors import unknown
from game_arcade.core.game import AnyGame, Json
from game_arcade.core.label import caption_of, joined, tr
from game_arcade.core.record import GameRecord
from game_arcade.core.seats import Occupant
from game_arcade.storage.config import Section

_NO_TORCH = tr(
    "this method needs PyTorch, which the light download leaves out. Get the full download, or "
    "run the arcade from its source. Both share your agents with this one"
)


@cache
def has_torch() -> bool:
    return find_spec("torch") is not None


def describe_rules(rules: Container[str]) -> str:
    return (
        tr("the rules {rules}", rules=joined(tr(" or "), rules))
        if isinstance(rules, tuple)
        else str(rules)
    )


class _Named(Protocol):
    @property
    def name(self) -> str: ...


NamedT = TypeVar("NamedT", bound=_Named)


def find(what: str, name: str | None, entries: tuple[NamedT, ...]) -> NamedT:
    """The entry of that name; the first one is the default."""
    for entry in entries:
        if name is None or entry.name == name.lower():
            return entry
    raise unknown(what, str(name), (entry.name for entry in entries))


@dataclass(frozen=True)
class BundledAgent:
    name: str
    title: str
    summary: str
    kind: AgentKind[Any]
    model: str | None = None
    """A folder in `models/<game>/`."""
    params: Mapping[str, Json] = field(default_factory=dict)
    rules: Container[str] | None = None
    """The rules that it plays under, if not all. Under others, the name may mean another agent."""


@dataclass(frozen=True)
class Preset:
    name: str
    title: str
    summary: str
    params: Mapping[str, Json] = field(default_factory=dict)
    fault: str = ""
    """Why it learns nothing, for a preset that is kept to be learned from."""


@dataclass(frozen=True)
class Method:
    """A way of training an agent."""

    name: str
    title: str
    summary: str
    params: type[Params]
    presets: tuple[Preset, ...]
    plays_as: AgentKind[Any]
    rules: tuple[str, ...]
    """The rules it can train under; the first is the default."""
    measure: str
    """What the figure `mean` of its training games counts."""
    shares: Mapping[str, str]
    """Their figures that are a share of games, each with its label."""
    shares_title: str = tr("Of its latest games")
    other_rules: Container[str] | None = None
    """Where the rules are open, all that it can train under. Its agent then knows only its own."""
    lower_is_better: bool = False
    """Its measure is an error, which is drawn on a log scale."""
    practises: bool = False
    """Its agents can go on learning from the games that they play."""
    inherits: bool = False
    """Its trainer can start from another agent's weights, without that trainer's state."""
    inherits_from: tuple[str, ...] = ()
    """The other methods whose agents have such weights."""
    shows_steps: bool = False
    """Its trainer gives `Step.sights`."""
    live: tuple[str, ...] = ()
    """Which of `learning_rate` and `exploration` can be changed while it runs."""
    counts: str = "games"
    """What its `games` are."""
    needs_torch: bool = False

    @property
    def lack(self) -> str:
        """Why this copy of the arcade cannot train by it, if it cannot."""
        return _NO_TORCH if self.needs_torch and not has_torch() else ""

    def preset(self, name: str | None) -> Preset:
        return find("preset", name, self.presets)


@dataclass(frozen=True)
class Mode:
    """A way to play in the window."""

    name: str
    title: str
    summary: str
    rules: str | None
    """None leaves them to the player."""
    occupants: tuple[Occupant, ...]
    """By seat, with the agents that a newcomer meets."""
    boards: int = 1
    """Several boards share one seed. With more occupants than places, they take turns in one."""
    agent_role: str = tr("Against")
    """The words in front of the first agent's name."""
    options: Mapping[str, Json] = field(default_factory=dict)
    """Its house rules."""
    variant: str = ""
    """It tells the modes of one tab apart."""
    beside: str = ""
    """The name of an earlier mode whose tab it shares."""
    measure: Literal["points", "lines", "time", "result", "none"] = "points"
    """What a best score is. A time is kept as minus its seconds, so that more is better.
    Results have a tally instead, and practice has nothing."""
    guided: bool = False
    """The hint is always on, and is no help since it is part of the mode."""
    seeded_options: Callable[[int], Mapping[str, Json]] = lambda seed: {}
    """Further house rules that the seed decides, such as a puzzle's position."""
    goal: "Goal | None" = None
    """In place of the game's."""

    @property
    def full_title(self) -> str:
        return tr("{}: {}", self.title, self.variant) if self.variant else self.title

    @property
    def tab(self) -> str:
        return self.beside or self.name

    @property
    def agents(self) -> list[str]:
        return [each.name for each in self.occupants if each.is_agent]

    @property
    def people(self) -> list[int]:
        """Their seats."""
        return [seat for seat, each in enumerate(self.occupants) if not each.is_agent]

    @property
    def has_winner(self) -> bool:
        return self.measure == "result" or self.boards > 1


@dataclass(frozen=True)
class Goal:
    """A win after which the game may go on."""

    reached: Callable[[Any], bool]
    """Asked of a view."""
    title: str
    text: str


class Lesson(NamedTuple):
    """A page of help."""

    title: str
    paragraphs: Sequence[str]
    terms: Sequence[tuple[str, str]]


class CourseLesson(NamedTuple):
    """One lesson of the course on reinforcement learning."""

    number: int
    title: str
    question: str
    idea: str
    method: str
    preset: str
    games: int
    look: str
    """What to look at."""
    exercise: str
    exercise_commands: tuple[str, ...]
    """Each without the program's name."""
    rules: str | None = None
    vary: tuple[str, tuple[str, ...]] | None = None
    """A parameter and its values, which make the run a sweep."""
    seeds: int = 1

    @property
    def agent(self) -> str:
        return f"lesson{self.number}"


class Show(NamedTuple):
    """A game's act in demo mode."""

    line: str
    speed: int
    rules: str | None = None
    agents: tuple[str, ...] = ()
    options: Mapping[str, Json] = {}
    """House rules that start it where it is interesting."""
    ends: Callable[[Any], bool] = lambda shown: False
    """Asked of what the viewer is shown, if the act ends before the game does."""
    mode: str = "watch"
    lead_in: int = 0
    """So many moves are made at full speed."""


class SettingRow(NamedTuple):
    """A line of the settings screen."""

    section: str
    key: str
    caption: str
    values: Sequence[Any]
    advice: str
    form: str = "{}"
    zero: str = ""
    """What stands for a value of 0."""
    name_of: Callable[[str], str] = caption_of
    """For a value that is a word."""

    def label(self, value: Any) -> str:
        if isinstance(value, bool):
            return tr("Yes") if value else tr("No")
        if isinstance(value, str):
            return self.name_of(value)
        return self.zero if self.zero and not value else tr(self.form, value)


class Ratio(NamedTuple):
    """One figure's sum over another's, for `eval`."""

    name: str
    part: str
    whole: str


@dataclass(frozen=True)
class GameEntry:
    name: str
    title: str
    tagline: str
    help: tuple[str, ...]
    """Paragraphs that teach the game."""
    factory: Callable[..., AnyGame]
    """Called with the rules' name and the house rules as keywords; gives a Game."""
    rules: tuple[str, ...]
    measure: str
    """What the figure `mean` counts."""
    shares: Mapping[str, str]
    """The figures that are a share of games, each with its label."""
    agents: tuple[BundledAgent, ...]
    methods: tuple[Method, ...]
    modes: tuple[Mode, ...]
    contest: str
    """The mode in which one plays against a newly trained agent."""
    show: Show
    further_models: tuple[str, ...] = ()
    """Bundled ones that its agents read beside their own."""
    editable: bool = False
    """It has the house rule `start`, and an editor for it."""
    lessons: Callable[[Any], Sequence[Lesson]] = lambda game: ()
    """Further pages of help, for the game that is being played."""
    course: tuple[CourseLesson, ...] = ()
    table_sizes: Callable[[str], Sequence[int]] = lambda rules: ()
    """By rules, where the house rule `players` gives the number of seats, its values."""
    counted: Mapping[str, str] = field(default_factory=dict)
    """What its screen counts for the statistics as one plays, with the labels."""
    specialist: Callable[[Any], str] = lambda game: "best"
    """The agent that hints and grades in place of `best`, where a game has a goal of its own."""
    options_by_settings: Callable[[Any, Mode], Mapping[str, Json]] = lambda settings, mode: {}
    """From its section of the settings, house rules that do not count as help."""
    habits: Mapping[str, str] = field(default_factory=dict)
    """By the id of a coach's reason, the habit that it shows."""
    climbing: Climbing = field(default_factory=Climbing)
    open_rules: bool = False
    """`rules` are only the usual ones, and the factory judges any others."""
    rules_title: Callable[[str], str] = caption_of
    house_rules: type[Params] = Params
    eval_options: Mapping[str, Mapping[str, Json]] = field(default_factory=dict)
    """By rules, the house rules that `eval` starts from."""
    counts: tuple[str, ...] = ()
    """The figures that `eval` adds up."""
    ratios: tuple[Ratio, ...] = ()
    rules_without_winner: tuple[str, ...] = ()
    """Rules under which a game has no winner worth counting."""
    uneven_rules: tuple[str, ...] = ()
    """Those of them whose seats have different jobs. They have no league."""
    goal: Goal | None = None
    older_rules: Mapping[int, Callable[..., AnyGame]] = field(default_factory=dict)
    """By version, the factories of the rules that earlier releases had."""
    versus_boards: bool = False
    """Two agents with a board each play a match, where otherwise they would only race."""
    hidden_cards: bool = False
    """Each seat has secrets of its own, so a person who takes over gets the first seat alone."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The usual keys of its own actions, by their ids. See `storage.keys`."""
    settings: type[Section] | None = None
    """Its own section of the settings, which is named after the game."""
    setting_rows: tuple[SettingRow, ...] = ()
    effort: Callable[[Any, str], float] | None = None
    """From those settings and the rules: a factor on the search of `best` at a table."""
    opening: Callable[[Any, str], Sequence[Any]] | None = None
    """From the game and a line of `eval --openings`: the first actions."""
    file_params: type[FileParams] = FileParams
    """What the table itself reads among the parameters of a user's agent."""
    protocol: EngineProtocol | None = None
    """What its outside engines speak."""
    forfeit_mean: Callable[[Any, Any, int, int], float] | None = None
    """The figure `mean` after a forfeit, where that is not the one so far. It takes the game,
    the state, a side, and the side that has forfeited."""
    starter: str = "return 0"
    """The body of `worth(position, move)` in the file that `agent new` writes."""
    parts: Parts = field(default_factory=Parts, compare=False)
    """Set by `Parts.joined`."""

    def __reduce__(self) -> tuple[Callable[[], "GameEntry"], tuple[()]]:
        """A child process finds the entry again by the class of its parts."""
        return type(self.parts).joined, ()

    @property
    def tabs(self) -> list[Mode]:
        """The first mode of each tab."""
        return [mode for mode in self.modes if not mode.beside]

    def variants(self, mode: Mode) -> list[Mode]:
        return [each for each in self.modes if each.tab == mode.tab]

    def make(self, rules: str | None = None, options: Mapping[str, Json] | None = None) -> AnyGame:
        rules = self.rules[0] if rules is None else rules.lower()
        if rules not in self.rules and not self.open_rules:
            raise unknown(tr("rules of {name}", name=self.name), rules, self.rules)
        checked = validate(self.house_rules, options or {}, tr("house rule"))
        return self.factory(rules, **checked.model_dump(exclude_unset=True))

    def game_of(self, record: GameRecord) -> AnyGame:
        """Under the version of the rules that it was played by, if that is among ours."""
        older = self.older_rules.get(record.rules_version)
        return replace(self, factory=older or self.factory).make(record.rules, record.options)

    def method(self, name: str | None) -> Method:
        return find("method", name, self.methods)

    def mode(self, name: str | None) -> Mode:
        return find("mode", name, self.modes)


RANDOM = BundledAgent(
    "random", tr("Random"), tr("Picks any move that is allowed, at random"), UNIFORM
)
