# Builds and tries a release on each system, and keeps the files as the artifact `release`.
# It publishes nothing. docs/releasing.md has the steps.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, parts: archives wheels sdist npm page }
          - { system: macos-15, parts: archives wheels }
          - { system: macos-15-intel, parts: archives wheels }
          - { system: windows-2025, parts: archives wheels }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      PYTHON: python
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends qemu-user
      - run: scripts/release ${{ matrix.parts }}
      - uses: actions/upload-artifact@v5
        with:
          name: built-on-${{ matrix.system }}
          path: dist/wordladder-*
          if-no-files-found: error
          retention-days: 1

  gather:
    needs: build
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: built-on-*
          merge-multiple: true
          path: dist
      - run: sha256sum wordladder-* | tee SHA256SUMS
        working-directory: dist
      - uses: actions/upload-artifact@v5
        with:
          name: release
          path: dist
