"""Starts Game Arcade from a checkout or a frozen build."""

import sys

if __name__ == "__main__":
    # Imported here because every child process runs this file's top level again.
    from game_arcade.cli import main

    if getattr(sys, "frozen", False):  # elsewhere the import would only delay the catch of Ctrl+C
        import multiprocessing

        multiprocessing.freeze_support()
        if sys.argv[1:] == ["--host-an-agent"]:  # see `FileAgent.launch`
            from game_arcade.ai.outside.host import serve

            serve()
    sys.exit(main())
