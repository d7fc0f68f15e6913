"""Install what the tests need, a browser too, and run them all. Arguments go to pytest."""

import os
import subprocess
import sys

from environment import ROOT, prepare

# One more than there are cores, since a test often waits. At most four, since most have a browser each.
PROCESSES = min((os.cpu_count() or 1) + 1, 4)
# tests/conftest.py makes the groups. The browsers' come first, and are the longest.
ON_EVERY_CORE = [f"--numprocesses={PROCESSES}", "--dist=loadgroup", "--no-loadscope-reorder"]

arguments = sys.argv[1:]
# One file starts sooner in one process, where `-s` and `--pdb` work too.
paths = {argument.partition("::")[0] for argument in arguments if not argument.startswith("-")}
is_one_file = sum(path.endswith(".py") for path in paths) == 1
python = prepare("test")
sys.exit(
    subprocess.call([python, "-m", "tests.browser.chromium"], cwd=ROOT)
    or subprocess.call([python, "-m", "pytest", *([] if is_one_file else ON_EVERY_CORE), *arguments], cwd=ROOT)
)
