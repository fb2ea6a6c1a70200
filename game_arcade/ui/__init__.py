"""The desktop shell: the frame loop, home, the lab, the coach and the settings."""

import game_arcade.kit  # noqa: F401 (it sets what pygame reads on import)
