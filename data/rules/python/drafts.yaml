# Raised by checks/draft, and the last by checks/serial/copies.py.
version: 1
defaults: {type: draft, severity: critical, about_wording: false}
rules:
  - id: leak/assistant
    message: "글을 써 준 인공 지능의 응답 문구가 원고에 남아 있습니다."
    instruction: "이야기가 아니므로 통째로 지우세요."
    invalid:
      - ["⟦네, 다음 장면을 이어서 작성하겠습니다.\n⟧비가 그쳤다.", "비가 그쳤다."]
      - ["비가 그쳤다.\n⟦수정이 필요하시면 말씀해 주세요.⟧", "비가 그쳤다.\n"]
    valid: ["“요청하신 원고를 작성해 드리겠습니다.”", "그는 밤새 원고를 수정했다."]

  - id: leak/planning-note
    message: "집필 메모나 자기 평가, 개요가 본문에 남아 있습니다."
    instruction: "이야기가 아니므로 지우거나, 남겨 두려면 <!-- --> 주석으로 옮기세요."
    invalid:
      - ["⟦분량: 오천 자 안팎\n⟧비가 그쳤다.", "비가 그쳤다."]
      - ["⟦(여기에 전투 장면 추가)\n⟧비가 그쳤다.", "비가 그쳤다."]
    valid: ["그 시점에 비가 그쳤다.", "주인공은 늘 늦게 온다.", "[체력: 8/10]"]

  - id: draft/placeholder
    message: "채우지 않은 자리 표시가 남아 있습니다."
    instruction: "이 자리에 들어갈 이름이나 내용을 쓰세요."
    repair: {by_model: false}
    invalid: [["⟦{주인공}⟧은 웃었다.", "도윤은 웃었다."]]
    valid: ["[화염구]를 날렸다."]

  - id: draft/stray-script
    message: "다른 나라 글자로 된 낱말이 문장에 섞여 있습니다."
    instruction: "같은 뜻의 우리말로 바꾸세요."
    invalid: [["그는 ⟦突然⟧ 멈췄다.", "그는 갑자기 멈췄다."]]
    valid: ["천마(天魔)가 웃었다.", "그는 SSS급이었다."]

  - id: draft/cut-off
    message: "원고가 문장 중간에서 끊겼습니다."
    instruction: "끊긴 문장부터 이어서 이 화를 끝까지 쓰세요."
    repair: {by_model: false}
    details: {needs: "a chapter of 200 characters"}

  - id: draft/duplicate
    message: "같은 대목이 두 번 들어 있습니다."
    instruction: "되풀이된 대목을 지우세요."
    repair: {by_model: false}
    details: {needs: "a passage of 150 characters"}

  - id: draft/copied-episode
    message: "앞선 화의 글이 그대로 다시 들어 있습니다."
    instruction: "되풀이된 대목을 지우고 이번 화의 내용을 쓰세요."
    repair: {by_model: false}
    details: {needs: "several episodes"}
