"""The learning agents that guests add."""

import pytest

from game_arcade.storage import cards
from game_arcade.web import limits
from game_arcade.workers.messages import Exercise
from tests.helpers import wait_until


def add(guest, name, requeues=False, game="thousand", **params):
    return guest.say("add_learner", game=game, name=name, params=params, requeues=requeues)


def test_the_host_has_to_allow_them(room):
    assert "does not allow" in add(room.join("Ala"), "Kit")


@pytest.mark.parametrize(
    ("name", "more", "told"),
    [
        ("evil.py", {}, "look like a file"),
        ("tbp:rm -r .", {}, "look like a file"),
        ("Kit@best", {}, "cannot hold @"),
        ("Medium", {}, "called Medium already"),
        ("pip", {}, "called pip already"),
        ("Kit", {"width": 2048}, "width=2048"),
        ("Kit", {"games": 0}, "games=0"),
        ("Kit", {"parallel_games": 4096}, "Unknown parameter"),
        ("Kit", {"game": "poker"}, "Unknown game 'poker'"),
    ],
)
def test_a_bad_one_is_refused(room, home, name, more, told):
    room.command("allow_learners", allowed=True)
    assert told in add(room.join("Ala"), name, **more)
    assert not (home / "agents").exists()


def test_it_queues_by_itself_and_learns_from_every_deal(room, monkeypatch, told):
    monkeypatch.setattr(limits, "MOST_LEARNERS", 1)
    room.command("allow_learners", allowed=True)
    ala, bob = room.join("Ala"), room.join("Bob")
    assert add(ala, "../Kit", requeues=True, width=16, learning_rate="0.01") is None
    assert "which is the limit" in add(bob, "Other")
    assert "Getting ready" in bob.agent("thousand", "../Kit")["about"]
    wait_until(lambda: bob.lobby["queues"] or told, lambda: room.pass_time(0.1))
    folder, usual = cards.user_folder("thousand", "../Kit"), {"offer": "thousand"}
    new = cards.read_card(folder)
    assert (new.parameters["width"], new.parameters["learning_rate"]) == (16, 0.01)

    bob.must("unqueue_agent", terms=usual, agent="../Kit")
    room.pass_time(30)
    assert bob.lobby["queues"] == []
    room.pass_time(31)
    bob.must("queue", terms=usual)
    bob.must("queue_agent", terms=usual, agent="../Kit")
    sheet = lambda: room.lobby.tables[1].table.boards[0].state.sheet  # noqa: E731
    room.play([bob], until=lambda: len(sheet()) == 3)
    played = [row.deal for row in sheet() if not row.deal.given_up]
    exercises = [each for each in room.house.asked if isinstance(each, Exercise)]
    assert [each.played for each in exercises] == played != []
    about = f"Has learned from {2 * len(played)} deals"
    wait_until(
        lambda: about in ala.agent("thousand", "../Kit")["about"] or told, lambda: room.pass_time(0)
    )
    assert told == []
    assert cards.read_card(folder).weights.sha256 != new.weights.sha256

    assert "Only the guest who added" in bob.say(
        "requeue", game="thousand", agent="../Kit", requeues=False
    )
    bob.at_table("leave")
    room.pass_time(2)
    assert [each["agent"] for each in ala.lobby["queues"][0]["waiting"]] == ["../Kit"]
    room.kill_and_restart()
    assert about in ala.come_back().agent("thousand", "../Kit")["about"]


def test_alone_at_a_table_they_deal_again_only_when_they_have_learned(room, told):
    room.command("allow_learners", allowed=True)
    ala = room.join("Ala")
    assert add(ala, "Kit", width=16) is None
    wait_until(lambda: ala.agent("thousand", "Kit")["rules"] or told, lambda: room.pass_time(0))
    for _ in range(3):
        ala.must("queue_agent", terms={"offer": "thousand"}, agent="Kit")
    hosted = room.lobby.tables[1]
    while not hosted.is_held():
        room.pass_time(1)
    deals = len(hosted.table.boards[0].state.sheet)
    wait_until(lambda: not (hosted.resting and hosted.is_held()), lambda: room.pass_time(1))
    assert "Has learned from 3 deals" in ala.agent("thousand", "Kit")["about"]
    assert len(hosted.table.boards[0].state.sheet) == deals
