"""Who gets in, and who gets which seat."""

import pytest

from game_arcade.web import limits
from tests.web.room import Visitor


def test_nothing_is_told_or_obeyed_before_joining(room):
    room.seat("poker", "Ala", "Bob")
    stranger = Visitor(room)
    for do, fields in (("watch", {"table": 1}), ("queue", {"terms": {"offer": "poker"}})):
        assert stranger.say(do, **fields) == "Join with the code first"
    assert set(stranger.news) == {"refused"}


@pytest.mark.parametrize("typed", [str.lower, " {} ".format, "-".join, " ".join])
def test_the_code_is_read_as_people_type_it(room, typed):
    assert Visitor(room).say("join", code=typed(room.lobby.guests.code), name="Ala") is None


def test_guesses_are_slowed_for_that_address_alone(room):
    code = room.lobby.guests.code
    answers = [Visitor(room).say("join", code="AAAAAA", name="Eve") for _ in range(7)]
    assert ["not the code" in each for each in answers] == [True] * 5 + [False] * 2
    assert "Too many wrong codes" in Visitor(room).say("join", code=code, name="Eve")
    assert Visitor(room, "192.168.1.8").say("join", code=code, name="Ala") is None
    room.pass_time(limits.SECONDS_A_GUESS)
    assert "not the code" in Visitor(room).say("join", code="", name="Eve")
    assert "Too many wrong codes" in Visitor(room).say("join", code=code, name="Eve")


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("", "Type a name"),
        ("\u200b \u3164", "Type a name"),
        ("a" * 17, "at most 16 characters"),
        ("Bob\u202e", "control characters"),
        ("Bob\x1b[2J", "control characters"),
        ("YOU", "confuse"),
        (" ALA ", "Somebody here is called Ala"),
        ("Al\u200da", "Somebody here is called Ala"),
        ("\uff21la", "Somebody here is called Ala"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(room, name, told):
    room.join("Ala")
    assert told in Visitor(room).say("join", code=room.lobby.guests.code, name=name)


@pytest.mark.parametrize("name", ["Łukasz", "Юля", "<b>x</b>", "=1+1", "{name}", "a/b.py", "亀"])
def test_a_name_stays_text_up_to_the_history(room, name):
    room.play(people := room.seat("tictactoe", name, "Bob"))
    assert name in [each["name"] for each in people[0].table["sitters"]]
    [saved] = room.history("tictactoe")
    assert name in saved.boards[0].record.players
    assert name in [seat.name for seat in saved.seats]


def test_a_seat_goes_with_its_token_and_not_with_its_name(room):
    ala, bob = room.seat("thousand", "Ala", "Bob", seats=2)
    tokens = {each.news["welcome"]["token"] for each in (ala, bob)}
    assert [len(token) for token in tokens] == [32, 32]
    before = ala.table
    ala.drop()
    assert "free your seat" in Visitor(room).say("join", code=room.lobby.guests.code, name=ala.name)
    for token in ("", "none", ala.name, room.lobby.guests.named(ala.name).token_hash):
        (thief := Visitor(room)).say("return", token=token)
        assert set(thief.news) == {"dismissed"}
    assert ala.come_back().table == before


def test_tokens_are_not_stored(room, home):
    token = room.join("Ala").news["welcome"]["token"]
    room.settle()
    kept = (home / "lobby" / "lobby.json").read_text(encoding="utf-8")
    assert "Ala" in kept
    assert token not in kept


def test_the_host_can_free_a_seat_for_another_phone(room):
    ala, _ = room.seat("thousand", "Ala", "Bob", seats=2)
    hand = ala.table["position"]["hand"]
    room.command("free", name=ala.name.upper())
    assert "dismissed" in ala.news
    assert room.join(ala.name).table["position"]["hand"] == hand
    assert "dismissed" in ala.come_back().news


def test_a_removed_guest_is_out_and_an_agent_plays_on(room):
    ala, bob = room.seat("poker", "Ala", "Bob")
    room.command("remove", name=bob.name)
    assert "removed you" in bob.news["dismissed"]
    assert "dismissed" in bob.come_back().news
    assert room.join(bob.name).table is None
    room.play([ala])
    assert ala.table["finished"]


def test_a_new_code_keeps_those_who_are_in(room):
    ala, old = room.join("Ala"), room.lobby.guests.code
    room.command("new_code")
    assert "not the code" in Visitor(room).say("join", code=old, name="Bob")
    assert ala.come_back().name == "Ala"


def test_a_guest_cannot_give_the_hosts_orders(room):
    ala, code = room.join("Ala"), room.lobby.guests.code
    for do in ("remove", "free", "new_code", "end_table", "allow_learners", "rename"):
        assert "not understood" in ala.say(do)
    assert room.lobby.guests.code == code


def test_a_full_lobby_makes_room_only_by_forgetting_those_who_have_gone(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_GUESTS", 3)
    [seated], idle, _ = room.seat("poker", "Ala"), room.join("Bob"), room.join("Cy")
    seated.drop()
    assert "holds 3 guests" in Visitor(room).say("join", code=room.lobby.guests.code, name="Di")
    idle.drop()
    assert [each["name"] for each in room.join("Di").lobby["guests"]] == ["Ala", "Cy", "Di"]


def test_a_fourth_tab_replaces_the_first(room):
    tabs = [first := room.join("Ala"), *(first.come_back() for _ in range(3))]
    assert ["replaced" in each.news for each in tabs] == [True, False, False, False]


def test_one_who_waits_in_a_queue_keeps_the_name_while_away(room):
    (ala := room.join("Ala")).must("queue", terms={"offer": "poker"})
    ala.drop()
    assert "called Ala" in Visitor(room).say("join", code=room.lobby.guests.code, name="ala")
    room.pass_time(121)
    assert room.join("ala").lobby["queues"] == []


def test_those_who_have_gone_need_the_new_code_and_give_way_to_the_host(room):
    ala, bob = room.join("Ala"), room.join("Bob")
    ala.drop(), bob.drop()
    room.command("rename", name="Ala")
    assert room.lobby.guests.named("Ala").is_host
    room.command("new_code")
    assert ["dismissed" in each.come_back().news for each in (ala, bob)] == [True, True]


def test_names_that_differ_by_a_vowel_sign_are_two_names(room):
    assert [room.join(name).name for name in ("सुमन", "समन")] == ["सुमन", "समन"]
