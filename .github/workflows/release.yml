# On a tag such as v0.3.0, builds all that users download and puts it in a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      matrix:
        include:
          - { name: windows-x64, runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x64, runner: macos-latest, target: x86_64-apple-darwin }
          # musl links statically, so this runs in a judge's empty sandbox.
          - { name: linux-x64, runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: piles-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      # A school's machine may lack Visual C++'s runtime, and nobody there can install it.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: cargo +stable build --locked --release --target "$TARGET"
      - name: Run it once
        if: matrix.name != 'macos-x64'
        run: cargo +stable run --locked --release --target "$TARGET" -- examples/tour.piles
      - name: Pack it
        run: |
          mkdir dist
          .ci/archive "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/piles.exe" "$NAME"
            7z a "dist/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/piles" "$NAME"
            tar -czf "dist/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/*

  page-and-extension:
    runs-on: ubuntu-latest
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
      - run: web/build
      - run: npm ci && npm run package
        working-directory: editors/vscode
      - run: mkdir dist && cp target/web/piles.html editors/vscode/piles.vsix dist
      - uses: actions/upload-artifact@v6
        with:
          name: page-and-extension
          path: dist/*

  draft:
    needs: [command, page-and-extension]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum piles* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "piles $GITHUB_REF_NAME" --notes "" ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
