# Raised by the judge in checks/proofreading. data/corrector/reasons.toml says which fault falls under which.
version: 1
rules:
  - id: spacing/noun-hada
    message: "명사에 붙는 ‘-하다’, ‘-되다’ 같은 말은 접미사이므로 붙여 씁니다. 명사를 꾸미는 말이 있을 때만 띄어 씁니다."
    source: 한글 맞춤법 제2항, 한국어기초사전
    invalid: [["비가 내리기 ⟦시작 했다⟧.", "비가 내리기 시작했다."]]
    valid: ["무슨 생각 하니?", "시간 되면 들러라."]

  - id: spacing/compound-verb
    message: "사전에 한 단어로 오른 동사와 형용사는 붙여 씁니다."
    source: 한글 맞춤법 제2항, 한국어기초사전
    invalid: [["바닥에 ⟦주저 앉았다⟧.", "바닥에 주저앉았다."]]
    valid: ["나와는 아무 상관 없다.", "책을 읽어 보았다."]

  - id: spacing/determiner
    message: "관형사는 뒤의 명사와 띄어 씁니다."
    source: 한글 맞춤법 제2항
    invalid: [["그는 ⟦아무말도⟧ 하지 않았다.", "그는 아무 말도 하지 않았다."]]
    valid: ["아무것도 없다.", "어느새 밤이었다."]

  - id: spacing/modifier
    message: "꾸미는 말과 꾸밈을 받는 명사는 띄어 씁니다."
    source: 한글 맞춤법 제2항
    invalid: [["전쟁이 ⟦끝난후에⟧ 만나자.", "전쟁이 끝난 후에 만나자."]]
    valid: ["큰일이 났다.", "붉은달 기사단이 왔다."]

  - id: spacing/place-noun
    message: "‘안’, ‘밖’, ‘앞’, ‘속’, ‘정도’ 같은 명사는 한 단어로 굳은 경우가 아니면 앞말과 띄어 씁니다."
    source: 한글 맞춤법 제2항, 한국어기초사전
    invalid: [["⟦동굴밖으로⟧ 나왔다.", "동굴 밖으로 나왔다."]]
    valid: ["창밖을 보았다.", "마음속으로 빌었다."]

  - id: spacing/gatda
    message: "‘같다’는 형용사이므로 앞말과 띄어 씁니다. 조사 ‘같이’는 붙여 씁니다."
    source: 한글 맞춤법 제2항, 한국어기초사전
    invalid: [["⟦바보같은⟧ 소리 마.", "바보 같은 소리 마."]]
    valid: ["바보같이 웃었다.", "실낱같은 희망이다."]

  - id: spacing/after-particle
    message: "조사 뒤에 오는 단어는 띄어 씁니다."
    source: 한글 맞춤법 제2항
    invalid: [["그는 ⟦집에갔다⟧.", "그는 집에 갔다."]]
    valid: ["고향을 뒤로하고 떠났다."]

  - id: spacing/after-ending
    message: "연결 어미 뒤에 오는 용언은 띄어 씁니다."
    source: 한글 맞춤법 제2항
    invalid: [["말을 ⟦타고가면⟧ 빠르다.", "말을 타고 가면 빠르다."]]
    valid: ["품으로 파고들었다.", "문을 닫고선 돌아섰다."]

  - id: spacing/phrase
    message: "사전에 한 단어로 오르지 않은 말은 단어마다 띄어 씁니다."
    source: 한글 맞춤법 제2항, 한국어기초사전
    invalid: [["그는 ⟦깜짝놀랐다⟧.", "그는 깜짝 놀랐다."]]
    valid: ["그는 금세 눈치챘다."]

  - id: spacing/two-verbs
    message: "보조 용언이 아닌 용언은 앞의 용언과 띄어 씁니다. 사전에 한 단어로 오른 말만 붙여 씁니다."
    source: 한글 맞춤법 제2항, 한국어기초사전
    invalid: [["그는 ⟦피곤해보였다⟧.", "그는 피곤해 보였다."]]
    valid: ["책을 읽어보았다.", "끝까지 살아남았다."]

  - id: spacing/title
    message: "이름 뒤의 호칭어와 관직명은 띄어 씁니다."
    source: 한글 맞춤법 제48항
    invalid: [["⟦이순신장군이⟧ 앞장섰다.", "이순신 장군이 앞장섰다."]]
    valid: ["대장군이 앞장섰다."]

  - id: spacing/learned
    severity: medium
    message: "규칙이 다루지 않는 띄어쓰기 오류를 학습된 교정기가 찾습니다."
    source: 한글 맞춤법 제2항
    invalid: [["아이는 ⟦무럭 무럭⟧ 자랐다.", "아이는 무럭무럭 자랐다."]]
    valid: ["길을 알려주는 아이", "“그, 그건 흑린갑주잖아!”"]

  - id: spelling/learned
    severity: medium
    message: "규칙이 다루지 않는 오타와 소리 나는 대로 적은 말을 학습된 교정기가 찾습니다."
    source: 한글 맞춤법 제1항
    invalid: [["그녀의 얼굴이 ⟦창백헤졌다⟧.", "그녀의 얼굴이 창백해졌다."]]
    valid: ["“나두 같이 가구 싶어.”", "세르카딘은 문을 닫았다."]
