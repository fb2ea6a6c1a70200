"""The page in real browsers of a phone's size, against a real host."""

import time

import pytest

from game_arcade.storage.archive import Archive
from tests.web.card_players import CardPlayers
from tests.web.host import Host

Phone = pytest.importorskip("tests.web.phone").Phone
SMALL = 360, 640
QUICK = {"reduced_motion": "reduce"}


@pytest.fixture
def host():
    with Host("--pause", "0.1", "--wait", "1", "--seed", "3", "--allow-learners") as host:
        yield host


def play(phones, until=lambda: False, **how):
    deadline = time.monotonic() + 900
    while not all(each.verdict for each in phones):
        assert time.monotonic() < deadline, "the game does not end"
        for each in phones:
            if until():
                return
            each.step(**how) or each.page.wait_for_timeout(5)


def assert_sound(host, *phones):
    for each in phones:
        assert (each.problems, each.cut_off()) == ([], [])
        assert [url for url in each.requests if not url.startswith(host.address)] == []


def position(phone):
    trick = phone.page.locator(".laid .card").evaluate_all("all => all.map((c) => c.ariaLabel)")
    return phone.hand, trick, phone.page.locator(".status").inner_text()


def test_cards_are_held_after_a_name_and_three_taps(browser, host):
    phone = Phone(browser, host.url, "Ala")
    phone.tap("Play Thousand")
    phone.tap("Start with AIs")
    phone.page.wait_for_selector(".hand button")
    assert (phone.taps, len(phone.hand) >= 7) == (3, True)


def test_three_phones_play_a_short_match_through_a_reload_and_a_kill(browser, host):
    sizes = {"Ala": SMALL, "Bartłomiej": (390, 760), "Юля": (412, 800)}
    ala, *_ = phones = [Phone(browser, host.url, n, size, **QUICK) for n, size in sizes.items()]
    for each in phones:
        each.queue("Thousand", target=500)
    players = CardPlayers(phones)
    players.play(until=lambda state: len(state.deal.trick) == 2 and state.deal.gone)
    ala.page.wait_for_selector(".trick:not(.taken) .laid + .laid")
    before = position(ala)
    ala.page.reload()
    ala.page.wait_for_selector(".laid")
    assert position(ala) == before
    assert_sound(host, *phones)

    players.play(until=lambda state: len(state.sheet) > 1 and len(state.deal.trick) == 1)
    ala.page.wait_for_timeout(1000)
    before = list(map(position, phones))
    host.kill()
    for each in phones:
        each.sees("Reconnecting")
    host.start()
    for each in phones:
        each.page.wait_for_selector(".cut-off", state="detached")
    assert list(map(position, phones)) == before

    players.play()
    [winner] = [each for each in phones if each.verdict == "You win!"]
    assert {each.verdict for each in phones} == {"You win!", f"{winner.name} wins"}
    assert_sound(host, *phones)
    ala.tap("Score sheet")
    assert ala.count(".deal") > 3
    [kept] = Archive().page("thousand", 0)
    assert [seat.name for seat in kept.seats if seat.result == 1] == [winner.name]


def test_phones_and_agents_play_a_short_match_of_four(browser, host):
    phones = [Phone(browser, host.url, name, SMALL, **QUICK) for name in ("Ala", "Bob")]
    phones[0].queue("Thousand", rules="Russian rules", seats=4, target=500)
    phones[1].sees("Points to win: 500")
    phones[1].tap("Add an AI")
    phones[1].tap("Seat .*, Rules")
    phones[1].tap("Join")
    phones[1].tap("Start with an AI")
    players = CardPlayers(phones)
    players.play(until=lambda state: state.deal.gone)
    assert_sound(host, *phones)
    players.play()
    assert phones[0].verdict.endswith(("wins", "win!"))
    assert_sound(host, *phones)


def test_no_card_is_played_by_a_slip_and_a_dimmed_one_says_why(browser, host):
    ala, bob = phones = [Phone(browser, host.url, name, SMALL) for name in ("Ala", "Bob")]
    for each in phones:
        each.queue("Thousand", seats=2)
    play(phones, until=lambda: len(ala.hand) == 12 or len(bob.hand) == 12)
    declarer = max(phones, key=lambda each: len(each.hand))
    declarer.page.locator(".held").first.click(position={"x": 9, "y": 14})
    declarer.sees("Give up")  # it is still there, beside the lifted card
    assert_sound(host, *phones)
    play(phones, until=lambda: ala.count(".dimmed"))
    hand, corner = ala.hand, {"x": 9, "y": 14}
    assert ala.page.title().startswith("● Your turn")
    assert "Your turn" in ala.page.locator("#narrator").inner_text()
    ala.page.locator(".dimmed").first.tap(position=corner)
    assert ala.page.locator(".status").inner_text().startswith("You must ")
    assert ala.count(".actions .main") == 0
    ala.page.locator(".held:not(.dimmed)").first.dblclick(position=corner)
    ala.page.wait_for_timeout(500)
    assert ala.hand == hand
    ala.page.locator(".actions .main").dblclick()
    ala.page.locator(".held").nth(len(hand) - 1).wait_for(state="detached")
    assert len(ala.hand) == len(hand) - 1
    ala.tap("Tricks and bids")
    for text in ("The last trick", "The talon was", "Opened at 100"):
        ala.sees(text)


@pytest.mark.parametrize(
    ("title", "rules", "choices"),
    [
        ("Poker", {"hands": 4}, ".actions button"),
        ("Tic-tac-toe", {}, ".board [aria-label$=free]"),
        (
            "Five in a row",
            {"rules": "9×9, 5 in a row", "opening": "Swap2"},
            ".board [aria-label$=free]",
        ),
    ],
)
def test_each_other_game_is_played_to_its_end_and_watched(browser, host, title, rules, choices):
    *players, spectator = [Phone(browser, host.url, n, SMALL, **QUICK) for n in ("A", "B", "C")]
    for each in players:
        each.queue(title, **rules)
    spectator.tap("Watch table 1")
    play(players, choices=choices)
    spectator.page.wait_for_selector(".verdict")
    verdicts = [each.verdict.replace("You win!", f"{each.name} wins") for each in players]
    assert verdicts == [spectator.verdict] * 2
    assert_sound(host, *players, spectator)
    for each in players:
        each.tap("Play again")
    for each in players:
        each.page.wait_for_selector("main.table .status:not(.verdict)")


def test_a_race_is_swiped_on_a_phone_and_typed_on_a_laptop(browser, host):
    phone = Phone(browser, host.url, "Ala", SMALL, **QUICK)
    laptop = Phone(browser, host.url, "Bob", (1280, 720), is_mobile=False, has_touch=False, **QUICK)
    for each in (phone, laptop):
        each.queue("2048 race", minutes=10)
    phone.sees("Swipe to slide")
    touch = phone.context.new_cdp_session(phone.page)
    ways = {"ArrowLeft": (-60, 0), "ArrowDown": (0, 60), "ArrowRight": (60, 0), "ArrowUp": (0, -60)}
    for _ in range(500):
        for key, (across, down) in ways.items():
            start, end = {"x": 180, "y": 380}, {"x": 180 + across, "y": 380 + down}
            for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
                touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            laptop.page.keyboard.press(key)
        if phone.verdict:
            break
    assert phone.verdict
    deadline = time.monotonic() + 120
    while len(Archive().page("2048", 0)) < 2 and time.monotonic() < deadline:
        time.sleep(0.1)  # a thread of the host's stores them
    assert [each.score > 300 for each in Archive().page("2048", 0)] == [True, True]
    assert_sound(host, phone, laptop)


def test_a_deal_is_played_with_the_keyboard_alone(browser, host):
    laptop = Phone(browser, host.url, None, (1280, 720), is_mobile=False, has_touch=False, **QUICK)
    keyboard = laptop.page.keyboard
    laptop.page.wait_for_selector("input:focus")
    keyboard.type("Ala\n")
    for label in ("Play Thousand", "Start with AIs"):
        laptop.page.get_by_role("button", name=label).wait_for()
        for _ in range(30):
            if (
                label
                in laptop.page.evaluate(
                    "(({ariaLabel, innerText}) => ariaLabel ?? innerText)(document.activeElement)"
                )[:20]
            ):
                break
            keyboard.press("Tab")
        keyboard.press("Enter")
    while not laptop.count(".summary.after-trick"):
        laptop.page.wait_for_selector("main.due, .summary")
        keyboard.press("Enter" if laptop.count(".actions .main") else "ArrowRight")
        laptop.page.wait_for_timeout(50)
    laptop.sees("Next deal")
    assert_sound(host, laptop)


def test_an_absent_seat_is_handed_over_and_back(browser, host):
    phones = [Phone(browser, host.url, name) for name in ("Ala", "Bob")]
    for each in phones:
        each.queue("Tic-tac-toe")
    for each in phones:
        each.page.wait_for_selector(".board")
    waiting, absent = sorted(phones, key=lambda each: each.count("main.due"))
    absent.page.goto("about:blank")
    waiting.tap("Let an AI play")
    waiting.sees("Your move, as O")
    absent.page.goto(host.url)
    waiting.page.get_by_text("An AI stands in").wait_for(state="detached")
    waiting.step(".board [aria-label$=free]")
    absent.sees("Your move, as X")


def test_the_door_names_each_problem_and_names_stay_text(browser, host):
    name, phone = "<img src=x>&lt;", Phone(browser, host.address, size=SMALL)
    phone.page.get_by_label("Your name").fill(name)
    phone.page.get_by_label("The code").fill("AAAAAA")
    phone.tap("Join")
    phone.sees("That is not the code")
    phone.page.get_by_label("The code").fill(host.code.lower())
    phone.tap("Join")
    phone.queue("Poker")
    other = Phone(browser, host.url, "Bob")
    other.sees(name)
    other.tap("Join")
    other.page.wait_for_selector(".poker")
    other.sees(name)
    assert other.count("img") == 0
    host.type(f"remove {name}")
    phone.sees("The host has removed you")
    assert_sound(host, phone)


def test_a_learner_is_added_by_its_form(browser, host):
    phone = Phone(browser, host.url, "Ala", SMALL)
    phone.page.locator("summary", has_text="Thousand").click()
    phone.tap("Add a learning AI")
    phone.page.get_by_label("Its name").fill("Kit")
    phone.page.get_by_label("Learning rate").fill("5")
    phone.tap("Add it")
    phone.sees("learning_rate=5: should be less than or equal to 0.1")
    phone.page.get_by_label("Learning rate").fill("0,01")
    assert_sound(host, phone)
    phone.tap("Add it")
    phone.sees("Added by Ala")
    assert phone.count("dialog[open]") == 0


def test_an_old_tab_does_not_cost_the_new_one_its_seat(browser, host):
    phone = Phone(browser, host.url, "Ala")
    old, token = phone.page, "localStorage.getItem('token')"
    (new := phone.context.new_page()).goto(host.url + "&other")
    new.get_by_text("Choose a game").wait_for()
    new.evaluate("localStorage.clear(), location.reload()")
    new.get_by_label("Your name").fill("Bob")
    new.keyboard.press("Enter")
    new.get_by_text("Choose a game").wait_for()
    newer = new.evaluate(token)
    host.type("remove Ala")
    old.locator("header", has_text="Bob").wait_for()
    assert new.evaluate(token) == newer


@pytest.mark.parametrize("title", ["Thousand", "Poker", "Five in a row", "2048 race"])
def test_a_table_fits_a_phone_on_its_side_and_back_leads_to_the_lobby(browser, host, title):
    phone = Phone(browser, host.url, "Bartłomiej", (740, 360), **QUICK)
    phone.queue(title)
    phone.tap("Start with .*")
    phone.page.wait_for_selector("main.due")
    for box in (each.bounding_box() for each in phone.page.locator(".hand, .room, .actions").all()):
        assert box["y"] + box["height"] <= 360
    assert_sound(host, phone)
    phone.page.go_back()
    assert phone.page.locator("main.lobby .mine button").inner_text() == "Your turn"
