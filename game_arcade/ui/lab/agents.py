"""Each agent's card, and what can be done with an agent."""

from functools import partial

from game_arcade.catalog import library
from game_arcade.catalog.roster import MAX_NAME_LENGTH, Player, roster
from game_arcade.core.errors import ArcadeError
from game_arcade.core.game import Json
from game_arcade.core.label import tr
from game_arcade.kit import widgets
from game_arcade.kit.canvas import Canvas
from game_arcade.kit.events import ENTER, Event
from game_arcade.kit.form_dialog import Prompt
from game_arcade.kit.layout import REST, down
from game_arcade.kit.listbox import Line, ListBox
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.storage import agent_files, cards, paths
from game_arcade.ui.files import pick_file
from game_arcade.ui.lab.agent_card import draw_card
from game_arcade.ui.lab.snapshots import SnapshotsScene
from game_arcade.ui.lab.steps.growing_tree import GrowingTreeScene
from game_arcade.ui.opening import try_out
from game_arcade.ui.pages import GamePage, side_and_main


def _line(player: Player) -> Line:
    """The runs of a sweep differ at the ends of their long names."""
    name, _, rest = player.title.partition(",")
    if rest and "seed=" in rest:
        return Line(name, rest.replace(",", " · "))
    return Line(player.title, tr("Bundled") if player.bundled else tr("Yours"))


class AgentsPage(GamePage):
    places = ("lab",)

    def load(self) -> None:
        self._list: ListBox[Player] = ListBox(_line, self._read)
        self._refresh("")

    def uncover(self) -> None:
        self._refresh(self._player.name)

    def update(self, seconds: float) -> None:
        if (card := self.arcade.imported) and card.game == self.entry.name:
            self.arcade.imported = None
            self._refresh(card.name)

    def page_commands(self) -> list[Command]:
        keys = (ENTER, ("v",), ("s",), ("t",), ("r",), ("x",), ("delete",), ("o",))
        caps = "Enter", "V", "S", "T", "R", "X", "Del", "O"
        return self._list.commands() + [
            Command(cap if button.click else "", button.label, key, button.click)
            for cap, key, button in zip(caps, keys, self._buttons(), strict=True)
        ]

    def handle(self, event: Event) -> bool:
        return self._list.handle(event) or super().handle(event)

    def draw_page(self, canvas: Canvas) -> None:
        self._list.draw(
            canvas,
            self.draw_side(canvas, tr("Your agents take {disk:,.1f} MB", disk=self._disk / 1e6)),
        )
        main, row = down(side_and_main(canvas)[1], REST, 40, gap=16)
        draw_card(canvas, main, self.entry, self._player, self._about)
        widgets.button_row(canvas, row, self._buttons())

    @property
    def _player(self) -> Player:
        return self._list.items[self._list.focus]

    def _buttons(self) -> list[Button]:
        player = self._player
        own, snapshots = not player.bundled, self._about.get("snapshots") or self._about.get("best")
        return [
            Button(tr("Play"), partial(try_out, self.arcade, self.entry, player.name), main=True),
            Button(tr("Watch"), partial(try_out, self.arcade, self.entry, player.name, watch=True)),
            Button(tr("Snapshots"), self._snapshots if snapshots else None),
            Button(tr("Its tree"), self._tree if player.kind.shows_tree else None),
            Button(tr("Rename"), self._ask_name if own else None),
            Button(tr("Export"), self._export if own else None),
            Button(tr("Delete"), self._ask_delete if own else None),
            Button(
                tr("Import"),
                partial(pick_file, self.arcade, [agent_files.SUFFIX], self.arcade.import_agent),
            ),
        ]

    def _refresh(self, focus: str) -> None:
        found = roster(self.entry)
        for problem in found.problems:
            self.arcade.notices.tell(problem)
        players = sorted(
            found.players,
            key=lambda each: (each.bundled, "" if each.bundled else each.name.casefold()),
        )
        names = [player.name for player in players]
        self._disk = library.disk_bytes(paths.user_data("agents"))
        self._list.show(players, names.index(focus) if focus in names else 0)

    def _read(self) -> None:
        try:
            self._about: dict[str, Json] = library.describe(self.entry, self._player.name)
        except (ArcadeError, OSError) as error:
            self._about = {"problem": str(error)}

    def _snapshots(self) -> None:
        self.arcade.push(SnapshotsScene(self.arcade, self.entry, self._player.name, self._about))

    def _tree(self) -> None:
        self.arcade.push(GrowingTreeScene(self.arcade, self.entry, self._player))

    def _ask_name(self) -> None:
        name = self._player.name

        def rename(new: str) -> None:
            self.arcade.rename_agent(self.entry, name, new)
            self._refresh(new.strip())

        self.arcade.push(
            Prompt(
                self.arcade.pop, tr("Rename the agent"), tr("Name"), name, MAX_NAME_LENGTH, rename
            )
        )

    def _export(self) -> None:
        name = self._player.name
        stem = f"{self.entry.name}-{cards.file_name(name).rpartition('-')[0]}"
        write = partial(agent_files.write_agent, library.own_folder(self.entry, name))
        self.arcade.export(stem, agent_files.SUFFIX, write)

    def _ask_delete(self) -> None:
        name = self._player.name

        def delete() -> None:
            try:
                library.delete(self.entry, name)
            except (ArcadeError, OSError) as error:
                self.arcade.notices.tell(tr("It cannot be deleted: {error}.", error=error))
            self._refresh(name)

        text = tr("Its weights, snapshots and training state go for good.")
        self.arcade.ask(
            tr("Delete “{name}”?", name=name), text, tr("Keep it"), Button(tr("Delete"), delete)
        )
