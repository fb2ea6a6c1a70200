"""The one thing to learn from a game that has just ended: its worst move."""

from game_arcade.arena.replay import Replay
from game_arcade.core.label import tr
from game_arcade.core.verdict import accuracy
from game_arcade.kit.frame.verdicts import explanation
from game_arcade.kit.shell import Shell
from game_arcade.storage.saves import SavedGame
from game_arcade.ui.coach.review_panels import describe_in


class WorstMove:
    """Its review is kept, so that the whole of it then opens at once."""

    def __init__(self, arcade: Shell, saved: SavedGame) -> None:
        self.text, self.move = "", 0
        self._replay, self._ended = Replay(arcade.store, saved), False
        self._replay.start_review(arcade.config.play.hint_agent, arcade.config.play.effort)

    def update(self) -> None:
        replay = self._replay
        replay.update()
        if self._ended or replay.progress is not None or not replay.loaded:
            return
        self._ended, own = True, list(filter(replay.is_own, replay.verdicts))
        if replay.error:
            self.text = tr("The game cannot be reviewed: {error}.", error=replay.error)
        elif mistakes := [each for each in own if each.is_mistake]:
            worst = max(mistakes, key=lambda each: each.severity)
            self.move = worst.move
            played, better = (describe_in(replay, each) for each in (worst.action, worst.best))
            # Two moves may go by the same words, as a piece dropped and the same one tucked in.
            advice = (
                tr("Better: {better}.", better=better)
                if better != played
                else tr("Review shows a better move.")
            )
            self.text = tr(
                "Move {move:,}: {played}. {explanation} {advice}",
                move=worst.move + 1,
                played=played,
                explanation=explanation(worst),
                advice=advice,
            )
        elif any(each.severity for each in own):
            self.text = tr(
                "You made no real mistake. Review shows where a little more was possible."
            )
        elif accuracy(own) is not None:
            self.text = tr("Nothing this time: the AI would have played as you did.")
        else:
            self.text = tr("You had no real choice to make.")

    def close(self) -> None:
        self._replay.close()
