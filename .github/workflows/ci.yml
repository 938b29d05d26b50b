name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: swift:6.3
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run

  apple:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: Use the newest Xcode
        run: sudo xcode-select --switch "$(printf '%s\n' /Applications/Xcode_*.app | sort -V | tail -n 1)"
      - name: Test on macOS, which has no UIKit
        run: swift test
      - name: Run the soak and the benchmark outside a test runner
        run: |
          swift run chairlift-soak --percent 0.1
          swift run chairlift-benchmark stores
      - name: Run the UIKit tests in an iOS simulator
        run: .ci/simulator
      - name: Build the example app
        working-directory: Examples/iOS/ChairliftExample.swiftpm
        run: xcodebuild build -scheme ChairliftExample -destination 'generic/platform=iOS Simulator'
