"""All that is sent to one guest stays the same, byte for byte, when the secrets are changed."""

import shutil
from dataclasses import replace
from random import Random

import pytest

from game_arcade.games.poker.rules import Poker
from game_arcade.games.thousand.rules.cards import NINES, PACK, each, set_of
from game_arcade.games.thousand.rules.deal import Verb
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.storage.lobby_files import lobby_folder
from game_arcade.web import seeing

NAMES = "Ala", "Bob", "Cy"
DEALT = Thousand._dealt


@pytest.fixture(autouse=True)
def same_tokens(monkeypatch):
    monkeypatch.setattr("secrets.token_urlsafe", lambda size: "token")


def fresh_table(room, offer, names, **terms):
    """The people by seat, and then a spectator."""
    room.stop()
    shutil.rmtree(lobby_folder())
    room.start()
    people, spectator = room.seat(offer, *names, **terms), room.join("Spectator")
    spectator.must("watch", table=1)
    return [*people, spectator]


def transcripts(room, monkeypatch, hands, moves):
    """Of a deal with these hands and another seed. None if the moves cannot be made with them."""

    def deal(game, seed, *rest):
        return replace(DEALT(game, seed, *rest), dealt=hands, hands=hands, seed=sum(hands[:2]))

    with monkeypatch.context() as patch:
        patch.setattr(Thousand, "_dealt", deal)
        visitors = fresh_table(room, "thousand", NAMES)
        if any(visitors[seat].move(action) for seat, action in moves):
            return None
    return [each.transcript for each in visitors]


def a_deal(room):
    """Its hands, and its moves but for the last trick, after which all is shown."""
    people, moves, chooser = fresh_table(room, "thousand", NAMES)[:3], [], Random(1)
    board = room.lobby.tables[1].table.boards[0]
    while len(board.state.deal.plays) < 20:
        mover = next(each for each in people if each.table["moves"])
        moves.append((mover.table["seat"], chooser.choice(mover.table["moves"][:2])))
        mover.move(moves[-1][1])
    return board.states, moves


def swaps(room, monkeypatch):
    """For each seat, whether it is sent the same when the others swap all their unseen cards."""
    (states, moves), chooser = a_deal(room), Random(2)
    for count, state in enumerate(states):
        real = transcripts(room, monkeypatch, state.dealt, moves[:count])
        moved = state.deal.of_verb(Verb.PLAY, Verb.MARRY, Verb.GIVE)
        shown = set_of(action.value for _, action in moved)
        for viewer in range(3):
            left, right = (seat for seat in range(3) if seat != viewer)
            unseen = [each(state.dealt[seat] & ~shown) for seat in (left, right)]
            # Late in a deal, the cards played rule most swaps out.
            for size in range(min(map(len, unseen)), 0, -1):
                swapped = sum(set_of(chooser.sample(cards, size)) for cards in unseen)
                hands = tuple(h ^ swapped * (at != viewer) for at, h in enumerate(state.dealt))
                if twin := transcripts(room, monkeypatch, hands, moves[:count]):
                    assert twin[left] != real[left]
                    yield count, (twin[viewer], twin[3]) == (real[viewer], real[3])
                    break


def test_nothing_sent_changes_when_the_other_hands_are_swapped(room, monkeypatch):
    results = list(swaps(room, monkeypatch))
    assert [count for count, same in results if not same] == []
    assert len(results) > 40
    assert max(results)[0] > 18


def test_a_planted_leak_is_found(room, monkeypatch):
    honest = seeing._sitter

    def tells_of_hearts(hosted, seat, viewer):
        hand = hosted.table.boards[0].state.hands[seat]
        return honest(hosted, seat, viewer)._replace(score=hand >> 18)

    monkeypatch.setattr(seeing, "_sitter", tells_of_hearts)
    assert not all(same for _, same in swaps(room, monkeypatch))


def test_keeping_four_nines_sends_the_others_nothing(room, monkeypatch):
    rest, forehand = each(PACK ^ NINES), a_deal(room)[0][0].deal.playing[0]
    nines, first, second = NINES | set_of(rest[:3]), set_of(rest[3:10]), set_of(rest[10:17])
    hands = [first, second]
    hands.insert(forehand, nines)
    kept = transcripts(room, monkeypatch, tuple(hands), [(forehand, "keep")])
    hands[forehand] ^= 1 | 1 << rest[-1]
    without = transcripts(room, monkeypatch, tuple(hands), [])
    assert [a == b for a, b in zip(kept, without, strict=True)] == [s != forehand for s in range(4)]


def test_a_folded_card_at_poker_is_never_sent(room, monkeypatch):
    def sent(cards):
        monkeypatch.setattr(
            Poker, "_dealt", lambda *_: Poker().starts()[0][1].hand._replace(cards=cards)
        )
        first, second, spectator = fresh_table(room, "poker", NAMES[:2])
        assert (first.move("bet"), second.move("fold")) == (None, None)
        return first.transcript, spectator.transcript

    assert sent("KJQ") == sent("KQJ") != sent("QJQ")


def test_no_board_of_a_race_shows_tiles_that_are_still_to_come(room):
    ahead, behind, spectator = fresh_table(room, "race", NAMES[:2])
    room.pass_time(3)
    boards = [ahead.table["position"]["boards"][0]]
    for _ in range(12):
        ahead.move(ahead.table["moves"][0])
        boards.append(ahead.table["position"]["boards"][0])
    for moves in range(3):
        for viewer in (behind, spectator):
            assert viewer.table["position"]["boards"][0] == boards[moves]
            assert viewer.table["sitters"][0]["held_at"] == moves
            assert viewer.table["sitters"][0]["score"] == ahead.table["sitters"][0]["score"] > 0
        behind.move(behind.table["moves"][-1])


@pytest.mark.parametrize("offer", ["thousand", "poker", "race", "five"])
def test_neither_the_seed_nor_a_folder_is_sent(room, home, offer):
    people = room.seat(offer, "Ala")
    room.play(people, until=lambda: people[0].table["move_number"] > 60)
    hosted, sent = room.lobby.tables[1], "".join(people[0].transcript)
    for secret in (hosted.table.boards[0].seed, hosted.table.agent_seed, home.name, '"actions"'):
        assert str(secret) not in sent
