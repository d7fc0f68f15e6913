"""Finding a browser for the tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from playwright.sync_api import sync_playwright

PROGRAMS = (
    *("chromium", "chromium-browser", "google-chrome", "microsoft-edge"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
PACKAGE_MANAGERS = {
    "apt-get": (["update", "-qq"], ["install", "-y", "-qq", "chromium"]),
    "dnf": (["install", "-y", "chromium"],),
    "pacman": (["-S", "--noconfirm", "chromium"],),
}
ADVICE = "The browser tests need Chromium or Chrome. Install one, or set WEBVIZ_BROWSER to its path."
DOWNLOAD_SECONDS = 300


def find(playwright):
    candidates = (os.environ.get("WEBVIZ_BROWSER", ""), *PROGRAMS, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def launch(playwright):
    path = find(playwright)
    if path is None:
        raise RuntimeError(ADVICE)
    return playwright.chromium.launch(executable_path=path)


def install_playwrights_own():
    with suppress(subprocess.TimeoutExpired):
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(command, timeout=DOWNLOAD_SECONDS, capture_output=True)


def install_the_systems():
    manager = next(filter(shutil.which, PACKAGE_MANAGERS), None)
    if manager and (os.geteuid() == 0 or shutil.which("sudo")):
        for arguments in PACKAGE_MANAGERS[manager]:
            subprocess.run([*(["sudo"] if os.geteuid() else []), manager, *arguments])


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
