import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.visitor import CAPTION_IS
from tests.support.cases import ROOT
from tests.support.effort import sample
from webviz import show, solve
from webviz.puzzles import PUZZLES

CELLS = [
    f"import sys; sys.path.insert(0, {str(ROOT)!r})\nimport webviz",
    "webviz.show('maze', 'xX*/x1*', at=0, title='\"></iframe><b>Mine')",
    "webviz.show('maze', '1x1x/***X', mode='try')",
    "webviz.show('race', 'Time: 7 Distance: 9', method='bisect', at=0)",
    "webviz.show('meander', '06/43', mode='play')",
]
SETTLED_HEIGHT = """async () => {
  const page = document.documentElement;
  for (let same = 0; same < 10; ) {
    const last = innerHeight;
    await new Promise(requestAnimationFrame);
    same = page.scrollHeight === innerHeight && page.scrollWidth === innerWidth && innerHeight === last ? same + 1 : 0;
  }
  return innerHeight;
}"""


def test_several_puzzles_play_in_a_notebook_that_was_run_and_exported(visit, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    nbformat.write(notebook, tmp_path / "my.ipynb")
    # The other templates load scripts from other hosts.
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", "--template", "basic", "my.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    (file := tmp_path / "page.html").write_bytes(b"<meta charset=utf-8>" + (tmp_path / "my.html").read_bytes())
    page = visit(file.as_uri(), offline=True).page
    expect(page.locator("iframe")).to_have_count(4)
    maze, predicted, race, meander = (page.locator("iframe").nth(at).content_frame for at in range(4))

    expect(maze.get_by_text('"></iframe><b>Mine')).to_be_visible()
    expect(race.get_by_role("button", name="Next", exact=True)).to_be_enabled()
    assert page.evaluate("scrollY") == 0
    maze.get_by_role("button", name="Play", exact=True).click()
    walk = maze.owner.element_handle().content_frame()
    walk.wait_for_function(CAPTION_IS, arg=solve("maze", "xX*/x1*")["trace"][1]["text"])
    predicted.get_by_role("button", name="Out of the maze").click()
    expect(predicted.get_by_text("Not quite.")).to_be_visible()
    expect(race.get_by_role("slider", name="Position")).to_have_value("0")
    race.get_by_role("textbox", name="Exact milliseconds").fill("3")
    race.get_by_role("button", name="Launch").click()
    expect(race.locator("#worked")).to_contain_text("wins")
    meander.get_by_role("gridcell", name="empty").click()
    expect(meander.get_by_role("status", name="Caption")).to_contain_text("Solved")


@pytest.mark.parametrize("name", sample(PUZZLES))
def test_a_frame_grows_until_nothing_scrolls_inside_it(visit, tmp_path, name):
    written = show(name, PUZZLES[name].examples[0].text, at=1)._repr_html_()
    assert "\n" not in written
    (file := tmp_path / "page.html").write_text(f"<meta charset=utf-8>{written}", encoding="utf-8")
    page = visit(file.as_uri()).page
    for width in (1100, 780, 336):
        page.set_viewport_size({"width": width, "height": 800})
        expect(page.frames[1].get_by_role("status", name="Caption")).not_to_be_empty()
        assert page.frames[1].wait_for_function(SETTLED_HEIGHT).json_value() < 2000
