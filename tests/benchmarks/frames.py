"""Frame times in the browser."""

from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.measuring import largest_boards, percentile, random_maze, table
from tests.browser.chromium import launch
from tests.browser.visitor import WIDE, Visitor
from tests.support.serving import serving

SCRIPT = (Path(__file__).parent / "frames.js").read_text(encoding="utf-8").strip().removesuffix(";")
FRAMES = 240
SHARED_RUNS = [("playing", 0), ("playing", 0.9), ("seeking", 0), ("stepping back", 0.1), ("stepping back", 1)]
SHEET = "Time: 48876395\nDistance: 39912048172016"
LATE_MS = 1.5 * 1000 / 60


def run():
    scenes = {
        "maze, 20,000 columns": ("maze", random_maze(20_000), SHARED_RUNS),
        "meander, 50×50": ("meander", largest_boards()[1], [*SHARED_RUNS, ("zooming", 0.9), ("zooming", 1)]),
        "meander, 50×50, with Program": ("meander", largest_boards()[1], [("playing", 0), ("seeking", 0)]),
        "race, full size, bisected": ("race", SHEET, [("playing", 0), ("seeking", 0)]),
        "meander, 15×15, in Play": ("meander", None, [("clicking", 0), ("drawing", 0)]),
    }
    rows = []
    with serving() as server, sync_playwright() as playwright:
        user = Visitor(launch(playwright).new_page(**WIDE))
        for name, (page, text, runs) in scenes.items():
            new_puzzle = user.page.request.get(f"{server.url}/api/v1/meander/new?size=15&seed=1").json()
            user.page.goto(server.url + (f"/{page}" if text else new_puzzle["link"]))
            if text:
                user.solve(text)
            if page == "race":
                user.choose("Bisect")
            if name.endswith("Program"):
                user.open_tab("Program")
            user.page.wait_for_timeout(2000)
            for action, start in runs:
                frames = user.page.evaluate(SCRIPT, {"action": action, "start": start, "frames": FRAMES})
                work = [float(frame["work"]) for frame in frames]
                on_time = sum(b["began"] - a["began"] < LATE_MS for a, b in pairwise(frames)) / (FRAMES - 1)
                rows.append(
                    [name, f"{action} from {start:.0%}", median(work), percentile(work, 0.95), f"{on_time:.0%}"]
                )
    table(["puzzle", "action", "median ms", "95% within ms", "frames on time"], rows)
