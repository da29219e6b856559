name: Package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run package

      - name: Install and smoke-test the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb ./dist/*.deb
          xvfb-run --auto-servernum node scripts/smoke-test.ts sheetspeak-desktop
      - name: Run the installer and smoke-test the app
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/*.exe).FullName '/S', "/D=$env:RUNNER_TEMP\Sheetspeak"
          node scripts/smoke-test.ts "$env:RUNNER_TEMP\Sheetspeak\Sheetspeak.exe"
      - name: Install and smoke-test the dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Sheetspeak.app" /Applications/Sheetspeak.app
          hdiutil detach "$RUNNER_TEMP/dmg"
          node scripts/smoke-test.ts /Applications/Sheetspeak.app/Contents/MacOS/Sheetspeak

      - name: Install and smoke-test the command line
        run: |
          npm pack --pack-destination dist
          mkdir "$RUNNER_TEMP/cli" && cd "$RUNNER_TEMP/cli"
          npm install "$GITHUB_WORKSPACE"/dist/*.tgz
          printf 'Region,Amount\nNorth,120\nSouth,80\nNorth,200\n' > sales.csv
          npx sheetspeak ask 'What is the total amount in the North region?' --file sales.csv --json | grep -F '[[320]]'

      - uses: actions/upload-artifact@v4
        with:
          name: sheetspeak-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
            dist/*.tgz
          if-no-files-found: error
