"""The learning agents that guests add. They are made one at a time, and learn from each round."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game_arcade.catalog.library import check_free_name
from game_arcade.catalog.outside import parse_name
from game_arcade.catalog.params import validate
from game_arcade.catalog.plan import TrainingPlan
from game_arcade.catalog.robots import own_robot
from game_arcade.catalog.roster import SNAPSHOT_SIGN
from game_arcade.core.errors import ArcadeError, IllegalActionError, unknown
from game_arcade.core.label import tr
from game_arcade.learn.job import TrainingJob
from game_arcade.storage import cards
from game_arcade.storage.lobby_files import KeptLearner, Terms
from game_arcade.web import limits, phrases
from game_arcade.web.agent_list import AgentLine, AgentList
from game_arcade.web.guests import Guest, clean_name
from game_arcade.web.hosted_table import HostedTable
from game_arcade.web.house import House, warn_host
from game_arcade.web.offers import pages
from game_arcade.web.orders import AddLearner, Requeue
from game_arcade.workers.desk import Ticket
from game_arcade.workers.messages import Exercise

_LONGEST_HEAD_START_MINUTES = 1.0
_BREAK_SECONDS = 60.0


@dataclass
class Learner:
    kept: KeptLearner
    practice: cards.Practice = field(default_factory=cards.Practice)
    plan: TrainingPlan | None = None
    """Until it has been made."""
    exercises: list[Ticket] = field(default_factory=list)
    rests_until: float = 0.0


class Learners:
    def __init__(self, house: House, agents: AgentList, kept: Sequence[KeptLearner]) -> None:
        self._house, self._agents = house, agents
        self.allowed = False
        self._learners: dict[tuple[str, str], Learner] = {}
        self._job: TrainingJob | None = None
        for each in kept:
            with suppress(ArcadeError, OSError):  # the host may have deleted it
                card = cards.read_card(cards.user_folder(each.game, each.name))
                self._learners[each.game, each.name] = Learner(each, card.practice)

    def kept(self) -> list[KeptLearner]:
        return [each.kept for each in self._learners.values()]

    def add(self, owner: Guest, order: AddLearner) -> None:
        if not self.allowed:
            raise IllegalActionError(phrases.NO_LEARNERS())
        if len(self._learners) >= limits.MOST_LEARNERS:
            raise IllegalActionError(phrases.MANY_LEARNERS(most=limits.MOST_LEARNERS))
        offered, name = pages().get(order.game), clean_name(order.name)
        if not (offered and (learning := offered.page.learning)):
            raise unknown(
                "game", order.game, (g for g, each in pages().items() if each.page.learning)
            )
        if parse_name(name) or SNAPSHOT_SIGN in name:
            raise IllegalActionError(phrases.NOT_AN_AGENT_NAME())
        try:
            check_free_name(offered.entry, name)
        except ArcadeError:
            raise IllegalActionError(phrases.AGENT_NAME_TAKEN(name=name)) from None
        if cards.name_key(name) in (cards.name_key(line.robot.name) for line in self.lines()):
            raise IllegalActionError(phrases.AGENT_NAME_TAKEN(name=name))
        params = {**validate(learning.params, order.params).model_dump(), **learning.fixed}
        minutes, terms = _LONGEST_HEAD_START_MINUTES, Terms(offer=offered.name)
        plan = TrainingPlan(offered.entry, learning.method, name, minutes, overrides=params)
        kept = KeptLearner(
            game=order.game, name=name, owner=owner.name, requeues=order.requeues, terms=terms
        )
        self._learners[order.game, name] = Learner(kept, plan=plan)

    def set_requeue(self, guest: Guest, order: Requeue) -> None:
        learner = self._learners.get((order.game, order.agent))
        if not learner or not (guest.is_host or guest.name == learner.kept.owner):
            raise IllegalActionError(phrases.NOT_YOURS())
        learner.kept.requeues, learner.rests_until = order.requeues, 0.0

    def send_on_a_break(self, game: str, name: str) -> None:
        """Or it would be back in the queue before those who took it out could fill it."""
        if learner := self._learners.get((game, name)):
            learner.rests_until = self._house.clock() + _BREAK_SECONDS

    def eager(self) -> Iterator[KeptLearner]:
        """Those that would queue by themselves, if they are not playing or waiting."""
        for each in self._learners.values():
            busy = each.plan or each.exercises or self._house.clock() < each.rests_until
            if self.allowed and each.kept.requeues and not busy:
                yield each.kept

    def sit_at(self, hosted: HostedTable) -> None:
        table, learning = hosted.table, hosted.agreed.page.learning
        seated = {
            seat: learner
            for seat in hosted.robots
            if (learner := self._learners.get((table.entry.name, table.occupants[seat].name)))
        }
        if not (learning and seated):
            return

        def practise(events: Sequence[Any]) -> None:
            played, playing = learning.played(events) or (None, ())
            own = [
                seat for seat in playing if seat in seated and not hosted.seats[seat].stood_in_for
            ]
            for name in dict.fromkeys(seated[seat].kept.name for seat in own):
                seats = tuple(seat for seat in own if seated[seat].kept.name == name)
                exercise = Exercise(
                    table.entry, table.game, played, table.occupants[seats[0]], seats
                )
                seated[seats[0]].exercises.append(self._house.ask(exercise))

        hosted.on_move = practise
        hosted.is_held = lambda: any(each.exercises for each in seated.values())
        for learner in seated.values():
            learner.kept.terms = hosted.agreed.terms

    def update(self) -> bool:
        """Gives whether anything has changed."""
        changed = self._make_the_next()
        for learner in self._learners.values():
            while learner.exercises and (answer := learner.exercises[0].answer):
                learner.exercises.pop(0)
                learner.practice, changed = answer.practice or learner.practice, True
                if answer.error:
                    warn_host(
                        tr(
                            "{name} cannot learn now: {error}.",
                            name=learner.kept.name,
                            error=answer.error,
                        )
                    )
        return changed

    def forget_deleted(self) -> None:
        listed = self._agents.lines
        self._learners = {
            key: one for key, one in self._learners.items() if one.plan or key in listed
        }

    def lines(self) -> list[AgentLine]:
        """The whole list of agents, with the guests' own first."""
        own = []
        for (game, name), learner in self._learners.items():
            owner, line = learner.kept.owner, self._agents.lines.get((game, name))
            about = phrases.LEARNS(owner=owner, practice=learner.practice.summary)
            if learner.plan or not line:
                about = phrases.BEING_MADE(owner=owner)
                line = AgentLine(game, name, own_robot(name, name, ""), about, [])
            robot, requeues = line.robot._replace(level=tr("Learning")), learner.kept.requeues
            own.append(line._replace(robot=robot, about=about, owner=owner, requeues=requeues))
        return own + [line for key, line in self._agents.lines.items() if key not in self._learners]

    def close(self) -> None:
        if self._job:
            self._job.close()

    def _make_the_next(self) -> bool:
        learner = next((each for each in self._learners.values() if each.plan), None)
        if not (learner and learner.plan):
            return False
        job = self._job = self._job or TrainingJob(learner.plan)
        job.poll()
        if job.running:
            return False
        if job.error:
            warn_host(
                tr("{name} cannot be made: {error}.", name=learner.kept.name, error=job.error)
            )
        job.close()
        learner.plan = self._job = None
        self._agents.refresh()
        self.forget_deleted()
        return True
