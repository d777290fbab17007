"""Words any failure as one sentence, and puts that where it will be seen."""

import os
import sys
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


def tell(text: str, *, at_a_desktop: bool = False) -> None:
    """A program that was started from an icon has no terminal, so it uses a window."""
    if sys.stderr is not None:
        print(f"sandtable: {text}", file=sys.stderr)
    # macOS starts a bundle's program as a child of process 1.
    from_the_finder = sys.platform == "darwin" and os.getppid() == 1
    if sys.stderr is None or at_a_desktop or from_the_finder:
        _show(text)


def _show(text: str) -> None:
    if sys.platform == "win32":  # its own box works even when Qt is what has failed
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Sandtable cannot start", 0x10)
        return
    try:
        from sandtable.ui.dialogs.last_words import show_last_words
    except ImportError:  # there is no Qt, and standard error has been told
        return
    show_last_words(text)
