"""Each guest reads the page in a language of their own."""

import re

import pytest

from game_arcade.storage import languages
from game_arcade.web.page_words import CONTEXT
from tests.web.test_page import QUICK, SMALL, Phone, assert_sound, host  # noqa: F401

_NAMES = {
    "Game",
    "Arcade",
    "English",
    "Polski",
    "Swap",
    "Enter",
    "AlphaZero",
    "Adam",
    "CFR",
    "MCTS",
    "PPO",
}


class Reader(Phone):
    """It finds each thing by the page's own translation of its English."""

    def __init__(self, browser, url, name, code):
        super().__init__(browser, url, size=SMALL, locale=code, **QUICK)
        self.code, self.faults = code[:2], []
        self.page.wait_for_selector("main.door")
        self.read()
        self.page.locator("input[name=name]").fill(name)
        self.press("Join")
        self.page.wait_for_selector("main.lobby")

    def word(self, english):
        return languages.first_known([self.code]).catalogue.pgettext(CONTEXT, english)

    def press(self, english):
        self.tap(re.escape(self.word(english)))

    def read(self):
        self.faults += self.cut_off()
        if self.code == "ru":
            text = self.page.locator("body").inner_text()
            self.faults += sorted({*re.findall("[A-Za-z]{3,}", text)} - _NAMES)

    def read_sheet(self, *buttons):
        for each in buttons:
            self.press(each)
            self.sees(self.word(each if each == "How to play" else "Close"))
            self.page.wait_for_timeout(300)
            self.read()
        self.press("Close")


@pytest.mark.parametrize("code", ["pl-PL", "ru-RU"])
def test_every_screen_is_translated_and_fits(browser, host, code):  # noqa: F811
    phone = Reader(browser, host.url, "Юля", code)
    page = phone.page
    page.locator("details").evaluate_all("all => all.forEach((each) => (each.open = true))")
    phone.read()
    phone.read_sheet("Add a learning AI")
    for at in range(phone.count(".offer")):
        page.locator(".offer .stack button").nth(2 * at + 1).click()
        page.wait_for_timeout(300)
        phone.read()
        phone.press("Play by these rules")
        page.wait_for_selector(".queue.mine")
        phone.read()
        page.locator(".queue.mine .main").click()
        page.wait_for_selector("main.due")
        phone.read()
        phone.read_sheet("Menu", "How to play")
        if phone.count(".hand"):
            while not phone.count(".summary"):
                phone.step() or page.wait_for_timeout(5)
                phone.read()
            phone.read_sheet("Score sheet")
            phone.read_sheet("Tricks and bids")
        for each in ("Menu", "Leave this game", "Leave"):
            phone.press(each)
        page.wait_for_selector(".offer")
    assert sorted({*phone.faults}) == []
    assert_sound(host, phone)


def test_two_guests_at_one_table_each_have_their_own_and_can_change_it(browser, host):  # noqa: F811
    pole, russian = phones = [
        Reader(browser, host.url, *each) for each in (("Ala", "pl-PL"), ("Юля", "ru"))
    ]
    for each in phones:
        each.page.locator(".offer[data-key=tictactoe] .go").click()
    pole.sees("Kółko i krzyżyk")
    russian.sees("Крестики-нолики")
    pole.page.wait_for_selector("main.table")
    pole.press("Menu")
    pole.page.locator("select[name=language]").select_option(label="English")
    pole.sees("Tic-tac-toe")
    assert pole.page.locator("html").get_attribute("lang") == "en"
    pole.page.reload()
    pole.sees("‹ Lobby")
    russian.sees("Крестики-нолики")
    assert_sound(host, *phones)
