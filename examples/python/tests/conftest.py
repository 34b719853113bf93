import signal
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[3]


@pytest.fixture
def data():
    return REPOSITORY / "tests" / "data"


@pytest.fixture
def manual():
    return (REPOSITORY / "docs" / "python.md").read_text(encoding="utf-8")


@pytest.fixture
def ctrl_c():
    """Call it, and a signal soon raises what Ctrl-C does."""
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    yield lambda: signal.setitimer(signal.ITIMER_REAL, 0.2)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, earlier)
