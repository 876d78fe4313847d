name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only on systems as new as the one that made it.
          - system: ubuntu-22.04
            program: dist/ReadLevel/readlevel
          - system: macos-latest
            program: dist/ReadLevel.app/Contents/MacOS/ReadLevel
          - system: windows-latest
            program: dist/ReadLevel/readlevel-cli.exe
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the libraries that Qt needs, which the build copies
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          PYTHONPATH=packaging python -c "import launch; print(*launch.missing_qt_packages(True))" |
            xargs sudo apt-get install -y
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress
      - run: python -m pip install -e ".[freeze]"
      - run: python packaging/freeze.py
      - run: python packaging/try_installed.py ${{ matrix.program }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/ReadLevel-*

  publish:
    if: github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - run: pipx run build
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
