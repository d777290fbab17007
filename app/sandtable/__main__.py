"""The `sandtable` program."""

import gc
import multiprocessing
import sys


def main() -> int:
    # In a frozen program a worker process starts here too, and must stop short of the arguments.
    multiprocessing.freeze_support()
    gc.disable()  # modules are never garbage, and looking through them slows the launch
    from sandtable.cli.main import run

    gc.freeze()
    gc.enable()
    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
