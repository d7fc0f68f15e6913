"""The unit tests in tests/js, run by the Node that Playwright's package carries.

That Node knows an ES module by its syntax, so the pages' .js files need no package.json.
"""

import json
import os
import re
import subprocess
from pathlib import Path

import playwright
import pytest

from tests.support.cases import ROOT

NODE = Path(playwright.__file__).parent / "driver" / ("node.exe" if os.name == "nt" else "node")
TESTS = ROOT / "tests" / "js"
FOLDERS = sorted({os.path.relpath(file.parent, TESTS) for file in TESTS.rglob("*.test.js")})
# Less than pytest allows, so that Node can name the test and end its process.
SECONDS_UNTIL_HUNG = 240


def run_node_tests(folder, server):
    names = sorted(file.name for file in folder.glob("*.test.js"))
    # In one process, the files share their modules and the server's replies.
    command = [
        NODE,
        "--test",
        "--test-isolation=none",
        "--test-reporter=tap",
        f"--test-timeout={SECONDS_UNTIL_HUNG * 1000}",
        *names,
    ]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    node = subprocess.run(command, cwd=folder, env=os.environ | {"WEBVIZ_URL": server}, **options)
    if node.returncode:
        pytest.fail(node.stdout, pytrace=False)
    # Node reports a file without tests as one passing test, named after the file.
    empty = [name for name in names if f"# Subtest: {name}\n" in node.stdout]
    if empty or re.search(r"^# (pass 0|skipped [1-9])", node.stdout, re.MULTILINE):
        pytest.fail(f"{empty or folder.name} ran no test, or skipped some.\n{node.stdout}", pytrace=False)


def run_node_script(path, server, given):
    """What a script in tests/js makes of some data, for a test that needs Python too. Both ways it is JSON."""
    options = {"env": os.environ | {"WEBVIZ_URL": server}, "input": json.dumps(given).encode()}
    return json.loads(subprocess.check_output([NODE, TESTS / path], **options))


@pytest.mark.parametrize("name", [pytest.param(name, marks=pytest.mark.xdist_group(f"js-{name}")) for name in FOLDERS])
def test_the_units(name, server):
    run_node_tests(TESTS / name, server)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("", "ran no test"),
        ("describe('empty', () => {});", "ran no test"),
        ("test.skip('skipped', () => {});", "ran no test"),
        ("test('wrong', async () => { throw (await fetch(process.env.WEBVIZ_URL)).statusText; });", "error: 'OK'"),
    ],
    ids=["no test", "an empty suite", "all skipped", "a failure that quotes the server"],
)
def test_a_file_that_proves_nothing_or_fails_is_reported(tmp_path, server, source, words):
    file = tmp_path / "sample.test.js"
    file.write_text(f"import {{ describe, test }} from 'node:test';\n{source}", encoding="utf-8")
    with pytest.raises(pytest.fail.Exception, match=words):
        run_node_tests(tmp_path, server)


def test_an_empty_file_is_reported_among_others(tmp_path, server):
    (tmp_path / "sound.test.js").write_text("import { test } from 'node:test';\ntest('a', () => {});", encoding="utf-8")
    (tmp_path / "empty.test.js").touch()
    with pytest.raises(pytest.fail.Exception, match=r"empty\.test\.js'] ran no test"):
        run_node_tests(tmp_path, server)
