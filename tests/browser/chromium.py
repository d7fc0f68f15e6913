"""Finding a browser for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import partial

from playwright.sync_api import Error, sync_playwright

# The headless shell is Chromium without its windows' toolbars, and opens a page for half the work.
SHELL = "chromium-headless-shell"
PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome", "microsoft-edge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# The commands of each are tried until one succeeds.
PACKAGE_MANAGERS = {
    "apt-get": (["install", "-y", "-qq", SHELL], ["install", "-y", "-qq", "chromium"]),
    "dnf": (["install", "-y", "chromium"],),
    "pacman": (["-S", "--noconfirm", "chromium"],),
}
ADVICE = "The browser tests need Chromium or Chrome. Install one, or set WEBVIZ_BROWSER to its path."
DOWNLOAD_SECONDS = 300


def launch(playwright, *flags):
    """Start the browser that WEBVIZ_BROWSER names, or else a headless shell, or else a whole browser."""
    start = partial(playwright.chromium.launch, args=flags)
    if path := find(os.environ.get("WEBVIZ_BROWSER", ""), SHELL):
        return start(executable_path=path)
    try:
        # Without a path, Playwright starts its own headless shell.
        return start()
    except Error as error:
        if path := find(*PROGRAMS, playwright.chromium.executable_path):
            return start(executable_path=path)
        raise RuntimeError(ADVICE) from error


def find(*programs):
    return next(filter(None, map(shutil.which, programs)), None)


def install_playwrights_own():
    with suppress(subprocess.TimeoutExpired):
        command = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
        subprocess.run(command, timeout=DOWNLOAD_SECONDS, capture_output=True)


def install_the_systems():
    manager = next(filter(shutil.which, PACKAGE_MANAGERS), None)
    if manager and (os.geteuid() == 0 or shutil.which("sudo")):
        command = [*(["sudo"] if os.geteuid() else []), manager]
        if manager == "apt-get":
            subprocess.run([*command, "update", "-qq"])
        for arguments in PACKAGE_MANAGERS[manager]:
            if subprocess.call([*command, *arguments]) == 0:
                return


def works():
    """A downloaded browser may still lack the system libraries that it needs."""
    with sync_playwright() as playwright, suppress(Exception):
        launch(playwright).close()
        return True
    return False


if __name__ == "__main__":
    for whose, install in (("Playwright's own", install_playwrights_own), ("the system's", install_the_systems)):
        if works():
            sys.exit()
        print(f"No working browser was found; installing {whose} Chromium.", flush=True)
        install()
    sys.exit(None if works() else ADVICE)
