"""Thousand's section of the settings."""

from typing import Literal, cast

from game_arcade.catalog.entries import SettingRow
from game_arcade.core.label import tr
from game_arcade.games.thousand.rules.match import Thousand
from game_arcade.storage.config import Config, Section


class Comfort(Section):
    hand_order: Literal["rising", "falling", "by marriage"]
    always_declare: bool
    play_forced: bool


def comfort_of(config: Config) -> Comfort:
    return cast("Comfort", getattr(config, Thousand.name))


SETTING_ROWS = (
    SettingRow(
        "thousand",
        "hand_order",
        tr("Thousand: order of the hand"),
        ("rising", "falling", tr("by marriage")),
        tr("Black and red take turns, nines first or aces first. By marriage, hearts come first."),
    ),
    SettingRow(
        "thousand",
        "always_declare",
        tr("Thousand: always declare"),
        (False, True),
        tr("Leading the king or queen of a marriage declares it, without asking."),
    ),
    SettingRow(
        "thousand",
        "play_forced",
        tr("Thousand: forced moves play themselves"),
        (False, True),
        tr("The last card, a pass when you may not bid, and the only possible contract."),
    ),
)
