"""Install what the tests need, a browser too, and run them all. Arguments go to pytest."""

import subprocess
import sys

from environment import ROOT, prepare

python = prepare("test")
sys.exit(
    subprocess.call([python, "-m", "tests.browser.chromium"], cwd=ROOT)
    or subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=ROOT)
)
