"""The settings file, for a window that must open even if that file is damaged."""

import logging

from sandtable.core.errors import InputError
from sandtable.files.settings import Settings, read_settings, write_settings

_log = logging.getLogger(__name__)


def recall() -> Settings:
    try:
        return read_settings()
    except InputError as error:
        _log.warning("%s", error)
        return Settings()


def remember(**changes: object) -> str:
    """Change some settings. Returns why they could not be kept, if they could not."""
    try:
        old = read_settings()
        if (new := old.model_copy(update=changes)) != old:
            write_settings(new)
    except InputError as error:
        _log.warning("%s", error)
        return str(error)
    return ""
