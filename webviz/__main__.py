"""`python -m webviz`."""

import sys

from webviz.cli import main

sys.exit(main())
