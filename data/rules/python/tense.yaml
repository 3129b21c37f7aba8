# Raised by checks/style/tense.py.
version: 1
rules:
  - id: tense/stray-present
    type: rhythm
    severity: medium
    message: "과거형으로 이어지던 서술에서 이 문장만 현재형입니다."
    instruction: "서술어를 과거형으로 바꾸세요."
    repair: {waives: tense}
    invalid:
      - ["형이 돌아왔다. 개가 짖었다. 형이 대문을 ⟦연다⟧. 나는 마당으로 나갔다.", "형이 돌아왔다. 개가 짖었다. 형이 대문을 열었다. 나는 마당으로 나갔다."]
    valid: ["형이 돌아왔다. 개가 짖었다. 개는 낯선 냄새를 싫어한다. 나는 마당으로 나갔다."]
