# Spaces beside digits.
version: 1
defaults: {severity: medium, source: "한글 맞춤법 제2항, 제43항"}
lists:
  counters: [명, 개, 마리, 년, 월, 일, 시, 분, 초, 시간, 개월, 주, 살, 세, 번, 회, 원, 냥, 골드, 층, 권, 장, 병, 잔, 대, 척, 배, 위, 등, 점, 도, 미터, 킬로미터, 킬로그램, 킬로, 센티미터, 센티, 퍼센트, 리, 달러, 가지, 자루, 만, 천, 억, 여,
    "%", m, km, kg, cm]
rules:
  - id: spacing/before-number
    message: "숫자로 적은 수도 앞말과 띄어 씁니다."
    match:
      - {tag: [NNG, NNB, MM, MAG, MAJ, "J*", EC, ETM, XSN], not_word: "제[0-9].*|[초중고][1-6].*|.*[0-9]대[0-9].*"}
      - {tag: SN, spaced: false, as: number}
      - {form: "@counters", spaced: false}
    # A handle in a chat line, or a numbered street or district.
    unless: ['[0-9]+[가-힣]*(?: ?:|\]|’ ?님| 님)', "[로길동가][0-9]+(?:번[길지]|리)", "[0-9]{1,2}리(?![가-힣])"]
    fix: {safety: unsafe, space_before: number}
    invalid:
      - ["병사는 ⟦총30명이었다⟧.", "병사는 총 30명이었다."]
      - ["공략은 ⟦오전9시에⟧ 시작된다.", "공략은 오전 9시에 시작된다."]
    valid: ["제3장을 폈다.", "고3 때였다.", "종로3가에서 내렸다."]

  - id: spacing/counter-after-number
    message: "단위 명사는 숫자 바로 뒤에서만 붙여 쓸 수 있습니다. ‘-여’나 ‘만, 천, 억’ 뒤에서는 띄어 씁니다."
    phrases:
      - - {tag: [SN, NR]}
        - {form: 여, tag: XSN, spaced: false}
        - {tag: [NNB, NNG], spaced: false, as: counter}
      - - {tag: SN}
        - {tag: NR, form: [만, 천, 억, 백, 조], spaced: false, repeat: 2}
        - {tag: [NNB, NNG], form: "@counters", not_form: [여, 만, 도], spaced: false, as: counter}
    fix: {safety: unsafe, space_before: counter}
    invalid:
      - ["병사 ⟦10여명이⟧ 달려왔다.", "병사 10여 명이 달려왔다."]
      - ["값은 ⟦3만원이었다⟧.", "값은 3만 원이었다."]
    valid: ["병사 10명이 달려왔다.", "한 시간여를 걸었다."]

  - id: spacing/je
    message: "차례를 나타내는 ‘제-’는 접두사이므로 뒤의 수에 붙여 씁니다."
    source: 한글 맞춤법 제43항, 표준국어대사전 ‘제-’
    words: {제 1: 제1, 제 2: 제2, 제 3: 제3, 제 4: 제4, 제 5: 제5, 제 6: 제6, 제 7: 제7, 제 8: 제8, 제 9: 제9}
    boundary: start
    span: word
    requires: ["제 [0-9]+ ?(?:[차장조회호화권부대기항절편과막군의자관]|[사여연함]단|[연중소함분]대|기사단|세계|[황왕][자녀]|구역|공화국|법칙|원칙|단계|외국어|초식|서클)"]
    unless: ["제 [0-9]+0대|제 [0-9]+자루"]
    fix: {safety: unsafe}
    invalid: [["⟦제 3차⟧ 원정은 실패했다.", "제3차 원정은 실패했다."]]
    valid: ["“제 3년을 돌려주세요.”", "“제 20대는 그렇게 갔어요.”"]
