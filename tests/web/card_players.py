"""Phones that play Thousand well enough to finish a match: each taps what `rules` would choose."""

import re
import time

from game_arcade.core.agent import Budget
from game_arcade.games.thousand.present import wording
from game_arcade.games.thousand.rules.cards import card_name
from game_arcade.games.thousand.rules.deal import Phase, Verb
from game_arcade.registry import game_entry
from game_arcade.storage.lobby_files import KeptTable, lobby_folder
from game_arcade.storage.stored import load
from tests.helpers import load_agent


def tap_out(phone, action, legal):
    if action.verb in (Verb.GIVE, Verb.PLAY, Verb.MARRY):
        card = phone.page.locator(f'main.due .held[aria-label^="{card_name(action.value)}"]')
        card.click(position={"x": 9, "y": 14})
        phone.tap(
            {Verb.PLAY: "Play .*", Verb.MARRY: "Declare .*"}.get(
                action.verb, "(Give|Discard) (?!up).*"
            )
        )
        return
    if action.verb in (Verb.BID, Verb.CONTRACT):
        for _ in range([each for each in legal if each.verb is action.verb].index(action)):
            phone.tap("Higher")
    phone.tap(re.escape(wording.action_text(action)))
    if action.verb is Verb.BOMB:
        phone.sees("This one would score")
        phone.tap("Give up")


class CardPlayers:
    """They find the position in the host's own file, which a page is never sent."""

    def __init__(self, phones):
        self._phones, self._moves_answered, self._deals_read = phones, -1, 0

    def play(self, until=lambda state: False):
        """`until` is asked whenever a person is to move."""
        deadline = time.monotonic() + 1200
        while not all(each.verdict for each in self._phones):
            assert time.monotonic() < deadline, "the match does not end"
            while (kept := self._kept()) and self._has_news(kept):
                if not self._answer(kept, until):
                    return
            time.sleep(0.01)

    def _kept(self):
        try:
            return next(load(path, KeptTable).game for path in lobby_folder().glob("table-*.json"))
        except (StopIteration, FileNotFoundError):
            return None

    def _has_news(self, kept):
        return not kept.finished and len(kept.boards[0].record.actions) > self._moves_answered

    def _answer(self, kept, until):
        record = kept.boards[0].record
        game = game_entry("thousand").game_of(record)
        state = record.replay(game)[-1]
        for phone in self._phones * (len(state.sheet) > self._deals_read):
            phone.page.wait_for_selector(".summary")
        for phone in self._phones * (len(state.sheet) > self._deals_read):
            phone.page.keyboard.press("Enter")  # no matter if the table has not waited for it
        self._deals_read = len(state.sheet)
        seat = game.turn(state) if (private := game.private_turn(state)) is None else private
        view, name = game.view(state, seat), kept.seats[seat].name
        is_last_card = view.deal.phase is Phase.TRICKS and view.hand.bit_count() == 1
        if not (kept.seats[seat].is_agent or is_last_card):
            phone = next(each for each in self._phones if each.name == name)
            phone.page.wait_for_selector("body:not(.guarded) main.due")
            if until(state):
                return False
            action = load_agent(game, "rules").decide(view, Budget()).action
            tap_out(phone, action, game.legal_actions(view))
        self._moves_answered = len(record.actions)
        return True
