"""A session whose every argument and result is written as JSON and read back, as over a network."""

import inspect
from concurrent.futures import Future
from functools import cache
from typing import get_args, get_origin, get_type_hints

from pydantic import TypeAdapter

from sandtable.lessons.session import LessonSession
from sandtable.session.interface import Session
from sandtable.session.workers import then

_adapter = cache(TypeAdapter)


def through_json(value, kind):
    adapter = _adapter(kind)
    return adapter.validate_json(adapter.dump_json(value, warnings="error"))


@cache
def _described(name):
    method = getattr(LessonSession, name)
    return inspect.signature(method), get_type_hints(method)


class OverJson:
    """It has only what the Session interface names. The `slow` answers wait for `flush`."""

    def __init__(self, session, *, slow=()):
        self._session, self._slow, self._held = session, slow, []
        self.game, self.lesson = session.game, getattr(session, "lesson", None)
        self.calls = set()

    def flush(self):
        while self._held:
            answer, value = self._held.pop(0)
            answer.set_result(value.result())

    def __getattr__(self, name):
        signature, kinds = _described(name)

        def call(*args, **keywords):
            self.calls.add(name)
            given = list(signature.bind(self, *args, **keywords).arguments.items())[1:]
            sent = {key: through_json(value, kinds[key]) for key, value in given}
            result, kind = getattr(self._session, name)(**sent), kinds["return"]
            if kind is Session:
                return OverJson(result)
            if get_origin(kind) is not Future:
                return through_json(result, kind)
            result = then(result, lambda value: through_json(value, get_args(kind)[0]))
            if name in self._slow:
                self._held.append((later := Future(), result))
                return later
            return result

        return call
