# Untried: this workflow passes actionlint, but has never run.
name: Installers

on:
  workflow_dispatch:
  push:
    tags: ['v*']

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
          # The package asks for the libraries of the system that built it, so that is an old one.
          - {system: ubuntu-22.04, types: deb archive}
          - {system: windows-2022, types: msi}
          - {system: macos-15, types: dmg}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Install the tools for Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends binutils fakeroot xvfb xauth libgtk-3-0 libgl1 libxtst6 \
            libxxf86vm1 libasound2 fonts-dejavu-core desktop-file-utils libglib2.0-bin shared-mime-info unzip xdotool
      - name: Put WiX on the path
        if: runner.os == 'Windows'
        run: echo "${WIX}bin" >>"$GITHUB_PATH"

      - run: installer/build ${{ matrix.types }}

      - name: Try the package and the archive
        if: runner.os == 'Linux'
        run: installer/check
      - name: Try the MSI
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $msi = (Get-Item installer/target/dist/*.msi).FullName
          $setup = Start-Process msiexec -ArgumentList '/i', "`"$msi`"", '/qn' -Wait -PassThru
          if ($setup.ExitCode -ne 0) { throw "msiexec ended with $($setup.ExitCode)" }
          $env:PATH = [Environment]::GetEnvironmentVariable('PATH', 'Machine')
          feedline export samples/src/main/resources/feedline/samples/vision-campaign.feedline -o "$env:RUNNER_TEMP/all.zip"
      - name: Try the DMG
        if: runner.os == 'macOS'
        run: |
          hdiutil attach installer/target/dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Feedline.app/Contents/MacOS/Feedline" \
            export samples/src/main/resources/feedline/samples/vision-campaign.feedline -o "$RUNNER_TEMP/all.zip"

      - uses: actions/upload-artifact@v4
        with:
          name: feedline-${{ runner.os }}
          path: installer/target/dist
          if-no-files-found: error
