"""Queues, and the tables that they lead to."""

import pytest

from game_arcade.registry import game_entry
from game_arcade.storage.lobby_files import lobby_folder
from game_arcade.web import limits
from game_arcade.web.offers import offers

SHORT = {"target": 500}
EVERY_TABLE = [
    (each.name, rules, seats)
    for each in offers()
    for rules in each.offer.rules
    for seats in each.offer.seats
]


def mover_among(room, people):
    room.play(people, until=lambda: any(each.table["moves"] for each in people))
    return next(each for each in people if each.table["moves"])


@pytest.mark.parametrize(("offer", "rules", "seats"), EVERY_TABLE)
def test_every_table_is_played_to_its_end_and_kept(room, offer, rules, seats):
    switches = {"thousand": SHORT, "race": {"minutes": 1}}.get(offer, {})
    terms = {"rules": rules, "seats": seats, "switches": switches}
    people = room.seat(offer, *["Ala", "Bob"][: seats - 1], **terms)
    hosted = room.lobby.tables[1]
    room.play(
        people, until=lambda: offer == "thousand" and len(people[0].table["position"]["sheet"]) > 2
    )
    if not hosted.finished:  # weak players may never reach the target
        room.command("end_table", table=1)
    games = room.history(hosted.table.entry.name)
    assert len(games) == (len(people) if offer == "race" else 1)
    for saved in games:
        record = saved.boards[0].record
        assert len(record.replay(game_entry(saved.game).game_of(record))) > 3
        assert saved.finished == (offer != "thousand")
    assert list(lobby_folder().glob("*table*")) == []
    assert people[0].lobby["tables"] == []


def test_a_table_starts_when_its_queue_is_full(room):
    ala, bob, cy = map(room.join, ("Ala", "Bob", "Cy"))
    ala.must("queue", terms={"offer": "thousand"})
    bob.must(
        "queue", terms={"offer": "thousand", "switches": {"target": "1000", "third_fall": True}}
    )
    cy.must("queue", terms={"offer": "thousand", "switches": SHORT})
    waiting = [([w["name"] for w in q["waiting"]], q["changes"]) for q in cy.lobby["queues"]]
    assert waiting == [(["Ala", "Bob"], []), (["Cy"], ["Points to win: 500"])]
    cy.must("queue_agent", terms={"offer": "thousand"}, agent="hard")
    assert sorted(cy.lobby["tables"][0]["names"]) == ["Ala", "Bob", "Volt"]
    assert [bool(each.table) for each in (ala, bob, cy)] == [True, True, False]
    assert "at table 1" in ala.say("queue", terms={"offer": "poker"})


def test_a_guest_waits_in_one_queue_and_takes_their_agents_along(room):
    ala = room.join("Ala")
    ala.must("queue", terms={"offer": "thousand"})
    ala.must("queue", terms={"offer": "thousand"})
    ala.must("queue_agent", terms={"offer": "thousand"}, agent="easy")
    assert len(ala.lobby["queues"][0]["waiting"]) == 2
    ala.must("queue", terms={"offer": "poker"})
    assert [queue["terms"]["offer"] for queue in ala.lobby["queues"]] == ["poker"]


@pytest.mark.parametrize(
    ("terms", "told"),
    [
        ({"offer": "tetris"}, "Unknown game 'tetris'"),
        ({"offer": "five", "rules": "20x20k5"}, "Unknown rules"),
        ({"offer": "five", "switches": {"start": "X"}}, "Unknown house rule 'start'"),
        ({"offer": "thousand", "seats": 5}, "is for 2 or 3 or 4 players"),
        ({"offer": "thousand", "switches": {"players": 4}}, "Unknown house rule"),
        ({"offer": "thousand", "switches": {"bid_step": 7}}, "bid_step=7"),
        ({"offer": "poker", "switches": {"hands": 1000}}, "hands=1000"),
    ],
)
def test_other_terms_are_refused(room, terms, told):
    assert told in room.join("Ala").say("queue", terms=terms)


def test_the_form_has_only_the_switches_that_matter(room):
    ala = room.join("Ala")
    for rules, has_tries in (("polish", False), ("russian", True)):
        ala.must("ask_switches", terms={"offer": "thousand", "rules": rules})
        values = {field["key"]: field["value"] for field in ala.news["switches"]["form"]}
        assert ("barrel_tries" in values, values["bolts"]) == (has_tries, has_tries)


def test_agents_come_only_from_the_hosts_list(room, tmp_path):
    (file := tmp_path / "mine.py").write_text("raise SystemExit", encoding="utf-8")
    ala = room.join("Ala")
    for name in (str(file), f"{file}:Agent", "gomocup:python", "../easy", "easy@best", "EASY", ""):
        assert "not on the host's list" in ala.say(
            "queue_agent", terms={"offer": "five"}, agent=name
        )
    assert ala.lobby["queues"] == []


def test_tables_and_queues_have_limits(room, monkeypatch):
    for name in ("MOST_TABLES", "MOST_QUEUES"):
        monkeypatch.setattr(limits, name, 2)
    monkeypatch.setattr(limits, "MOST_TABLES_OF_AGENTS", 1)
    ala, poker = room.join("Ala"), {"terms": {"offer": "poker"}, "agent": "random"}
    told = [ala.say("queue_agent", **poker) for _ in range(4)]
    assert told == [None, None, None, "AIs alone may have only 1 tables"]
    room.seat("five", "Bob")
    assert ala.say("queue", terms={"offer": "poker"}) == "All 2 tables are in use"
    ala.must("queue", terms={"offer": "thousand"})
    assert "There are 2 queues" in room.join("Cy").say("queue", terms={"offer": "five"})


def test_a_repeated_stale_or_foreign_move_does_nothing(room):
    people, spectator = room.seat("race", "Ala", "Bob"), room.join("Cy")
    ala, board = mover_among(room, people), room.lobby.tables[1].table.boards[0]
    move = {"table": 1, "number": 0, "action": ala.table["moves"][0]}
    ala.must("move", **move)
    move["action"] = ala.table["moves"][0]
    assert "moved on" in ala.say("move", **move)
    assert "moved on" in ala.say("move", **move | {"number": 2})
    assert "no seat" in spectator.say("move", **move | {"number": 1})
    assert board.moves == 1


def test_a_card_that_cannot_be_played_says_why(room):
    people = room.seat("thousand", "Ala", "Bob", "Cy")

    def barred():
        hands = (each.table["position"]["hand"] for each in people if each.table["moves"])
        whys = {held["why_not"] for hand in hands for held in hand}
        return "" in whys and next((why for why in whys if why), None)

    room.play(people, until=barred)
    why, mover = barred(), mover_among(room, people)
    held = next(each["card"] for each in mover.table["position"]["hand"] if each["why_not"])
    assert why.startswith("You must ")
    assert mover.move(f"play {held['rank'].replace('10', 'T')}{'SCDH'[held['suit']]}") == why


def test_a_result_stays_until_all_are_ready_or_have_had_time(room):
    ala, bob = people = room.seat("poker", "Ala", "Bob")
    for straggles in (False, True):
        room.play(people, until=lambda: ala.table["resting"])
        room.pass_time(60)
        ala.at_table("ready")
        assert bob.table["resting"]
        assert bob.move("check") == "It is not your turn"
        room.pass_time(16.1) if straggles else bob.at_table("ready")
        assert not ala.table["resting"]


def test_an_absent_seat_goes_to_an_agent_after_a_wait_and_back(room):
    first, second = room.seat("five", "Ala", "Bob")
    first.drop()
    room.pass_time(29)
    assert second.table["sitters"][0]["away"]
    assert second.at_table("stand_in", seat=0) == "Give them a little longer"
    room.pass_time(1)
    assert "no seat" in room.join("Cy").say("stand_in", table=1, seat=0)
    assert second.at_table("stand_in", seat=0) is None
    assert second.table["position"]["marks"].count("X") == 1
    back = first.come_back()
    second.move(second.table["moves"][0])
    room.pass_time(5)
    assert back.table["moves"]
    assert back.table["position"]["marks"].count("X") == 1


def test_one_who_does_not_move_can_be_replaced_too(room):
    first, second = room.seat("five", "Ala", "Bob")
    room.pass_time(120)
    assert [each["may_be_replaced"] for each in second.table["sitters"]] == [True, False]
    second.at_table("stand_in", seat=0)
    second.move(second.table["moves"][0])
    assert "Take it back first" in first.move([14, 14])
    first.at_table("take_back")
    assert first.move([14, 14]) is None


def test_a_broken_agent_is_replaced_and_only_the_host_is_told_why(room, told):
    room.house.broken, ala = ("random",), room.join("Ala")
    ala.must("queue", terms={"offer": "poker"})
    ala.must("queue_agent", terms={"offer": "poker"}, agent="random")
    room.play([ala])
    assert told == ["An AI at table 1 cannot play: /home/host/secret is damaged."]
    assert "secret" not in "".join(ala.transcript)
    assert ala.agent("poker", "random")["games"] == 0


def test_a_sure_hand_can_be_claimed_and_no_other(room):
    people = room.seat("thousand", "Ala", "Bob", "Cy")
    assert mover_among(room, people).at_table("claim") == "You cannot claim the rest now"
    room.play(people, until=lambda: any(each.table["position"]["may_claim"] for each in people))
    claimant = mover_among(room, people)
    others, seat = [each for each in people if each is not claimant], claimant.table["seat"]
    tricks = len(claimant.table["position"]["hand"])
    before = len(claimant.table["position"]["seats"][seat]["taken"])
    claimant.at_table("claim")
    room.play(others, until=lambda: claimant.table["resting"])
    assert len(claimant.table["position"]["seats"][seat]["taken"]) == before + 3 * tricks


def test_playing_again_brings_the_same_company(room):
    ala, bob = people = room.seat("race", "Ala", "Bob", seats=3, switches={"minutes": 1})
    room.play(people)
    ala.at_table("again")
    assert ala.table is None
    assert [each["name"] for each in bob.table["sitters"] if each["ready"]] == [ala.name]
    bob.at_table("again")
    assert sorted(each["name"] for each in ala.table["sitters"]) == ["Ala", "Bob", "Cog"]
    assert (ala.table["number"], ala.table["seconds_left"]) == (2, 60)


def test_a_race_has_the_same_tiles_and_its_clock_stands_while_all_are_away(room):
    ala, bob = room.seat("race", "Ala", "Bob")
    assert (ala.table["starts_in"], ala.table["moves"]) == (3, [])
    room.pass_time(3)
    for _ in range(20):
        for each in (ala, bob):
            each.move(each.table["moves"][0])
    first, second = ala.table["position"]["boards"]
    assert first == second
    room.pass_time(10)
    ala.drop(), bob.drop()
    room.pass_time(1000)
    ala = ala.come_back()
    room.pass_time(3)
    assert ala.table["seconds_left"] == 170
    while ala.table["sitters"][0]["score"] == ala.table["sitters"][1]["score"]:
        ala.move(ala.table["moves"][0])
    room.pass_time(170)
    assert ala.table["status"] == "You win!"


def test_agents_get_games_points_and_a_rating_that_outlive_the_host(room):
    ala = room.join("Ala")
    for _ in range(3):
        for name in ("best", "random"):
            ala.must("queue_agent", terms={"offer": "poker"}, agent=name)
    tables = [hosted.table for hosted in room.lobby.tables.values()]
    while ala.lobby["tables"]:
        room.pass_time(1)
    chips = [t.scores()[[each.name for each in t.occupants].index("best")] for t in tables]
    assert room.history("poker") == []
    room.stop(), room.start()
    best, weak = (room.join(name).agent("poker", name) for name in ("best", "random"))
    assert (best["games"], best["points"]) == (3, pytest.approx(sum(chips) / 30))
    wins = sum((each > 0) - (each < 0) for each in chips)
    assert wins != 0
    assert (best["rating"] - weak["rating"]) * wins > 0


def test_a_result_outlasts_a_reload_and_nobody_idles_at_it(room):
    ala, bob = people = room.seat("poker", "Ala", "Bob")
    room.play(people, until=lambda: ala.table["resting"])
    room.pass_time(200)
    assert not any(each["may_be_replaced"] for each in ala.table["sitters"])
    ala.at_table("ready")
    bob.drop()
    room.pass_time(1)
    assert bob.come_back().table["resting"]


def test_one_is_told_of_ones_turn_in_the_lobby_too(room):
    first, second = room.seat("five", "Ala", "Bob")
    second.must("watch", table=None)
    assert not second.news["is_due"]
    first.move([7, 7])
    assert (first.news["is_due"], second.news["is_due"], second.table) == (False, True, None)


def test_a_table_that_is_left_asks_its_agents_nothing_more(room):
    [ala] = room.seat("race", "Ala")
    [ticket] = [seat.ticket for seat in room.lobby.tables[1].seats if seat.ticket]
    ala.at_table("leave")
    assert ticket.cancelled


def test_one_who_leaves_a_race_keeps_their_own_score(room):
    ala, bob = room.seat("race", "Ala", "Bob", switches={"minutes": 10})
    room.play([bob], until=lambda: bob.table["sitters"][1]["score"] > 10)
    score = bob.table["sitters"][1]["score"]
    bob.at_table("leave")
    room.play([ala])
    assert ala.table["seconds_left"] > 0
    assert {each.seats[0].name: each.score for each in room.history("2048")}[bob.name] == score
