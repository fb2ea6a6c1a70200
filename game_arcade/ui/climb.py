"""Something to come back for: the ladder, today's game, and the marks that have been earned."""

from functools import partial

from game_arcade.arena.daily import level_scores
from game_arcade.catalog.climbing import Daily, Ladder
from game_arcade.catalog.entries import GameEntry
from game_arcade.catalog.formats import Copy
from game_arcade.catalog.robots import robot_of
from game_arcade.catalog.roster import find_player
from game_arcade.core.errors import ArcadeError
from game_arcade.core.label import dated, joined, numeral, tr
from game_arcade.core.message import words
from game_arcade.kit import theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.events import ENTER
from game_arcade.kit.layout import REST, Share, across, page
from game_arcade.kit.portraits import Mood, draw_portrait
from game_arcade.kit.scene import Command
from game_arcade.kit.widgets import Button
from game_arcade.table import daily, ladders
from game_arcade.table.choices import TableChoice
from game_arcade.ui import clipboard
from game_arcade.ui.arcade import Arcade
from game_arcade.ui.opening import open_setup
from game_arcade.ui.pages import GamePage, PageSet
from game_arcade.workers.job import Job

_WIDEST_PITCH = 64


def open_climb(arcade: Arcade, game: int = 0) -> None:
    PageSet(arcade, tr("Climb"), {tr("Climb"): ClimbPage}, game).open(tr("Climb"))


def chosen_ladder(arcade: Arcade, entry: GameEntry) -> int:
    """The one for the rules that were played last."""
    chosen = arcade.preferences.rules.get(entry.name)
    return next((at for at, each in enumerate(entry.climbing.ladders) if each.rules == chosen), 0)


def play_rated(arcade: Arcade, entry: GameEntry, ladder: Ladder, games: int, opponent: str) -> None:
    """The seats take turns to start, where the mode has a choice."""
    modes = entry.variants(entry.mode(ladder.tab))
    mode = modes[games % len(modes)]
    agents = [opponent] * len(mode.agents)
    choice = TableChoice(mode.name, ladder.rules, agents, seats=len(mode.occupants))
    usual = arcade.choose(entry, TableChoice())
    rated = ladders.as_measured(arcade.choose(entry, choice))
    other = (
        arcade.store.in_progress(usual)
        if usual.kind != rated.kind or usual.agents != rated.agents
        else None
    )
    if other and other.has_moves:
        arcade.notices.tell(
            tr("Your other game is kept. Choose its mode and opponent to go on with it.")
        )
    open_setup(arcade, rated)


class ClimbPage(GamePage):
    places = ("climb",)
    _job: Job | None = None

    def load(self) -> None:
        self.close()
        self._day, self._levels = daily.today(), dict[str, float]()
        self._at = chosen_ladder(self.arcade, self.entry)
        self._job = Job(level_scores, self.entry, self._day) if self.entry.climbing.daily else None
        self.uncover()

    def uncover(self) -> None:
        entry = self.entry
        self._ladder = ladder = next(iter(entry.climbing.ladders[self._at :]), None)
        self._standing = ladder and ladders.standing(self.arcade.store.archive(), entry, ladder)
        self._robots = {
            name: robot_of(entry, find_player(entry, name, ladder.rules))
            for name in (ladder.rungs if ladder else ())
            if ladder
        }
        self._titles = {name: robot.title for name, robot in self._robots.items()}
        self._result = daily.result_of(self.arcade.preferences, entry, self._day)
        self._streak = daily.streak(self.arcade.preferences, entry, self._day)

    def update(self, seconds: float) -> None:
        if self._job:
            self._levels.update(self._job.poll())
        if self._day != daily.today():
            self.load()

    def close(self) -> None:
        if self._job:
            self._job.close()

    def copied(self, *, position: bool) -> Copy:
        if not self._result:
            raise ArcadeError(tr("play today's game first"))
        line = daily.line_to_share(self.arcade.preferences, self.entry, self._day, self._levels)
        return Copy(line, tr("today's result"))

    def page_commands(self) -> list[Command]:
        rated, today, copy = self._buttons()
        several = len(self.entry.climbing.ladders) > 1
        return [
            Command("Enter", rated.label, ENTER, rated.click),
            Command("D", today.label, ("d", "kp_5"), today.click),
            Command("C" * bool(copy.click), copy.label, ("c", "kp_0"), copy.click),
            Command("B" * several, tr("Other rules"), ("b", "kp_multiply"), self._other_ladder),
        ]

    def draw_page(self, canvas: Canvas) -> None:
        ladder, today, marks = across(page(canvas), Share(1.3), Share(1.1), REST, gap=16)
        self.draw_game_choice(canvas, Box(today.centerx - 138, widgets.HEADER_Y - 20, 276, 40))
        self._draw_ladder(canvas, widgets.panel(canvas, ladder, tr("The ladder")))
        if game := self.entry.climbing.daily:
            self._draw_daily(
                canvas,
                widgets.panel(canvas, today, tr("Today's game · {day}", day=dated(self._day))),
                game,
            )
        self._draw_marks(canvas, widgets.panel(canvas, marks, tr("Marks")))

    def _draw_ladder(self, canvas: Canvas, box: Box) -> None:
        if not (self._ladder and self._standing):
            return
        rating, games, beaten, opponent = self._standing
        figure = (
            tr("{:,.0f} ± {:.0f}", round(rating.value, -1), round(rating.stderr, -1))
            if rating
            else tr("No rating yet")
        )
        canvas.text(figure, (box.x, box.y + 20), theme.FIGURE, theme.PLAYER)
        about = (
            tr(
                "Your rating, and how far off it may still be. Games without help: {games:,}.",
                games=games,
            )
            if games
            else tr("Play any of these opponents without help to get one.")
        )
        canvas.paragraph(about, (box.x, box.y + 44), box.w, theme.SMALL)
        rows = [(value, name) for name, value in self._ladder.rungs.items()]
        rows += [(round(rating.value / 10) * 10, "")] if rating else []
        pitch = min(_WIDEST_PITCH, (box.h - 200) / len(rows))
        for at, (value, name) in enumerate(sorted(rows, reverse=True)):
            row = Box(box.x - 8, box.y + 96 + pitch * at, box.w + 16, pitch - 3)
            hovered = bool(name) and canvas.hotspot(
                row, self._titles[name], partial(self._play, name)
            )
            if name == opponent or hovered:
                canvas.fill(row, theme.CONTROL, widgets.CONTROL_RADIUS)
            colour = theme.TEXT if name else theme.PLAYER
            size = min(52, row.h)
            if name:
                mood: Mood = "sad" if name in beaten else "calm"
                draw_portrait(
                    canvas, self._robots[name], (box.x + size / 2, row.centery), size, mood
                )
            place = box.x + size + 10, row.centery
            canvas.text(self._titles.get(name, tr("You")), place, theme.STRONG, colour)
            note = joined(
                " · ", [tr("✓ beaten")] * (name in beaten) + [tr("next")] * (name == opponent)
            )
            canvas.text(note, (box.right - 60, row.centery), theme.SMALL, theme.AI, "right")
            canvas.text(
                numeral(f"{value:,}"), (box.right, row.centery), theme.STRONG, colour, "right"
            )
        row = Box(box.x, box.bottom - 42, box.w, 42)
        widgets.button(canvas, row, self._buttons()[0])
        if len(self.entry.climbing.ladders) > 1:
            rules = self.entry.rules_title(self._ladder.rules)
            widgets.drop_down(
                canvas,
                Box(box.x - 14, row.y - 50, box.w + 14, 40),
                tr("Rules"),
                rules,
                self._other_ladder,
            )

    def _draw_daily(self, canvas: Canvas, box: Box, game: Daily) -> None:
        canvas.text(
            tr("Days in a row: {streak:,}", streak=self._streak),
            (box.x, box.y + 20),
            theme.FIGURE,
            theme.PLAYER,
        )
        y = canvas.paragraph(game.summary, (box.x, box.y + 44), box.w, theme.SMALL) + 16
        rows = [(score, title, theme.TEXT) for title, score in self._levels.items()]
        if result := self._result:
            rows.append((result.score, tr("You") + tr(", with help") * result.helped, theme.PLAYER))
        for score, title, colour in sorted(rows, reverse=True):
            canvas.text(title, (box.x, y + 24), theme.STRONG, colour)
            canvas.text(
                words(game.words(score)), (box.right, y + 24), theme.STRONG, colour, "right"
            )
            y += 48
        if self._job and (self._job.running or self._job.error):
            text = (
                tr("The AIs are playing it, for you to compare.")
                if self._job.running
                else tr("The AIs cannot play: {error}.", error=self._job.error)
            )
            canvas.paragraph(text, (box.x, y + 12), box.w, theme.SMALL, theme.AI)
        _, today, copy = self._buttons()
        widgets.button(canvas, Box(box.x, box.bottom - 92, box.w, 42), copy)
        widgets.button(canvas, Box(box.x, box.bottom - 42, box.w, 42), today)

    def _draw_marks(self, canvas: Canvas, box: Box) -> None:
        y = box.y + 16
        for mark in self.entry.climbing.marks:
            day = self.arcade.preferences.marks.get(f"{self.entry.name}/{mark.name}")
            canvas.dot((box.x + 16, y + 8), 16, theme.PLAYER if day else theme.CONTROL)
            canvas.text("✓" * bool(day), (box.x + 16, y + 8), theme.STRONG, theme.INK, "centre")
            canvas.text(
                mark.title, (box.x + 44, y), theme.STRONG, theme.TEXT if day else theme.QUIET
            )
            text = mark.text + tr(" Earned on {day}.", day=dated(day or "")) * bool(day)
            y = canvas.paragraph(text, (box.x + 44, y + 12), box.w - 44, theme.SMALL) + 30

    def _buttons(self) -> list[Button]:
        opponent = self._standing.opponent if self._standing else ""
        rated = Button(
            tr("Play {titles}", titles=self._titles.get(opponent, "")),
            partial(self._play, opponent) if opponent else None,
            True,
        )
        label = tr("Play it again, for fun") if self._result else tr("Play today's game")
        return [
            rated,
            Button(label, self._play_today if self.entry.climbing.daily else None),
            Button(
                tr("Copy a line to share"),
                partial(clipboard.copy, self.arcade) if self._result else None,
            ),
        ]

    def _other_ladder(self) -> None:
        self._at = (self._at + 1) % max(1, len(self.entry.climbing.ladders))
        self.uncover()

    def _play(self, opponent: str) -> None:
        assert self._ladder
        assert self._standing
        play_rated(self.arcade, self.entry, self._ladder, self._standing.games, opponent)

    def _play_today(self) -> None:
        open_setup(self.arcade, daily.daily_setup(self.entry, self._day))
