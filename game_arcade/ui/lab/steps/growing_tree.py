"""An agent's tree search on one position, one simulation at a time."""

from game_arcade.catalog.entries import GameEntry, Lesson
from game_arcade.catalog.roster import Player
from game_arcade.core.label import tr
from game_arcade.core.seats import agent
from game_arcade.core.sights import SearchTree
from game_arcade.kit.widgets import Button
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.lab.snapshots import sample_view
from game_arcade.ui.lab.steps.paced import PacedScene
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Question

_MOST_SIMULATIONS = 400
_HELP = Lesson(
    tr("A tree search"),
    [
        tr(
            "Each simulation walks down the tree, preferring moves that look good or have hardly "
            "been tried. It adds one position, judges it, and passes the result back up. The more "
            "often a move has been tried, the thicker its line."
        )
    ],
    [
        ("MCTS", tr("Judges a position by playing one random game from it.")),
        ("AlphaZero", tr("Asks a network, which also says where to look first: the prior.")),
    ],
)


class GrowingTreeScene(PacedScene):
    """A search repeats exactly, so the tree after n simulations is that of a search of n."""

    title = tr("The tree grows")

    def __init__(self, arcade: Arcade, entry: GameEntry, player: Player) -> None:
        super().__init__(arcade, entry, entry.make(player.home_rules(entry, entry.rules[0])))
        self._player, self._seed, self._error = player, 0, ""
        self._tree: SearchTree | None = None
        self._ticket: Ticket | None = None
        self._another_position()

    @property
    def sight(self) -> SearchTree | None:
        return self._tree

    @property
    def over(self) -> bool:
        return bool(self._error) or self._proven or self._done >= _MOST_SIMULATIONS

    def step(self) -> None:
        if not self._ticket:
            self._ask(self._done + 1)

    def update(self, seconds: float) -> None:
        if self._ticket and (answer := self._ticket.answer):
            self._ticket, self._error = None, answer.error or ""
            self._tree = answer.thoughts[0].decision.tree if answer.thoughts else None
        super().update(seconds)

    def status(self) -> str:
        ending = tr(" · the result is proven, so it stops") * self._proven
        ending += tr(" · as many as can be drawn") * (self._done >= _MOST_SIMULATIONS)
        return tr(
            "{agent} · simulation {done:,}{ending}",
            agent=self._player.title,
            done=self._done,
            ending=ending,
        )

    def waiting_text(self) -> str:
        return (
            tr("It cannot search: {error}.", error=self._error)
            if self._error
            else tr("Waiting for the agent…")
        )

    def own_controls(self) -> list[tuple[tuple[str, ...], Button]]:
        skip = None if self.over else lambda: self._ask(min(_MOST_SIMULATIONS, 2 * self._done + 8))
        return [
            (("s", "kp_9"), Button(tr("Skip ahead"), skip)),
            (("n", "kp_5"), Button(tr("Another position"), self._another_position)),
        ]

    def help_pages(self) -> list[Lesson]:
        return [_HELP]

    def close(self) -> None:
        if self._ticket:
            self._ticket.cancelled = True

    @property
    def _done(self) -> int:
        return self._tree.nodes[0].visits if self._tree else 0

    @property
    def _proven(self) -> bool:
        return bool(self._tree) and not self._ticket and self._done < self._asked

    def _ask(self, simulations: int) -> None:
        self.close()
        self._asked = simulations
        question = Question(
            self.entry, self.game, self._view, agent(self._player.name), simulations=simulations
        )
        self._ticket = self.arcade.worker.ask(question)

    def _another_position(self) -> None:
        """The first is the start of a game."""
        start = self.game.view(self.game.start(0), 0)
        self._view = sample_view(self.game, self._seed) if self._seed else start
        self._seed, self._tree = self._seed + 1, None
        self._ask(1)
