"""The host's screen: the invitation, and all that goes on in the lobby."""

from functools import partial

from game_arcade.catalog.entries import Lesson
from game_arcade.core.label import tr
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.dialogs import Option, Picker
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.layout import REST, across, down, page
from game_arcade.kit.listbox import ListBox
from game_arcade.kit.scene import Command, Scene
from game_arcade.kit.widgets import Button
from game_arcade.storage.lobby_files import Terms
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.friends.happenings import Happening, Happenings
from game_arcade.ui.friends.hosting import Hosting
from game_arcade.ui.friends.invitation import as_typed, draw_qr_code
from game_arcade.ui.friends.table import HostedScene
from game_arcade.ui.friends.terms_dialog import TermsDialog
from game_arcade.web import networks
from game_arcade.web.networks import FIREWALL_ADVICE, THIS_COMPUTER, TRUST_ADVICE, Network
from game_arcade.web.orders import ForQueue, HostOrder

TITLE = tr("Play with friends")
_HOW = (
    tr(
        "Friends on the same Wi-Fi scan the code, type a name and choose a game. They need no app "
        "and no account. You can play here too, or show a table as a shared screen while the "
        "hands stay on the phones."
    ),
    tr(
        "The lobby stays open when you go back to the home screen, and stops with the arcade. "
        "Games that are not finished go on when you host again. Finished ones are under Your "
        "games."
    ),
)


def open_friends(arcade: Arcade) -> None:
    if arcade.hosting and arcade.hosting.running:
        arcade.push(HostScene(arcade, arcade.hosting))
    else:
        _pick_network(arcade)


def start_hosting(arcade: Arcade, network: Network, seed: int | None = None) -> Hosting:
    if isinstance(arcade.scenes[-1], HostScene):
        arcade.pop()
    if arcade.hosting:
        arcade.hosting.stop()
    arcade.hosting = hosting = Hosting(arcade, network, seed)
    arcade.push(HostScene(arcade, hosting))
    return hosting


def _pick_network(arcade: Arcade) -> None:
    """Nothing listens until one is chosen."""

    def option(network: Network) -> Option:
        title, about = (
            tr(
                "Everybody on {network} ({address})", network=network.title, address=network.address
            ),
            TRUST_ADVICE,
        )
        if network == THIS_COMPUTER:
            title, about = network.title, tr("To try it out in a browser here. No phone can join.")
        current = bool(
            arcade.hosting and arcade.hosting.running and arcade.hosting.network == network
        )
        return Option(title, about, partial(start_hosting, arcade, network), current)

    arcade.push(Picker(arcade.pop, tr("Who may join?"), list(map(option, networks.networks()))))


class HostScene(Scene):
    places, stands_still = ("friends",), True

    def __init__(self, arcade: Arcade, hosting: Hosting) -> None:
        self._arcade, self._hosting = arcade, hosting
        self._list: ListBox[Happening] = ListBox(lambda each: each.line, clicked=self._open)
        self._listed: object = None

    def help_pages(self) -> list[Lesson]:
        return [Lesson(TITLE, [*_HOW, self._firewall_advice(), TRUST_ADVICE], ())]

    def commands(self) -> list[Command]:
        keys = ("p", "kp_5"), ("c",), ("a",), ("s",)
        return [
            *self._list.commands(),
            Command("Enter" * bool(self._list.items), tr("Open"), ENTER, self._open),
            *(
                Command(key[0].upper(), button.label, key, button.click)
                for key, button in zip(keys, self._buttons(), strict=True)
            ),
            Command("N", tr("Network"), ("n",), partial(_pick_network, self._arcade)),
            Command("Esc", tr("Back"), ("escape",), self._arcade.pop),
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event)

    def update(self, seconds: float) -> None:
        hosting = self._hosting
        if not hosting.running:
            self._arcade.pop()
        elif hosting.table:
            self._arcade.push(HostedScene(self._arcade, hosting, hosting.table))
        elif self._listed is not hosting.lobby:
            self._listed, items = hosting.lobby, list(Happenings(self._arcade, hosting))
            chosen, keys = self._list.item, [each.key for each in items]
            self._list.show(
                items,
                keys.index(chosen.key) if chosen and self._list.focus and chosen.key in keys else 0,
            )

    def draw(self, canvas: Canvas) -> None:
        widgets.header(canvas, TITLE, self._arcade.pop)
        invitation, rest = across(page(canvas), 470, REST)
        self._draw_invitation(canvas, invitation)
        listed, buttons = down(rest, REST, 46)
        inside = widgets.panel(canvas, listed, tr("Who waits, who plays, and who is here"))
        self._list.draw(canvas, inside)
        if not self._list.items:
            text = tr("Nobody has joined yet.")
            canvas.text(text, inside.center, theme.LEAD, theme.QUIET, "centre")
        widgets.button_row(canvas, buttons, self._buttons())

    def _draw_invitation(self, canvas: Canvas, box: Box) -> None:
        hosting, inside = self._hosting, widgets.panel(canvas, box)
        if not (hosting.address and hosting.code):
            canvas.text(tr("Opening the lobby…"), inside.center, theme.LEAD, theme.QUIET, "centre")
            return
        is_local = hosting.network == THIS_COMPUTER
        advice = (
            tr("No phone can reach this. Open it in a browser here.")
            if is_local
            else self._firewall_advice()
        )
        below = canvas.paragraph_height(advice, theme.TINY, inside.w)
        picture, typed, network, note = down(inside, REST, 130, 40, below, gap=8)
        draw_qr_code(canvas, hosting.address, hosting.code, picture.center, min(picture.size))
        x, y = typed.centerx, typed.y
        canvas.text(
            tr("In a browser, open")
            if is_local
            else tr("Scan that with a phone's camera, or open"),
            (x, y + 14),
            colour=theme.QUIET,
            align="centre",
        )
        canvas.text(as_typed(hosting.address), (x, y + 46), theme.TITLE, align="centre")
        canvas.text(tr("and type"), (x - 56, y + 98), theme.BODY, theme.QUIET, "right")
        canvas.text(hosting.code, (x - 44, y + 96), theme.LOGO, theme.PLAYER)
        choose = partial(_pick_network, self._arcade)
        widgets.drop_down(canvas, network, tr("Network"), hosting.network.title, choose)
        canvas.paragraph(advice, note.topleft, note.w, theme.TINY)

    def _firewall_advice(self) -> str:
        return FIREWALL_ADVICE.format(port=self._hosting.address.rpartition(":")[2])

    def _buttons(self) -> list[Button]:
        allowed = self._hosting.lobby.allows_learners
        return [
            Button(tr("Play here"), self._play),
            Button(tr("New code"), partial(self._hosting.send, HostOrder(do="new_code"))),
            Button(
                tr("Learning AIs: on") if allowed else tr("Learning AIs: off"),
                self._toggle_learners,
            ),
            Button(tr("Stop hosting"), self._stop),
        ]

    def _open(self) -> None:
        if chosen := self._list.item:
            self._arcade.push(Picker(self._arcade.pop, chosen.line.title, chosen.options()))

    def _play(self) -> None:
        def queue(name: str, terms: Terms) -> None:
            self._arcade.preferences.host_name = name
            self._arcade.save_preferences()
            self._hosting.send(HostOrder(do="rename", name=name))
            self._hosting.send(ForQueue(do="queue", terms=terms))
            self._list.show([])  # so that the focus goes to the queues

        name = self._arcade.preferences.host_name or self._hosting.name
        self._arcade.push(TermsDialog(self._arcade, name, queue))

    def _toggle_learners(self) -> None:
        allowed = self._arcade.preferences.guests_learners = not self._hosting.lobby.allows_learners
        self._arcade.save_preferences()
        self._hosting.send(HostOrder(do="allow_learners", allowed=allowed))
        text = tr("Guests may add AIs that learn as they play. They are kept among your own.")
        self._arcade.notices.flash(text if allowed else tr("Guests cannot add learning AIs"), 4)

    def _stop(self) -> None:
        if not self._hosting.lobby.guests:
            self._hosting.stop()
            return
        text = tr(
            "Everybody is disconnected. Games that are not finished go on when you host again."
        )
        self._arcade.ask(
            tr("Stop hosting?"), text, tr("Keep hosting"), Button(tr("Stop"), self._hosting.stop)
        )
