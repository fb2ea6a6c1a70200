"""From one seat's view to a whole state: the unseen cards are dealt, and the history is played."""

from random import Random

from game_arcade.core.errors import ArcadeError
from game_arcade.games.thousand.rules.cards import PACK, each, set_of
from game_arcade.games.thousand.rules.deal import Action, Deal, Verb, View
from game_arcade.games.thousand.rules.events import Row
from game_arcade.games.thousand.rules.knowledge import find_past
from game_arcade.games.thousand.rules.match import State, Thousand
from game_arcade.games.thousand.rules.settlement import Settlement


def resume(game: Thousand, view: View, seed: int) -> tuple[Thousand, State]:
    switches, deal, dice = game.switches, view.deal, Random(seed)
    if view.seat not in deal.playing or not (past := find_past(switches, view, dice)):
        raise ArcadeError("a game starts only from the position of a seat that has cards")
    begun = Deal.begin(switches, deal.dealer, view.standings)
    # Standings are read from the sheet, so a row brings them forward. It is not to count as a deal.
    sheet = (Row(begun, past.dealt, view.standings, Settlement(view.standings, (), ())),)
    if switches.max_deals:
        game = Thousand(game.rules, **{**game.options, "max_deals": switches.max_deals + 1})
    first_talon = 0
    if game.seats == 2:
        untaken = set_of(
            dice.sample(each(PACK ^ sum(past.dealt) ^ past.talon), switches.talon_size)
        )
        took_first = any(action.value == 1 for _, action in deal.of_verb(Verb.TAKE))
        first_talon = past.talon if took_first else untaken
    state = State(seed, 0, past.dealt, past.dealt, begun, sheet, first_talon=first_talon)
    gifts = iter(past.gifts)
    for seat, action in deal.events:
        if game.private_turn(state) == seat and action.verb is not Verb.KEEP:
            state = game.apply(state, Action(Verb.KEEP))
        if action.verb is Verb.GIVE:
            action = action._replace(value=next(gifts))
        state = game.apply(state, action)
    return game, state
