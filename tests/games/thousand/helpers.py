import random
from dataclasses import replace

from game_arcade.games.thousand.rules.cards import SUIT_LETTERS, parse_card, set_of
from game_arcade.games.thousand.rules.deal import Deal
from game_arcade.games.thousand.rules.match import Thousand

SWITCHES = {
    "bid_step": [5, 10],
    "show_talon": ["always", "above-100"],
    "give_up": ["polish", "russian", "never"],
    "rounding": [1, 5, 10],
    "barrel": ["lock", "fixed"],
    "lock_from": [800, 900],
    "barrel_tries": [0, 3],
    "target": [1000, 1001],
}
FLAGS = (
    "redeal_four_nines must_beat must_trump must_undertrump marriage_first_trick ace_marriage "
    "give_up_on_barrel barrel_push third_fall bolts dump_truck"
)


def card_list(text):
    return [parse_card(each) for each in text.split()]


def cards(text):
    return set_of(card_list(text))


def suit(letter):
    return SUIT_LETTERS.index(letter) if letter else -1


def random_switches(seed, **fixed):
    chooser = random.Random(seed)
    options = {key: chooser.choice(values) for key, values in SWITCHES.items()}
    options |= {key: chooser.random() < 0.5 for key in FLAGS.split()}
    return Thousand(chooser.choice(["polish", "russian"]), **options | fixed)


def any_table(seed, **fixed):
    """Of any size, and with the rarer switches too."""
    chooser = random.Random(-seed - 1)
    options = {
        "players": 2 + seed % 3,
        "target": chooser.choice([500, 1000, 1001]),
        "give_up_limit": chooser.choice([None, None, 0, 1]),
        "dealer_scores": chooser.choice(["aces", "points"]),
        "blind_bid": chooser.random() < 0.5,
        "redeal_weak_talon": chooser.random() < 0.5,
    }
    return random_switches(seed, **options | fixed)


def dealt(game, *hands, dealer=2, talon=""):
    """With the default dealer, seat 0 is forehand."""
    hands = tuple(map(cards, hands))
    deal = Deal.begin(game.switches, dealer, game.start(0).standings)
    return replace(game.start(0), hands=hands, dealt=hands, deal=deal, first_talon=cards(talon))


def after(game, state, actions):
    for action in actions.split(","):
        state = game.apply(state, game.parse_action(action))
    return state


def choices(game, state):
    return [game.format_action(a) for a in game.legal_actions(game.view(state, game.turn(state)))]
