version: 1
defaults: {type: filter-word, scope: narration}
lists:
  emotions: [두려움, 공포, 공포심, 공포감, 슬픔, 기쁨, 분노, 불안, 불안감, 외로움, 행복, 행복감, 안도, 안도감, 절망, 절망감, 죄책감, 긴장, 긴장감, 배신감, 부끄러움, 수치심, 무력감, 그리움, 혼란, 당혹감, 허탈감, 상실감, 고독, 질투, 질투심, 희열, 환희, 자부심, 성취감, 만족감, 경외감, 후회, 감동, 안타까움, 평온, 감정, 설렘, 짜증, 흥분, 서러움, 아쉬움, 고마움, 괴로움, 즐거움, 놀라움, 노여움, 무서움, 반가움, 설움, 연민, 동정, 동정심, 증오, 혐오, 환멸, 실망, 좌절, 초조, 조바심, 압박감, 피로감, 위기감, 해방감, 자괴감, 열등감, 모멸감, 굴욕감, 실망감, 좌절감, 혐오감, 불쾌감, 소외감, 고독감, 기대감, 친밀감, 경이로움, 애정, 보람, 허무, 비애]
rules:
  - id: filter-word/named-emotion
    severity: medium
    severity_in: {literary: low}
    message: "감정의 이름을 대고 ‘느꼈다’고 알리면 독자가 인물에게서 멀어집니다."
    instruction: "앞뒤에서 감정이 이미 드러나면 지우고, 아니면 ‘두려웠다’처럼 바로 서술하세요."
    phrases:
      - [["@emotions"], {tag: [JKO, JKS]}, {tag: MAG, optional: true}, 느끼, {tag: [EP, EF, EC], not_form: [고, 며, 면, 지, 게], context: true}]
      - [{tag: [XSA, VA]}, ETN, JKO, 느끼, EP, EF]
      - [[설레, 떨리], ETN, JKO, 느끼]
      - [{tag: [NNG, XSN], word: "[가-힣]{2,}[감심움][을이]"}, {tag: [JKO, JKS]}, {tag: MAG, optional: true}, 느끼, {form: [어, 지], optional: true, repeat: 2}, EP, EF]
      - [[행복, 불안, 불행, 외롭, 슬프, 기쁘, 두렵], {tag: XSA, optional: true}, 다고, 느끼, EP, EF]
      - [["@emotions"], JKO, 느끼, 고, 있]
      - [["@emotions"], {tag: [JKO, JKS]}, 느끼, ETM, 수, 있]
      - [["@emotions", 심장, 가슴], JKS, ..., ETM, [것, 거], JKO, 느끼]
    invalid: [["그는 ⟦두려움을 느꼈다⟧.", "그는 두려웠다."]]
    valid: ["“두려움을 느꼈다고?”", "두려움이 없는 아이였다."]

  - id: filter-word/felt
    severity: medium
    severity_in: {literary: low}
    message: "‘~을 느낄 수 있었다’, ‘~을 볼 수 있었다’를 거치면 감각이 한 겹 멀어집니다."
    instruction: "느끼고 보고 들었다는 말을 빼고 그 감각을 주어로 삼으세요."
    phrases:
      - [JKO, 느끼, ETM, 수, 있, EP, EF]
      - [[얼굴, 뺨, 온몸, 목, 다리, 힘, 눈물, 숨, 눈시울], JKS, ..., ETM, [것, 거], JKO, 느끼, EP, EF]
      - [는, [것, 거, 소리, 모습], JKO, [보, 듣], ETM, 수, 있, EP, EF]
      - [[한기, 전율, 오한, 위화감, 기시감, 이질감], JKO, 느끼, EP, EF]
    invalid: [["그는 방이 식어 가는 ⟦것을 느낄 수 있었다⟧.", "방이 식어 갔다."]]
    valid: ["다리에 아무 감각도 느낄 수 없었다."]
