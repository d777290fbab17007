"""What every reply of the engine protocol holds."""

from typing import Any

from sandtable.core.decision import Option
from sandtable.core.log import merged
from sandtable.session.frames import REFEREE, Prompt, Viewer
from sandtable.session.interface import Session

Reply = dict[str, Any]


def reply_from(session: Session, since: int, seat: Viewer = REFEREE) -> Reply:
    """With the log from the cursor `since` on, and without what `seat` may not see."""
    status, now = session.status(), session.snapshot(seat)
    prompt = now.prompt or Prompt(status.asked, "confirm", "Waiting for another seat.", ())
    result = status.result
    return {
        "ok": True,
        "decision": None if result else _decision(prompt, seat),
        "position": now.position,
        "log": [line.text for line in merged(entry.line for entry in session.log(seat, since))],
        "result": {"winners": list(result.winners), "scores": result.scores} if result else None,
    }


def _decision(prompt: Prompt, seat: Viewer) -> dict[str, Any]:
    options = prompt.options if seat in (REFEREE, prompt.faction) else ()
    return {
        "faction": prompt.faction,
        "kind": prompt.kind,
        "prompt": prompt.text,
        "source": prompt.source,
        "purpose": prompt.purpose,
        "options": [_option(option) for option in options],
    }


def _option(option: Option) -> dict[str, Any]:
    extras = ("space", "piece", "origin", "target", "cost", "note")
    present = {name: value for name in extras if (value := getattr(option, name))}
    return {"id": option.id, "label": option.label} | present
