"""What a game has earned its player: a daily result, marks, and a new rating."""

from collections.abc import Iterator

from game_arcade.catalog.climbing import Feat
from game_arcade.core.message import Message, Phrase
from game_arcade.storage.history import History
from game_arcade.storage.preferences import DailyResult, Preferences
from game_arcade.table import daily, ladders
from game_arcade.table.session import Session

_MARK = Phrase("rewards.mark", "You have earned a mark: {title}.")
_DAILY = Phrase(
    "rewards.daily",
    "Today's game is done. Climb, on the home screen, has your streak and a line to share.",
    "That is {count} daily games in a row. Compare today's under Climb, on the home screen.",
)
_RATING = Phrase("rewards.rating", "Your rating is now {rating:,.0f} ± {doubt:.0f}.")


def earn_marks(session: Session, preferences: Preferences) -> Iterator[Message]:
    setup, table = session.setup, session.table
    if len(setup.mode.people) != 1 or session.helped_by or setup.mode.guided:
        return
    (seat,) = setup.mode.people
    if len(table.seats_at(0)) > session.game.seats:  # an agent has made every other move
        return
    beaten = setup.agents * (table.result(seat) == 1 and not table.forfeits)
    feat = Feat(setup.mode.name, session.game, table.boards[0].states, seat, session.score, beaten)
    for mark in setup.entry.climbing.marks:
        if (key := f"{setup.entry.name}/{mark.name}") not in preferences.marks and mark.earned(
            feat
        ):
            preferences.marks[key] = daily.today()
            yield _MARK(title=mark.title)


def settle(session: Session, preferences: Preferences, history: History) -> Iterator[Message]:
    """For a game that has just ended, and is in the history."""
    setup, entry = session.setup, session.setup.entry
    if setup.day and entry.climbing.daily and not daily.result_of(preferences, entry, setup.day):
        score = entry.climbing.daily.score(session.game, session.table.boards[0].state)
        result = DailyResult(score=score, helped=bool(session.helped_by))
        preferences.dailies[f"{entry.name}/{setup.day}"] = result
        yield _DAILY(count=daily.streak(preferences, entry, setup.day))
    ladder = None if session.helped_by else ladders.ladder_of(setup)
    if ladder and (rating := ladders.standing(history, entry, ladder).rating):
        yield _RATING(rating=round(rating.value, -1), doubt=round(rating.stderr, -1))
    yield from earn_marks(session, preferences)
