"""How many examples a test tries. With WEBVIZ_THOROUGH, as in .ci/run, it is all of them, and otherwise a share."""

import math
import os

IS_THOROUGH = bool(os.environ.get("WEBVIZ_THOROUGH"))
ONE_IN = 1 if IS_THOROUGH else 5


def scale(count):
    return math.ceil(count / ONE_IN)


def sample(examples):
    """Only for examples of one behaviour, such as boards that must all have one solution."""
    return list(examples)[::ONE_IN]
