name: Tests and packages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build_scripts/bootstrap.py test

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since a bundle needs a C library as new as its builder's.
          - system: ubuntu-22.04
            light: dist/game-arcade-light/game-arcade
            full: dist/game-arcade/game-arcade
          - system: windows-latest
            light: dist/game-arcade-light/game-arcade-console.exe
            full: dist/game-arcade/game-arcade-console.exe
          - system: macos-latest
            light: dist/Game Arcade Light.app/Contents/MacOS/game-arcade
            full: dist/Game Arcade.app/Contents/MacOS/game-arcade
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build_scripts/bootstrap.py build --light
      - run: python build_scripts/bootstrap.py build
      - name: Self-test
        shell: bash
        env:
          LIGHT: ${{ matrix.light }}
          FULL: ${{ matrix.full }}
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
        run: |
          "$LIGHT" self-test
          "$FULL" self-test
      - uses: actions/upload-artifact@v5
        with:
          name: game-arcade-${{ matrix.system }}
          path: |
            dist/*.tar.*
            dist/*.zip
          if-no-files-found: error
