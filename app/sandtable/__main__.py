"""The `sandtable` program."""

import multiprocessing
import sys


def main() -> int:
    # In a frozen program a worker process starts here too, and must stop short of the arguments.
    multiprocessing.freeze_support()
    from sandtable.cli.main import run

    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
