"""packaging/ and tools/ hold scripts, which import their neighbours by bare name."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path += [str(ROOT / "packaging"), str(ROOT / "tools")]
