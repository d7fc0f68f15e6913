"""Install webviz if need be, and start it. Arguments go to the `webviz` command."""

import os
import signal
import subprocess
import sys

from environment import prepare

command = [prepare(), "-m", "webviz", *sys.argv[1:]]
if os.name == "nt":
    # Ctrl-C reaches the server too, and it is for that to end in good order.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
# The server takes this process's place, so that a signal to it leaves nothing behind.
os.execv(command[0], command)
