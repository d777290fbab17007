"""A display for a smoke test's windows."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

OFFSCREEN = {"QT_QPA_PLATFORM": "offscreen"}


@contextmanager
def display() -> Iterator[dict[str, str]]:
    """The environment variables that lead to it. On Linux it is an X server of its own."""
    if sys.platform != "linux":
        yield {}
        return
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        raise SystemExit("The smoke test needs Xvfb and xdotool: sudo apt-get install xvfb xdotool")
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1920x1200x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(writer)
            with os.fdopen(reader, encoding="ascii") as pipe:
                if not (number := pipe.readline().strip()):
                    raise SystemExit("Xvfb did not start.")
            yield {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()
