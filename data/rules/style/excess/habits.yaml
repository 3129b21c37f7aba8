version: 1
defaults: {type: banned-expression, severity: medium, scope: [narration, thought], budget: always}
rules:
  - id: habit/not-but
    severity: low
    scope: [narration, thought, dialogue]
    message: "‘A가 아니라 B’로 맞세우는 문장이 잦습니다."
    instruction: "아닌 쪽을 지우고 맞는 쪽만 말하세요."
    phrases:
      - [JKC, {form: 아니, tag: VCN}, {form: [라, ㄴ]}]
      - [{form: [라기, 다기, ㄴ다기, 기]}, 보다, {tag: JX, optional: true}, ..., 에, 가깝]
    unless: ["(?:뿐|만|다름|다른 게|아닌 게)[이가]? 아[니닌]", "아닌 (?:게|것|듯|이상)"]
    invalid: [["그는 ⟦버스가 아니라⟧ 기차를 탔다.", "그는 기차를 탔다."]]
    valid: ["쌀뿐만 아니라 보리도 샀다."]

  - id: habit/denial
    severity: low
    message: "‘~이 아니었다’로 끝나는 문장이 잦습니다."
    instruction: "무엇이 아닌지 말고 무엇인지를 쓰세요."
    match: [JKC, {form: 아니, tag: VCN}, {tag: EP, optional: true}, {tag: EF, form: 다}]
    invalid: [["좋은 ⟦소식이 아니었다⟧.", "나쁜 소식이 왔다."]]
    valid: ["그가 아니면 아무도 못 한다."]

  - id: habit/dash
    scope: [narration, thought, dialogue]
    message: "줄표가 잦습니다."
    instruction: "줄표를 마침표나 쉼표로 바꾸거나 빼세요."
    regex: "[—―–]++(?<=[가-힣,.!?] ?[—―–]++)(?<![음어아으]—)(?= ?[가-힣])"
    invalid: [["그는 돌아올 것이다 ⟦—⟧ 반드시.", "그는 반드시 돌아올 것이다."]]
    valid: ["끼이익—"]

  - id: habit/negated-action
    severity: low
    message: "하지 않은 일을 말하는 문장(‘-지 않았다’)이 잦습니다."
    instruction: "없어도 되면 지우고, 아니면 뜻이 같은 긍정문으로 쓰세요(움직이지 않았다 → 가만히 있었다)."
    match: [{form: 지, tag: EC}, {tag: JX, optional: true}, 않, EP, {tag: EF, form: 다}]
    invalid: [["그는 ⟦움직이지 않았다⟧.", "그는 문가에 버티고 섰다."]]
    valid: ["그는 쉬지 않고 걸었다."]

  - id: habit/pet-modifier
    severity: low
    message: "‘미세하게’, ‘천천히’, ‘낮게’처럼 기계가 즐겨 쓰는 수식어가 잦습니다."
    instruction: "없어도 뜻이 같으면 지우고, 필요하면 더 정확한 동사를 고르세요."
    phrases:
      - [[미세, 희미, 서늘, 단단, 또렷, 선명, 고요, 나직, 미묘, 정확, 익숙, 완벽], XSA]
      - [[희미하, 서늘하, 단단하, 또렷하, 익숙하, 나직하]]
      - [{form: [천천히, 조용히, 정확히, 단단히, 나직이, 또렷이, 고스란히, 비로소], tag: MAG}]
      - [{form: [낮, 짧, 길, 가늘, 차갑, 무겁, 부드럽, 빠르, 작, 얇, 옅], tag: VA}, 게]
      - [[차갑, 낮, 짧, 옅], ETM]
    invalid: [["그는 ⟦천천히⟧ 걸었다.", "그는 어슬렁거렸다."]]
    valid: ["그는 절뚝이며 걸었다."]

  - id: habit/beat-marker
    severity: low
    message: "‘그 순간’, ‘처음으로’, ‘대신’처럼 박자를 찍는 말이 잦습니다."
    instruction: "박자를 찍는 말을 지우고 일어난 일을 바로 쓰세요."
    phrases:
      - [[그, 이], 순간]
      - [ETM, 순간, SP]
      - [그때, VCP, EP]
      - [처음, 으로]
      - [{form: 이번}, 에, {form: [ㄴ, 는]}]
      - [{form: 대신, word: 대신}, {not_tag: ["J*", XSV], context: true}]
      - [박자]
      - [직전]
      - [JKS, 먼저]
    invalid: [["⟦그 순간⟧ 문이 열렸다.", "문이 열렸다."]]
    valid: ["그가 동생을 대신해 갔다."]

  - id: habit/explaining
    severity: low
    message: "방금 보여 준 것을 ‘~라는 뜻이었다’, ‘~일 뿐이었다’로 풀이하는 문장이 잦습니다."
    instruction: "풀이를 지우고 독자가 알아차리게 두세요."
    phrases:
      - [[뜻, 의미, 증거, 신호, 전부, 뿐, 얼굴, 목소리, 눈, 눈빛, 말투, 종류, 방식, 감각, 소리, 자리, 하나], VCP, EP, EF]
      - [EP, 으니까, SF]
    invalid: [["그는 문을 가리켰다. 나가라는 ⟦뜻이었다⟧.", "그는 문을 가리켰다."]]
    valid: ["그는 뜻을 굽혔다."]

  - id: habit/hedge
    severity: low
    message: "‘어쩌면’, ‘왠지’, ‘무언가’로 흐리는 말이 잦습니다."
    instruction: "아는 것은 단정해서 쓰고, 흐리는 말은 지우세요."
    phrases:
      - [[어쩌면, 왠지, 어쩐지, 묘하]]
      - [[어디, 무어, 뭐], VCP, ㄴ가]
    invalid: [["그는 ⟦왠지⟧ 불안했다.", "그는 전화가 없어서 불안했다."]]
    valid: ["그는 어디로 갔을까."]

  - id: habit/simile
    severity: low
    message: "‘마치 ~처럼’, ‘~듯’ 하는 비유가 잦습니다."
    instruction: "가장 좋은 비유 하나만 남기고 나머지는 바로 말하세요."
    phrases: [[{form: 마치, tag: MAG}], [ETM, 것, 처럼]]
    invalid: [["방은 ⟦마치⟧ 냉장고 같았다.", "방에서 입김이 났다."]]
    valid: ["그는 일을 마치고 나왔다."]

  - id: habit/comma-after-ending
    severity: low
    message: "연결 어미 뒤에 쉼표를 찍는 일이 잦습니다."
    instruction: "‘-고’, ‘-지만’, ‘-는데’가 이미 문장을 끊어 주므로 쉼표를 빼세요."
    match: [EC, {form: ","}]
    invalid: [["비가 ⟦왔지만,⟧ 형은 나갔다.", "비가 왔지만 형은 나갔다."]]
    valid: ["쌀, 보리, 콩을 샀다."]

  - id: habit/comma-pause
    severity: low
    message: "조사나 접속 부사 뒤에 쉼표를 찍어 뜸을 들이는 일이 잦습니다."
    instruction: "쉼표를 빼세요."
    match: [{tag: [JKS, JKB, JKO, JX, MAJ]}, {form: ","}]
    invalid: [["⟦그는,⟧ 끝내 오지 않았다.", "그는 끝내 오지 않았다."]]
    valid: ["쌀, 보리, 콩을 샀다."]

  - id: habit/counting
    severity: low
    message: "‘두 번’, ‘세 걸음’, ‘3초’처럼 쓸모없이 정확한 수가 잦습니다."
    instruction: "이야기에 필요 없는 수는 지우세요."
    phrases:
      - [{tag: [MM, NR, SN, NNG], form: [한, 두, 세, 네, 반]}, [번, 걸음, 줄, 겹, 뼘, 칸, 톤, 호흡, 점, 마디]]
      - [{tag: [MM, NR, SN]}, {form: 초, tag: NNB}]
      - [{tag: NNG}, {form: 하나, tag: NR}, {tag: [JKS, JKO, JKB, SF, SP], context: true}]
    invalid: [["그는 ⟦세 걸음⟧ 물러났다.", "그는 물러났다."]]
    valid: ["쌀 세 가마를 샀다."]

  - id: habit/still-life
    severity: low
    message: "‘-어 있었다’로 상태만 적는 문장이 잦습니다."
    instruction: "곁의 문장에 꾸미는 말로 합치세요. 화자를 알리거나 뜸을 들이는 문장이면 두세요."
    match: [{form: 어, tag: EC}, {form: 있, tag: VX}, EP, {tag: EF, form: 다}]
    invalid: [["탁자에 편지가 ⟦놓여 있었다⟧.", "그는 탁자에서 편지를 집었다."]]
    valid: ["그는 집에 있었다."]

  - id: habit/turning
    severity: low
    message: "‘하지만’, ‘다만’으로 앞 문장을 뒤집으며 시작하는 문장이 잦습니다."
    instruction: "접속어를 지우거나 ‘-지만’으로 두 문장을 이으세요. 분위기가 꺾이는 자리면 두세요."
    match: [{form: [하지만, 다만, 그런데도]}]
    invalid: [["배가 고팠다. ⟦하지만⟧ 참았다.", "배가 고팠지만 참았다."]]
    valid: ["열심히는 하지 않았다."]

  - id: habit/stock-modifier
    severity: low
    message: "‘낡은’, ‘깊은’, ‘거대한’처럼 어디에나 붙는 수식어가 잦습니다."
    instruction: "수식어를 지우세요. 꼭 있어야 하면 뜻이 같은 더 정확한 말로 바꾸세요."
    phrases:
      - [{form: [낡, 깊, 날카롭, 뜨겁, 무겁, 부드럽, 낯설, 짙, 거칠, 눈부시, 푸르, 붉, 따뜻하, 따스하, 묵직하, 축축하, 비릿하, 은은하, 아득하, 생생하], tag: VA}]
      - [[묵직, 기묘, 따스, 따뜻, 거대, 생생, 축축, 매캐, 비릿, 은은, 아득, 투명, 섬세, 강렬, 격렬], XSA]
      - [압도, 적]
      - [텅, 비]
    invalid: [["그는 ⟦낡은⟧ 문을 밀었다.", "그는 문을 밀었다."]]
    valid: ["그는 녹슨 문을 밀었다."]

  - id: habit/listing
    severity: low
    message: "쉼표로 셋 이상을 늘어놓는 문장이 잦습니다."
    instruction: "가장 중요한 한둘만 남기거나 한 문장으로 풀어 쓰세요."
    regex: "(?<![가-힣])[가-힣]++, [^,.\\n]{1,14}+, [^,.\\n]{1,14}+(?=[,.])"
    invalid: [["방에는 ⟦책상, 의자, 침대가 있었다⟧.", "방에는 책상과 침대가 있었다."]]
    valid: ["방에는 책상과 침대가 있었다."]
