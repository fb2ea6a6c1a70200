"""Records the games that the home screen's miniatures play: one act of the demo for each."""

from build_scripts.acts import fresh_arcade, play_act
from game_arcade.registry import GAMES
from game_arcade.storage import paths
from game_arcade.storage.documents import write_document

_SEED = 3


def main() -> None:
    with fresh_arcade() as robot:
        for number, entry in enumerate(GAMES):
            demo = next(each for each in play_act(robot, number, _SEED, 0.1) if each.act_is_over)
            record = demo.table.session.saved().boards[0].record
            write_document(paths.shipped("assets", "miniatures", f"{entry.name}.json"), record)
            print(f"{entry.name}: {len(record.actions)} moves")


if __name__ == "__main__":
    main()
