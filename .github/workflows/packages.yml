name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since a bundle needs a C library as new as its builder's.
          - system: ubuntu-22.04
            program: dist/game-arcade/game-arcade
          - system: windows-latest
            program: dist/game-arcade/game-arcade-console.exe
          - system: macos-latest
            program: dist/Game Arcade.app/Contents/MacOS/game-arcade
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build_scripts/bootstrap.py build
      - name: Self-test
        shell: bash
        env:
          PROGRAM: ${{ matrix.program }}
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
        run: '"$PROGRAM" self-test'
      - uses: actions/upload-artifact@v5
        with:
          name: game-arcade-${{ matrix.system }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
