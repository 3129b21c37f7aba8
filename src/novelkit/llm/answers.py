"""The JSON that a stage expects, and what is wrong with a reply that isn't it."""

import re
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from novelkit.llm.protocol import Failure, Reply

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)
_REASONS: dict[Failure, str] = {
    "refusal": "모델이 답하기를 거절했습니다. 계속 그러면 직접 고치거나 다른 모델을 쓰세요.",
    "truncated": "모델의 답이 길이 한도에서 잘렸습니다. 계속 그러면 llm.max_reply_tokens 설정을 늘리세요.",
    "overflow": "글이 모델의 문맥 길이를 넘습니다. llm.chapter_characters 설정을 줄이세요.",
    "malformed": "모델의 답이 비었거나 약속한 JSON 형식이 아닙니다. 계속 그러면 다른 모델을 쓰세요.",
}


class Answer(BaseModel):
    """Subclasses have no docstrings or limits: those would go into the schema that is sent.

    The schema asks for every field and no other. A reply may still omit one that has a default, or add one.
    """

    model_config = ConfigDict(extra="ignore", frozen=True, strict=True)


Words = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
"""For a field that may be empty. A server that doesn't enforce the schema lets a model write null."""
AnswerT = TypeVar("AnswerT", bound=Answer)


class BadReplyError(Exception):
    """Its message is the reason, in Korean, for the writer and for the model's next try."""

    def __init__(self, failure: Failure, reason: str = "") -> None:
        super().__init__(reason or _REASONS[failure])
        self.failure = failure


def read_answer(reply: Reply, answer: type[AnswerT]) -> AnswerT:
    if reply.failure:
        raise BadReplyError(reply.failure)
    text = reply.text.strip()
    try:
        return answer.model_validate_json(fenced[1] if (fenced := _FENCED.fullmatch(text)) else text)
    except ValidationError:
        raise BadReplyError("malformed") from None


@cache
def schema_of(answer: type[Answer]) -> dict[str, Any]:
    """With the keywords that every server takes, and no others."""
    schema = answer.model_json_schema()
    definitions = schema.get("$defs", {})

    def plain(node: Any) -> Any:
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return plain(definitions[node["$ref"].rpartition("/")[2]])
        kept = {key: plain(value) for key, value in node.items() if key not in ("title", "default", "$defs")}
        if "properties" in node:
            properties = {name: plain(value) for name, value in node["properties"].items()}
            kept |= {"properties": properties, "required": list(properties), "additionalProperties": False}
        return kept

    return dict(plain(schema))
