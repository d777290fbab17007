"""Words any failure as one sentence."""

import os
import traceback

from sandtable.core.errors import InputError


def sentence(error: Exception) -> str:
    """With SANDTABLE_DEBUG set, the traceback goes to standard error as well."""
    if os.environ.get("SANDTABLE_DEBUG"):
        traceback.print_exception(error)
    if isinstance(error, InputError):
        text = str(error)
    elif isinstance(error, OSError):
        text = f"The system refused: {error}."
    else:
        where = "".join(f" {note}" for note in getattr(error, "__notes__", ()))
        text = (
            f"Sandtable itself went wrong{where} ({type(error).__name__}: {error}); "
            "set SANDTABLE_DEBUG=1 to see where."
        )
    return " ".join(text.splitlines())
