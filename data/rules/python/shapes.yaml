# Raised by checks/style/shapes.py.
version: 1
rules:
  - id: habit/not-a-b
    type: banned-expression
    severity: medium
    message: "‘A가 아니었다. B였다.’는 기계가 쓴 글에 가장 흔한 틀입니다."
    instruction: "부정하는 문장을 지우고, 그것이 무엇인지를 한 문장으로 말하세요."
    invalid: [["⟦그것은 부탁이 아니었다. 명령이었다.⟧", "그것은 명령이었다."]]
    valid: ["그는 의사가 아니었다. 우리는 다른 사람을 불렀다."]

  - id: habit/neither-nor
    type: banned-expression
    severity: medium
    message: "두 번 부정하고 ‘그저’, ‘오직’으로 받는 것은 기계가 쓴 글에 흔한 틀입니다."
    instruction: "부정하는 두 문장을 지우고, 실제로 한 일이나 있는 것만 쓰세요."
    invalid: [["⟦형은 울지 않았다. 화내지도 않았다. 그저 웃었다.⟧", "형은 웃기만 했다."]]
    valid: ["형은 오지 않았다. 전화도 없었다. 우리는 먼저 밥을 먹었다."]

  - id: habit/lofty-closing
    type: banned-expression
    severity: medium
    message: "장면의 끝에서 서술자가 큰 말로 뜻을 정리하거나 앞일을 내비칩니다."
    instruction: "이 문장을 지우고, 장면의 마지막 행동이나 대사에서 끝내세요."
    invalid:
      - ["“다 했니?”\n“아직요.”\n“쉬었다 해라.”\n“괜찮아요.”\n⟦그렇게 소년은 어른이 되어 갔다.⟧", "“다 했니?”\n“아직요.”\n“쉬었다 해라.”\n“괜찮아요.”\n소년은 남은 장작을 마저 팼다."]
    valid: ["“다 했니?”\n“아직요.”\n“쉬었다 해라.”\n“괜찮아요.”\n이제 비가 내리기 시작했다."]

  - id: rhythm/fragment-run
    type: rhythm
    severity: medium
    message: "토막 문장이 셋 이상 이어져 메모처럼 읽힙니다."
    instruction: "토막들을 서술어가 있는 한두 문장으로 이으세요."
    invalid: [["⟦빈 의자. 식은 국. 꺼진 불.⟧", "의자는 비었고 불 꺼진 식탁에서 국이 식어 갔다."]]
    valid: ["빈 의자. 그는 그 앞에 한참 서 있었다.", "쿵. 쿵. 쿵."]

  - id: rhythm/same-ending
    type: rhythm
    severity: medium
    severity_in: {literary: low}
    message: "같은 말로 끝나는 문장이 잇따릅니다."
    instruction: "두 문장을 하나로 잇거나, 한 문장의 서술어를 바꾸세요."
    invalid:
      - ["⟦비가 올 듯했다. 길이 막힐 듯했다. 늦을 듯했다. 혼날 듯했다.⟧", "비가 오면 길이 막혀 늦을 테고, 그러면 혼날 듯했다."]
    valid: ["그는 문을 열었다. 방은 어두웠다. 불을 켰다. 아무도 없었다."]

  - id: rhythm/same-opening
    type: rhythm
    severity: medium
    severity_in: {literary: low}
    message: "같은 말로 시작하는 문장이 잇따릅니다."
    instruction: "되풀이되는 첫머리를 한 번만 남기고 문장을 이으세요."
    invalid: [["⟦그리고 문을 열었다. 그리고 불을 켰다. 그리고 가방을 놓았다.⟧", "문을 열고 불을 켠 뒤 가방을 놓았다."]]
    valid: ["나는 문을 열었다. 나는 불을 켰다. 방은 비어 있었다."]

  - id: rhythm/same-length
    type: rhythm
    severity: low
    message: "길이가 비슷한 문장이 일곱 번 이상 이어져 단조롭습니다."
    instruction: "이어지는 동작 두셋을 한 문장으로 묶어 길이에 변화를 주세요."
    invalid:
      - ["⟦문을 연다. 불을 켠다. 신을 벗는다. 물을 튼다. 손을 씻는다. 옷을 건다. 잠을 잔다.⟧", "문을 열고 불을 켠다. 신을 벗고 손을 씻은 뒤 옷을 건다. 잠을 잔다."]
    valid: ["문을 열었다. 불을 켰다. 신을 벗었다."]

  - id: rhythm/fragments
    type: rhythm
    severity: low
    budget: always
    message: "서술어 없이 끊은 문장이 잦습니다."
    instruction: "되풀이하는 토막은 지우거나 곁의 문장에 이으세요. 인물의 속말이면 두세요."
    invalid: [["형은 역까지 혼자 걸었다. ⟦아주 느린 걸음으로.⟧", "형은 역까지 혼자 아주 느린 걸음으로 걸었다."]]
    valid: ["그는 느린 걸음으로 걸었다."]

  - id: rhythm/clipped
    type: rhythm
    severity: low
    budget: always
    message: "세 어절 이하의 짧은 문장이 잦습니다."
    instruction: "이어지는 동작이나 원인과 결과를 한 문장으로 묶으세요."
    invalid: [["⟦문이 열렸다.⟧ 찬 바람이 방 안으로 들어왔다.", "문이 열리자 찬 바람이 방 안으로 들어왔다."]]
    valid: ["문이 열리자 찬 바람이 들어왔다."]

  - id: rhythm/labelling
    type: rhythm
    severity: low
    budget: always
    message: "‘~이었다’로 이름 붙이며 끝나는 문장이 잦습니다."
    instruction: "명사로 맺은 문장을 동사나 형용사로 맺으세요."
    invalid: [["비가 왔다. ⟦형은 몹시 지친 걸음이었다.⟧", "비가 왔다. 형은 지쳐서 발을 끌었다."]]
    valid: ["그는 지쳐서 발을 끌었다."]

  - id: rhythm/echo
    type: rhythm
    severity: low
    budget: always
    message: "앞 문장의 끝말을 그대로 받는 문장이 잦습니다."
    instruction: "두 문장을 하나로 잇거나 서술어를 바꾸세요."
    invalid: [["형은 그날 집에 없었다. ⟦누나도 저녁 내내 집에 없었다.⟧ 나는 대문 앞에서 돌아섰다.", "형도 누나도 집에 없었다. 나는 돌아섰다."]]
    valid: ["형은 집에 없었다. 나는 돌아섰다."]
