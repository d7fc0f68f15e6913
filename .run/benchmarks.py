"""Install what the benchmarks need, and run those named, or all."""

import subprocess
import sys

from environment import ROOT, prepare

python = prepare("test", "bench")
sys.exit(
    subprocess.call([python, "-m", "tests.browser.chromium"], cwd=ROOT)
    or subprocess.call([python, "-m", "tests.benchmarks", *sys.argv[1:]], cwd=ROOT)
)
