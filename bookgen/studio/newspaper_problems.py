"""The buttons that mend a newspaper's problems."""

from bookgen.config.source import address_of
from bookgen.model.diagnostics import Diagnostic, Message, say
from bookgen.studio.words import Json

_LOCKED = ("newsroom.sent_skipped", "newsroom.sent_contest", "newsroom.sent_unbuilt")


def is_of_newspaper(message: Message) -> bool:
    return message.key.startswith("newsroom.")


def mendings(said: Diagnostic) -> list[Json]:
    """Never that of leaving the setting out: without `sent`, every date would be unlocked."""
    message = said.message
    while inner := message.values.get("message") or message.values.get("cause"):
        message = inner
    if message.key == "newsroom.no_room" and message.values["least"] and not message.values["kept"]:
        height = f"{message.values['least']}mm"
        return [_change(say("studio.use", value=height), list(address_of(said.setting or "")), height)]
    if message.key in _LOCKED:
        before = message.values["before"]
        return [_change(say("newsroom.studio.unlock", before=before), ["sent"], str(before))]
    return []


def _change(label: Message, path: list[str | int], value: str) -> Json:
    return {"label": label, "changes": [{"path": path, "value": value}]}
