"""The script that a frozen Sandtable starts from."""

import sys

from sandtable.__main__ import main

sys.exit(main())
