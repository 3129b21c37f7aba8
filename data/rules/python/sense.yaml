# Raised by a model's reading: surgeon/reading.py. What follows `sense/` is the `type` in its reply.
version: 1
defaults: {type: sense, details: {needs: "analyze --llm"}}
rules:
  - id: sense/wrong-word
    message: "맞는 낱말이지만 이 자리에 올 말이 아닙니다."
    instruction: "그 낱말만 문맥에 맞는 말로 바꾸세요."
  - id: sense/missing-word
    message: "있어야 할 말이 빠졌습니다."
    instruction: "빠진 말만 채우세요."
  - id: sense/agreement
    message: "주어와 서술어, 또는 앞뒤의 말이 서로 맞지 않습니다."
    instruction: "어긋난 쪽만 고쳐 호응을 맞추세요."
  - id: sense/name
    type: name
    message: "이 자리에 올 인물의 이름이 아닙니다."
    instruction: "이름과 그 뒤의 조사만 고치세요."
  - id: sense/point-of-view
    message: "시점이 어긋납니다."
    instruction: "이 화의 시점에 맞추세요."
    repair: {waives: person}
  - id: sense/fact
    message: "이 화의 다른 대목과 사실이 어긋납니다."
    instruction: "어느 쪽이 맞는지 본문에서 분명할 때만 고치세요."
  - id: sense/note
    type: draft
    severity: critical
    message: "이야기가 아니라 초고를 쓰며 남긴 말입니다."
    instruction: "이 말만 지우세요."
  - id: sense/other
    severity: medium
    message: "뜻이 통하지 않습니다."
    instruction: "뜻이 통하도록 가장 작게 고치세요."
