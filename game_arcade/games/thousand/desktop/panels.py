"""The column beside the table: the score sheet, and the deal's story or the AI's thoughts."""

from collections.abc import Mapping, Sequence

from game_arcade.core.agent import Decision, Unit
from game_arcade.core.label import cut, joined, numeral, tr
from game_arcade.core.message import Message, words
from game_arcade.games.thousand.desktop.pictures import face_of
from game_arcade.games.thousand.desktop.session import ThousandSession
from game_arcade.games.thousand.entry import phrases
from game_arcade.games.thousand.present import Score, Shown
from game_arcade.games.thousand.present.wording import action_text, story
from game_arcade.games.thousand.rules.cards import parse_card
from game_arcade.games.thousand.rules.deal import ASIDE, Action, Phase, Verb
from game_arcade.kit import numbers, theme, widgets
from game_arcade.kit.canvas import Box, Canvas
from game_arcade.kit.frame.controls import Banner
from game_arcade.kit.frame.results import draw_result
from game_arcade.kit.layout import REST, down
from game_arcade.kit.playing_cards import suited_text
from game_arcade.kit.widgets import Button

_BARS = 4
_MOTIVES = {each.id for each in (phrases.BIDS_TO_LOOK, phrases.BIDS_TO_BLOCK, phrases.SLIPS)}
_BELIEF_PITCH = 21


def _prospect(session: ThousandSession, chance: float) -> str:
    """Of the contract, if that move is made."""
    shown, names = session.shown(), session.names
    if shown.phase is not Phase.TRICKS:
        return tr("The contract's chance is then {chance:.0%}", chance=chance)
    name, contract = names[shown.declarer], shown.contract
    if not chance:
        return tr("{name} cannot make {contract} any more", name=name, contract=contract)
    form = (
        tr("Your chance of making {contract}: {chance:.0%}")
        if name == "You"
        else tr("{name}'s chance of making {contract}: {chance:.0%}")
    )
    return form.format(name=name, contract=contract, chance=chance)


def draw_story(canvas: Canvas, box: Box, shown: Shown, names: Sequence[str]) -> None:
    inside = widgets.panel(
        canvas, box, tr("Deal {number}", number=len(shown.sheet) + (not shown.summary))
    )
    rows = min(10, int(inside.h // 27))
    for row, (name, text) in enumerate(story(shown, names)[-rows:] if rows > 0 else ()):
        y = inside.y + 14 + 27 * row
        canvas.text(name, (inside.x, y), theme.BODY, theme.QUIET, room=76)
        suited_text(canvas, text, (inside.x + 80, y))


class Panels:
    def __init__(self, session: ThousandSession, titles: Mapping[str, str]) -> None:
        self._session, self._titles, self.tutor_corner = session, titles, Box()
        self._last: tuple[int, int, str, Decision[Action]] | None = None
        """The latest thought that was shown: its dealing, seat and thinker."""

    def draw(
        self, canvas: Canvas, box: Box, buttons: Sequence[Button], result: Banner | None
    ) -> None:
        session, thought, dealing = (
            self._session,
            self._session.thought(),
            self._session.shown().dealing,
        )
        if thought and (mover := session.mover()) is not None:
            self._last = dealing, mover, self._titles[session.thinker().name], thought.decision
        elif self._last:
            visible = session.sees_all or self._last[1] == session.viewer
            self._last = (
                self._last if visible and self._last[0] == dealing and not session.resting else None
            )
        thinking = session.show_values or session.hinting or session.setup.mode.guided
        sheet, rest = down(box, 142 if thinking or result else 254, REST)
        self._draw_sheet(canvas, sheet)
        self.tutor_corner, row = down(rest, REST, 40)
        if result:
            draw_result(canvas, rest, result)
            return
        if thinking and not session.resting:
            values, beliefs = down(self.tutor_corner, 204, REST)
            self._draw_values(canvas, values, current=bool(thought))
            self._draw_beliefs(canvas, beliefs)
        else:
            draw_story(canvas, self.tutor_corner, session.shown(), session.names)
        widgets.button_row(canvas, row, buttons)

    def _draw_sheet(self, canvas: Canvas, box: Box) -> None:
        session = self._session
        rules = session.setup.entry.rules_title(session.setup.rules)
        changed = set(session.game.options) - {*session.setup.mode.options, "players"}
        inside = widgets.panel(
            canvas,
            box,
            tr("Score · {rules}{note}", rules=rules, note=tr(", changed") * bool(changed)),
        )
        sheet = session.shown().sheet
        if session.resting and session.lingering:
            sheet = sheet[:-1]  # the last trick is still on the table
        lines = [[Score(0, None)] * session.game.seats, *(row.scores for row in sheet)]
        earlier = lines[1:-1][-4:] if box.h > 200 else []
        for seat, name in enumerate(session.names):
            pitch = inside.w / session.game.seats
            x, y = inside.x + pitch * (seat + 1), inside.y + 14
            style = theme.BODY if canvas.text_width(name, theme.BODY) < pitch - 6 else theme.TINY
            canvas.text(name, (x, y), style, theme.QUIET, "right", room=pitch - 4)
            for line in earlier:
                y += 28
                canvas.text(str(line[seat].score).replace("-", "−"), (x, y), align="right")
            colour = theme.PLAYER if seat == session.bottom and not session.watching else theme.TEXT
            total = str(lines[-1][seat].score).replace("-", "−")
            canvas.text(total, (x, y + 32), theme.HEADING, colour, "right")
            note = words(lines[-1][seat].note)
            canvas.paragraph(note, (x, y + 44), pitch - 2, theme.TINY, align="right")

    def _draw_values(self, canvas: Canvas, box: Box, *, current: bool) -> None:
        session = self._session
        if not self._last:
            inside = widgets.panel(canvas, box, tr("Values"))
            text = session.thinking[0].error or tr(
                "They show on your turn, judged from your cards alone."
            )
            if session.sees_all or session.my_turn:
                text = session.thinking[0].error or tr("Thinking…")
            canvas.paragraph("" if session.resting else text, inside.topleft, inside.w, theme.SMALL)
            return
        _, seat, _, decision = self._last
        name = session.names[seat]
        unit = tr("Net points") if decision.unit in (Unit.POINTS, Unit.NONE) else tr("Values")
        caption = (
            (tr("{unit} for you") if name == "You" else tr("{unit} for {name}")).format(
                unit=unit, name=name
            )
            if current or session.watching
            else tr("{unit}, last turn", unit=unit)
        )
        if decision.unit not in tuple(Unit):  # a user's own
            caption = tr("Values · {unit}", unit=decision.unit)
        inside = widgets.panel(canvas, box, caption)
        explains = isinstance(decision.how, Message) and decision.how.id in _MOTIVES
        ranked = decision.ranked()[: _BARS - 1 * explains]
        if decision.value is None:
            suited_text(
                canvas, action_text(decision.action), (inside.x, inside.y + 12), theme.STRONG
            )
            canvas.paragraph(
                tr("{}.", decision.how), (inside.x, inside.y + 30), inside.w, theme.SMALL
            )
            return
        valued = [(action, value) for action, value in ranked if value is not None]
        top = valued[0][1]
        span = max(10.0, top - valued[-1][1])
        for row, (action, value) in enumerate(valued):
            y, colour = inside.y + 12 + 27 * row, theme.QUIET if row else theme.AI
            label = action_text(action)
            if action.verb is Verb.GIVE and action.to != ASIDE:
                label = tr(
                    "{card} to {name}",
                    card=face_of(action.value),
                    name=cut(session.names[action.to], 5),
                )
            suited_text(canvas, label, (inside.x, y), theme.SMALL)
            share = 1 - 0.85 * (top - value) / span
            bar = Box(inside.x + 110, y - 6, inside.w - 166, 12)
            widgets.bar(canvas, bar, share, theme.MUTED if row else theme.AI)
            canvas.text(numbers.tenths(value), (inside.right, y), theme.SMALL, colour, "right")
        chance = decision.details.get("contract_chance", {}).get(decision.action)
        if explains:
            at = inside.x, inside.bottom - 46
            canvas.paragraph(tr("{}.", decision.how), at, inside.w, theme.SMALL, theme.AI)
        elif chance is not None:
            at = inside.x, inside.bottom - 8
            text = _prospect(session, chance)
            canvas.text(text, at, theme.SMALL, theme.AI, room=inside.w + 12)

    def _draw_beliefs(self, canvas: Canvas, box: Box) -> None:
        session, shown = self._session, self._session.shown()
        seat = self._last[1] if self._last else session.bottom
        at = shown.playing.index(seat) if seat in shown.playing else 0
        others = shown.playing[at + 1 :] + shown.playing[:at]
        holders = [*(cut(session.names[other], 8) for other in others), tr("Aside")][:2]
        inside = widgets.panel(
            canvas, box, tr("Held by {holders}, in %", holders=joined(" / ", holders))
        )
        beliefs = {parse_card(t): c for t, c in self._last[3].beliefs.items()} if self._last else {}
        seen = {card for each in shown.seats for card in each.taken}
        seen |= {action.value for _, action in shown.trick}
        unseen = [card for card in sorted(beliefs, reverse=True) if card not in seen]
        if self._last and not beliefs and shown.phase is not Phase.OVER:
            text = tr("{last} forms no belief about the hidden cards here.", last=self._last[2])
            canvas.paragraph(text, inside.topleft, inside.w, theme.SMALL)
        rows = 9
        for number, card in enumerate(unseen):
            x = inside.x - 6 + (inside.w + 20) / 2 * (number // rows)
            y = inside.y + 8 + _BELIEF_PITCH * (number % rows)
            suited_text(canvas, str(face_of(card)), (x + 32, y), theme.CAPTION, align="right")
            shares = [beliefs[card][other] for other in others]
            shares = [*shares, 1 - shares[0]][:2]
            bar = Box(x + 37, y - 4, 44, 8)
            canvas.fill(bar, theme.BACKGROUND)
            canvas.fill(Box(bar.x, bar.y, bar.w * shares[0], bar.h), theme.AI)
            canvas.fill(
                Box(bar.right - bar.w * shares[1], bar.y, bar.w * shares[1], bar.h), theme.SECOND
            )
            text = joined("/", (numeral(f"{100 * share:.0f}") for share in shares))
            canvas.text(text, (x + 87, y), theme.TINY, theme.QUIET)
