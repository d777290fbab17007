"""The `sandtable` program, in a process of its own."""

import subprocess
import sys


def sandtable(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "sandtable", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done
