"""The other programs that the tests marked `engines` need. `.ci/install-engines` installs them."""

import os
import shutil

from tests.support.cases import ROOT


def program(name):
    places = [os.environ.get("PATH", ""), "/usr/sbin", str(ROOT / ".ci" / "geckodriver" / "bin")]
    found = shutil.which(name, path=os.pathsep.join(places))
    assert found, f"This test needs {name}. On Debian, .ci/install-engines installs it."
    return found
