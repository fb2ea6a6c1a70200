"""A league: its members keep playing, whoever has played least first."""

import hashlib
import time
from collections.abc import Iterator, Sequence
from itertools import permutations

from game_arcade.arena.evaluation import FirstCauses, Trial, TrialPlayer
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.outside import AgentFile
from game_arcade.catalog.roster import Player, find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import tr
from game_arcade.core.rng import derive_seed
from game_arcade.storage import cards
from game_arcade.storage.files import exclusive
from game_arcade.storage.leagues import Fixture, League, league_path
from game_arcade.storage.stored import load_or_set_aside, store
from game_arcade.table.match import Entrant

_SAVE_EVERY_SECONDS = 0.5


def _stamp(player: Player) -> str:
    if isinstance(player.source, AgentFile):
        return hashlib.sha256(player.source.path.read_bytes()).hexdigest()
    if player.folder is None:
        return ""
    return (player.weights or cards.read_card(player.folder).weights).sha256


def play_league(
    entry: GameEntry, rules: str | None, agents: Sequence[str], games: int = 0
) -> Iterator[League]:
    """Gives the league each time that it is saved, until `games` more are played; 0 never ends."""
    game = entry.make(rules)
    if game.rules in entry.uneven_rules:
        raise ArcadeError(
            tr(
                "the rules {rules} have no league, since their seats do not compare",
                rules=game.rules,
            )
        )
    players = [find_player(entry, name, game.rules) for name in agents]
    stamps = {player.name: _stamp(player) for player in players}
    versus = game.seats > 1 or (entry.versus_boards and game.rules == entry.rules[0])
    if len(stamps) < 1 + versus:
        raise ArcadeError(
            tr(
                "a league of {game} needs at least {agents}",
                game=entry.title,
                agents=tr("two agents") if versus else tr("one agent"),
            )
        )
    path, seats = league_path(entry.name, game.rules), max(game.seats, 1 + versus)
    with exclusive(path.with_suffix(".lock"), tr("this league is being played already")):
        league = load_or_set_aside(path, League)
        league = league or League(game=entry.name, rules=game.rules)
        league.seats, league.rated = seats, versus and game.rules not in entry.rules_without_winner
        league.enter(stamps)
        pairs = permutations(stamps, 2) if versus else ((name, "") for name in stamps)
        fixtures = [league.fixture(*pair) for pair in pairs]
        entrants: dict[str, Entrant] = {}
        played, saved_at, causes = 0, 0.0, FirstCauses()
        while True:
            over = 0 < games <= played
            if over or time.monotonic() - saved_at >= _SAVE_EVERY_SECONDS:
                store(path, league)
                saved_at = time.monotonic()
                yield league
            if over:
                return
            fixture = min(fixtures, key=lambda fixture: fixture.games)
            _play_round(entry, league, fixture, entrants, causes)
            played += seats


def _play_round(
    entry: GameEntry,
    league: League,
    fixture: Fixture,
    entrants: dict[str, Entrant],
    causes: FirstCauses,
) -> None:
    """One seed from every seat. In a solo game, all members get the same seeds."""
    seed = derive_seed("league", fixture.opponent and (fixture.agent, fixture.opponent))
    trial = Trial(entry, fixture.agent, fixture.opponent or None, league.rules, seed=seed)
    player = TrialPlayer(trial, entrants)
    for _ in range(league.seats):
        outcome = causes.note(trial, player.play(fixture.games))
        result, lead = outcome.figures.get("mean", 0.0), outcome.lead or 0
        fixture.games += 1
        fixture.points += (lead > 0) + (lead == 0) / 2
        fixture.total += result
        fixture.squares += result**2
