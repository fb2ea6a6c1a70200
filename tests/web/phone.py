"""A guest with a phone-sized browser, who uses the page as a person does."""

import re
from contextlib import contextmanager, suppress

from playwright.sync_api import TimeoutError as GaveUp
from playwright.sync_api import sync_playwright

from tests.web.browser import BROWSER

_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
_CUT_OFF = """() => [...document.querySelectorAll("main *, dialog[open] *")].filter((each) => {
    const own = [...each.childNodes].some((node) => node instanceof Text && node.data.trim());
    const box = each.getBoundingClientRect();
    if (!own || !box.width || each instanceof SVGElement) return false;
    const spills = each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 0;
    const table = each.closest("main.table") && !each.closest(".summary ul");
    return spills || box.left < 0 || box.right > innerWidth || (table && box.bottom > innerHeight);
}).map((each) => each.textContent)"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=_QUIET)
        yield browser
        browser.close()


class Phone:
    def __init__(self, browser, url, name=None, size=(390, 760), **more):
        viewport = dict(zip(("width", "height"), size, strict=True))
        usual = {"has_touch": True, "is_mobile": True, "color_scheme": "dark"}
        self.context = browser.new_context(viewport=viewport, **usual | more)
        self.context.set_default_timeout(120_000)
        self.page, self.name, self.taps = self.context.new_page(), name, 0
        self.problems, self.requests = [], []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)
        if name:
            self.page.get_by_label("Your name").fill(name)
            self.tap("Join")
            self.sees("Choose a game")

    def _note(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.problems.append(message.text)

    def tap(self, label):
        self.taps += 1
        name = re.compile(f"^{label}$")
        self.page.get_by_role("button", name=name).last.click()

    def sees(self, text):
        texts = self.page.locator("#screen, dialog, #toast").get_by_text(text)
        texts.filter(visible=True).first.wait_for()

    def count(self, selector):
        return self.page.locator(selector).count()

    def queue(self, title, **rules):
        if not rules:
            return self.tap(f"Play {title}")
        self.tap(f"Choose rules for {title}")
        for key, label in rules.items():
            self.page.locator(f"select[name={key}]").select_option(label=str(label))
        return self.tap("Play by these rules")

    @property
    def hand(self):
        cards = self.page.locator(".hand button .card")
        return cards.evaluate_all("cards => cards.map((card) => card.ariaLabel)")

    @property
    def verdict(self):
        return "".join(self.page.locator(".status.verdict").all_text_contents())

    def cut_off(self):
        """The texts that are shortened, or lie outside the screen."""
        return self.page.evaluate(_CUT_OFF)

    def step(self, choices=".held:not(.dimmed)"):
        """Press the filled button if there is one, or else the first of `choices` on its turn."""
        page = self.page
        for selector in (".actions .main", f"main.due :is({choices})"):
            if not self.verdict and page.locator(selector).count():
                with suppress(GaveUp):  # the table has moved on meanwhile
                    page.locator(selector).first.click(timeout=3000, position={"x": 9, "y": 14})
                return True
        return False
