"""A host that is killed or stopped loses no game."""

import json

import pytest

from game_arcade.storage.lobby_files import lobby_folder, lobby_path
from game_arcade.storage.stored import spare_of


def under_way(room, offer, *names, **terms):
    people = room.seat(offer, *names, **terms)
    room.play(people, until=lambda: people[0].table["move_number"] >= 9)
    return people


@pytest.mark.parametrize("ending", ["kill_and_restart", "stop"])
@pytest.mark.parametrize(
    ("offer", "terms"),
    [
        ("thousand", {"seats": 4, "rules": "russian", "switches": {"blind_bid": True}}),
        ("five", {"switches": {"opening": "swap2"}}),
        ("poker", {}),
        ("race", {"seats": 3}),
    ],
)
def test_each_guest_returns_to_the_same_seat_and_position(room, offer, terms, ending):
    people, code = under_way(room, offer, "Ala", "Bob", **terms), room.lobby.guests.code
    getattr(room, ending)()
    if ending == "stop":
        room.start()
    back = [each.come_back() for each in people]
    assert room.lobby.guests.code == code
    kept = "number", "seat", "move_number", "resting", "seconds_left", "changes"
    for before, after in zip(people, back, strict=True):
        assert [after.table[key] for key in kept] == [before.table[key] for key in kept]
        # During a race's countdown, every slide is blocked.
        was, now = (each.table["position"] | {"blocked": None} for each in (before, after))
        assert now == was
    room.play(back, until=lambda: back[0].table["move_number"] > 12)
    assert back[0].table["move_number"] > people[0].table["move_number"]


def test_one_who_has_left_does_not_get_the_seat_again(room):
    ala, _ = under_way(room, "thousand", "Ala", "Bob")
    ala.at_table("leave")
    room.kill_and_restart()
    (back := ala.come_back()).must("watch", table=1)
    assert (back.table["seat"], back.table["position"]["hand"]) == (None, [])


def test_with_no_game_left_the_next_lobby_is_a_new_one(room):
    ala, code = room.join("Ala"), room.lobby.guests.code
    room.stop(), room.start()
    assert room.lobby.guests.code != code
    assert "dismissed" in ala.come_back().news


def test_a_damaged_table_is_mended_or_set_aside_and_the_others_go_on(room, told):
    under_way(room, "five", "Ala", "Bob")
    room.settle()
    [path] = lobby_folder().glob("table-*.json")
    under_way(room, "poker", "Cy")
    room.settle()
    path.write_bytes(path.read_bytes()[:100])
    room.start()
    assert sorted(room.lobby.tables) == [1, 2]
    room.settle()
    content = json.loads(path.read_bytes())
    content.pop("checksum")
    content["game"]["boards"][0]["record"]["actions"] *= 2
    path.write_text(json.dumps(content), encoding="utf-8")
    room.start()
    assert sorted(room.lobby.tables) == [2]
    assert "spare copy is used" in told[0]
    assert "A table cannot go on: That cell is taken" in told[1]
    assert len(list(lobby_folder().glob(f"{path.name}.set-aside-*"))) == 2


def test_without_the_list_of_guests_they_take_their_seats_by_name(room):
    ala, _ = under_way(room, "thousand", "Ala", "Bob")
    room.settle()
    for path in (lobby_path(), spare_of(lobby_path())):
        path.write_bytes(b"\0" * 40)
    room.start()
    assert room.join(ala.name).table["position"]["hand"] == ala.table["position"]["hand"]


@pytest.mark.parametrize("has_gone_on", [False, True])
def test_a_result_is_shown_again_only_if_it_still_was(room, has_gone_on):
    people = room.seat("poker", "Ala", "Bob")
    room.play(people, until=lambda: people[0].table["resting"])
    for each in people * has_gone_on:
        each.at_table("ready")
    room.kill_and_restart()
    assert people[0].come_back().table["resting"] != has_gone_on
