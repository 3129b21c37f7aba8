# Particles that are taken for each other. Their agreement with the noun is checked in Python.
version: 1
defaults: {span: word}
lists:
  role: "@people.standings"
  # What a person has, or 최고의 and 대부분의 describe.
  owned: [꿈, 이름, 얼굴, 목소리, 눈, 손, 마음, 생각, 말, 모습, 몸, 머리, 어깨, 표정, 인생, 삶, 집, 방, 가족, 친구, 고향, 취미, 생일, 소원, 목표, 잘못, 실수, 사랑, 행복, 미래, 과거, 의견, 도움, 부탁, 이야기, 일, 것,
    사람, 선물, 선택, 방법, 경우, 사태, 순간, 상황, 시간, 능력, 힘, 책임, 건강, 성격, 감정, 비밀, 물건, 노력, 은혜, 잔소리, 동생, 엄마, 아빠, 어머니, 아버지, 아들, 딸, 남편, 아내, 결혼식, 직업, 장점, 단점]
rules:
  - id: confusable/roseo
    message: "지위나 자격에는 ‘-로서’, 수단이나 도구에는 ‘-로써’를 씁니다."
    source: 한글 맞춤법 제57항
    severity: medium
    match:
      - {tag: [NNG, NNP, NP], form: ["@role", 나, 저, 그, 그녀, 우리, 현재, 지금, 당시], context: true}
      - {tag: XSN, form: [들, 님], optional: true, context: true}
      - {tag: JKB, form: [로써, 으로써], spaced: false}
    fix: {safety: unsafe, swap: {써: 서}}
    invalid:
      - ["⟦헌터로써⟧ 할 일은 하나였다.", "헌터로서 할 일은 하나였다."]
      - ["⟦나로써는⟧ 알 길이 없었다.", "나로서는 알 길이 없었다."]
    valid: ["대화로써 풀었다.", "죽음으로써 갚았다."]

  - id: confusable/rosseo
    message: "‘-함으로써’는 수단을 나타내므로 ‘-로써’로 적습니다."
    source: 한글 맞춤법 제57항
    severity: medium
    match:
      - {tag: [VV, VX, XSV], context: true}
      - {tag: ETN, form: [ㅁ, 음], context: true}
      - {tag: JKB, form: [으로서, 로서], word: '.{3,}으로서'}
    fix: {safety: unsafe, swap: {서: 써}}
    invalid: [["적장을 ⟦처치함으로서⟧ 전쟁을 끝냈다.", "적장을 처치함으로써 전쟁을 끝냈다."]]
    valid: ["사람으로서 할 일이다.", "기함으로서 함대를 이끌었다."]

  - id: grammar/meuro-sseo
    message: "‘-므로’에는 ‘써’가 붙지 않습니다. 수단을 나타낼 때는 ‘-ㅁ으로써’로 적습니다."
    source: 한글 맞춤법 제57항
    words: {하므로써: 함으로써, 되므로써: 됨으로써, 시키므로써: 시킴으로써, 주므로써: 줌으로써, 으므로써: 음으로써}
    boundary: anywhere
    fix: {safety: safe}
    invalid: [["그는 ⟦침묵하므로써⟧ 답했다.", "그는 침묵함으로써 답했다."]]
    valid: ["그는 성실하므로 믿을 만하다."]

  - id: confusable/ui-in-idiom
    message: "뒤의 명사를 꾸미는 조사는 [에]로 소리 나더라도 ‘의’로 적습니다."
    source: 표준 발음법 제5항 다만 4, 표준국어대사전 ‘의’
    regex: '(?<=(?<![가-힣])(?:그림|하늘))에(?= (?:떡[이인일]|별 ?따기))|(?<=(?<![가-힣])새 ?발)에(?= 피[다였에라인일])|(?<=(?<![가-힣])(?:일종|일련|모종|불굴|천혜|미증유|소기|의외))에(?= (?!대[해한]|관[해한]|의[해한]|불과|속[하한해]|지나|가[깝까]|해당))'
    severity: medium
    fix: {safety: unsafe, swap: {에: 의}}
    invalid:
      - ["그건 ⟦그림에⟧ 떡이었다.", "그건 그림의 떡이었다."]
      - ["그것은 ⟦일종에⟧ 시험이었다.", "그것은 일종의 시험이었다."]
      - ["⟦의외에⟧ 대답이었다.", "의외의 대답이었다."]
    valid: ["사기의 일종에 불과했다.", "하늘에 별이 많다."]

  - id: confusable/e
    message: "‘에 대해, 에 의해, 에 비해’처럼 용언이 이어질 때는 조사 ‘에’를 씁니다."
    source: 표준국어대사전 ‘에’
    match:
      - {tag: JKG, form: 의, text: 의}
      - {tag: VV, form: [대하, 관하, 의하, 비하, 불과하], word: '[대관의비](?:해|해서|해서는|하여|하면)|[대관의]한', spaced: true, context: true}
    unless: ['의 대한 ?(?:민국|제국|독립|해협|항공)', '의 대해(?! ?[가-힣]*(?:말|묻|물|알|생각|이야기|얘기|설명))(?!서)']
    fix: {safety: safe, swap: {의: 에}}
    invalid:
      - ["그 ⟦사건의⟧ 대해서 물었다.", "그 사건에 대해서 물었다."]
      - ["⟦소문의⟧ 의하면 그는 죽었다.", "소문에 의하면 그는 죽었다."]
    valid: ["오늘의 대한민국을 보라.", "남쪽의 대해를 건넜다."]

  - id: confusable/ui
    message: "뒤의 명사를 꾸미는 조사는 [에]로 소리 나더라도 ‘의’로 적습니다."
    source: 표준 발음법 제5항 다만 4, 표준국어대사전 ‘의’
    severity: medium
    boundary: word
    words: {
      나에: 나의, 너에: 너의, 저에: 저의, 그녀에: 그녀의, 우리에: 우리의, 당신에: 당신의, 자신에: 자신의,
      그들에: 그들의, 남에: 남의, 서로에: 서로의, 누군가에: 누군가의, 엄마에: 엄마의, 아빠에: 아빠의,
      어머니에: 어머니의, 아버지에: 아버지의, 부모님에: 부모님의, 선생님에: 선생님의, 친구에: 친구의,
      사람들에: 사람들의, 여러분에: 여러분의, 대부분에: 대부분의, 최고에: 최고의, 최선에: 최선의, 최악에: 최악의,
      만약에: 만약의, 약간에: 약간의, 각자에: 각자의, 별도에: 별도의,
    }
    requires: [[{form: 에}, {tag: NNG, form: "@owned", spaced: true}]]
    unless: ['만약에 (?!경우|사태)', '(?:우리|남|대부분|자신)에 (?:관심|문제|도움|생각|마음|눈|손|말|힘|몸|사람|꿈)', '(?:관심|문제|도움|마음|눈|손|말|힘)[이가을를]? (?:있|없|되|많|생|[두가갔])', '우리에 \S+ (?:돼지|[소개곰양닭말]|토끼|염소|사자|호랑이|늑대|여우|원숭이)[가이을를는은와과]', '우리에 (?:\S+ ){1,3}(?:갇|가[두둬뒀]|넣|들어[가갔간])']
    fix: {safety: unsafe}
    invalid:
      - ["그것이 ⟦나에⟧ 꿈이었다.", "그것이 나의 꿈이었다."]
      - ["⟦그녀에⟧ 목소리가 떨렸다.", "그녀의 목소리가 떨렸다."]
    valid: ["그에 대한 소문을 들었다.", "우리에 사람이 갇혔다.", "만약에 사람이 오면 숨어라.", "그에 모습을 드러낸 것은 용이었다.", "우리에 엄마 돼지가 누워 있었다."]

  - id: confusable/ui-between-nouns
    message: "뒤의 명사를 꾸미는 조사는 [에]로 소리 나더라도 ‘의’로 적습니다."
    source: 표준 발음법 제5항 다만 4, 표준국어대사전 ‘의’
    severity: medium
    profiles: [strict]
    match:
      - {tag: [NNG, NNP, NP, XSN], not_form: [전, 후, 뒤, 다음, 처음, 나중, 아침, 저녁, 밤, 낮, 오전, 오후, 주말, 평소, 동안, 사이, 이번, 만약, 만일, 동시, 순간, 당시, 최근, 요즘, 결국, 덕분, 중간, 마지막, 새벽, 예전, 작년, 내년], context: true}
      - {form: 에, tag: JKB, text: 에}
      - {tag: NNG, form: [목소리, 얼굴, 표정, 눈빛, 성격, 취미, 장점, 단점, 특징, 수도, 일부, 대부분, 종류, 중요성, 필요성, 소원, 고향, 생일, 주인공, 제목, 직업, 가격, 원인, 목적, 의미, 크기, 이름, 모습], spaced: true, context: true}
      - {tag: [JX, VCP], form: [은, 는, 이], context: true}
    fix: {safety: unsafe, swap: {에: 의}}
    invalid: [["이 ⟦소설에⟧ 주인공은 어부다.", "이 소설의 주인공은 어부다."]]
    valid: ["공책에 이름을 적었다."]

  - id: confusable/e-before-verb
    message: "장소나 대상을 나타내어 용언에 이어지는 조사는 ‘에’입니다."
    source: 표준국어대사전 ‘에’
    severity: medium
    words: {의 있: 에 있, 의 없: 에 없, 의 갔: 에 갔, 의 왔: 에 왔, 의 앉: 에 앉, 의 넣: 에 넣, 의 들어: 에 들어, 의 도착: 에 도착}
    boundary: anywhere
    span: exact
    requires: ['[가-힣]의 (?:[있없갔왔]|[앉넣][았었아어]?|들어[갔왔]|도착했)(?:었)?(?:다|어요|습니다|어)[.?!]']
    unless: ['(?:[주회강동합정예호성논문건협고악선모결항이편]|\b거)의 ']
    fix: {safety: unsafe}
    invalid: [["열쇠는 가방⟦의 있⟧었다.", "열쇠는 가방에 있었다."]]
    valid: ["그의 가는 손가락이 떨렸다.", "나의 살던 고향이다."]

  - id: confusable/radeunji
    message: "어느 것이든 상관없음을 나타내는 조사는 ‘(이)라든가, (이)라든지’입니다."
    source: 한글 맞춤법 제56항
    severity: medium
    words: {라던가: 라든가, 라던지: 라든지, 다던가: 다든가, 다던지: 다든지}
    boundary: anywhere
    # 뭐라던가 and 간다던가 recall what somebody said.
    requires: ['[라다]던지,? [가-힣]', '[라다]던가,? (?:\S+ ){0,3}\S*[라다][던든]가|[라다][던든]가,? (?:\S+ ){0,3}\S*[라다]던가|라던가 (?:하는|같은|그런)']
    unless: ['(?:얼마나|어찌나) [^.?!]*던지|뭐라던|[자바놀]라던지']
    fix: {safety: unsafe}
    invalid: [["⟦사과라던지⟧ 배 같은 과일을 샀다.", "사과라든지 배 같은 과일을 샀다."]]
    valid: ["“이름이 뭐라던가?”", "어찌나 빨리 자라던지 놀랐다."]
