# Builds the command, the C library and the wheel for each system, and tries them there.
# A tag that starts with `v` also makes a draft release of them.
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
          - { system: linux-x86_64, runner: ubuntu-22.04 }
          - { system: linux-aarch64, runner: ubuntu-22.04-arm }
          - { system: macos-aarch64, runner: macos-15 }
          - { system: macos-x86_64, runner: macos-15-intel }
          - { system: windows-x86_64, runner: windows-2022 }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: frun-${{ matrix.system }}
      RUSTUP_TOOLCHAIN: "1.95"
      # The download then needs no Visual C++ redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal

      - name: Build the command and the C library
        run: cargo build --locked --release --package frun --package frun-c
      - name: Try them
        run: CC=gcc .ci/package target/release "$NAME"
      - name: Test the emitters and the fuzzer's seeds on this CPU
        run: 'cargo test --locked --test suite -- emit::operations emit::routines fuzzing::back_ends_agree jit::growth'
      - name: Pack them
        run: |
          mkdir dist
          if [[ $RUNNER_OS == Windows ]]; then 7z a "dist/$NAME.zip" "$NAME"; else tar -czf "dist/$NAME.tar.gz" "$NAME"; fi

      - name: Build the wheel
        run: |
          python -m pip install 'maturin>=1.9.4,<2'
          maturin build --release --manifest-path bindings/python/Cargo.toml --out dist
      - name: Try it
        run: |
          python -m pip install dist/*.whl
          python -c 'import frun, numpy; assert frun.load("examples/statistics.fir").main(numpy.array([3.0, 7.0])) == (5.0, 2.0)'
          frun examples/statistics.fir < examples/statistics.in | grep -x 5.0f64

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: (cd dist && sha256sum -- *) > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --title "$GITHUB_REF_NAME" --notes "See CHANGELOG.md." dist/* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
