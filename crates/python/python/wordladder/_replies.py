"""A model's reply, as text or in chat form."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

Message: TypeAlias = Mapping[str, Any]
Reply: TypeAlias = str | Message | Sequence[Message] | None


def chat_text(reply: object) -> str:
    """The text of the assistant's last message, without its reasoning or its calls of tools."""
    messages = [reply] if isinstance(reply, Mapping) else reply
    if not isinstance(messages, list | tuple) or not all(
        isinstance(message, Mapping) and not message.keys().isdisjoint({"role", "content"})
        for message in messages
    ):
        raise TypeError(
            "an answer is a str, None, or chat messages such as "
            '[{"role": "assistant", "content": "cold, cord"}]'
        )
    own = [message for message in messages if message.get("role", "assistant") == "assistant"]
    content = own[-1].get("content") if own else None
    if content is None or isinstance(content, str):
        return content or ""
    if not isinstance(content, list | tuple) or not all(isinstance(p, Mapping) for p in content):
        raise TypeError('a message\'s content is a str, or parts such as [{"type": "text", ...}]')
    return "".join(part["text"] for part in content if part.get("type") in ("text", "output_text"))
