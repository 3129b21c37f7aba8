# Raised by checks/proofreading/learned. A finding's own message is in data/corrector/kinds.toml.
version: 1
defaults:
  severity: medium
rules:
  - id: spacing/learned
    message: "규칙이 다루지 않는 띄어쓰기 오류를 학습된 교정기가 찾습니다."
    source: 한글 맞춤법 제2항
    invalid: [["아이는 ⟦무럭 무럭⟧ 자랐다.", "아이는 무럭무럭 자랐다."]]
    valid: ["길을 알려주는 아이", "“그, 그건 흑린갑주잖아!”"]

  - id: spelling/learned
    message: "규칙이 다루지 않는 오타와 소리 나는 대로 적은 말을 학습된 교정기가 찾습니다."
    source: 한글 맞춤법 제1항
    invalid: [["그녀의 얼굴이 ⟦창백헤졌다⟧.", "그녀의 얼굴이 창백해졌다."]]
    valid: ["“나두 같이 가구 싶어.”", "세르카딘은 문을 닫았다."]
