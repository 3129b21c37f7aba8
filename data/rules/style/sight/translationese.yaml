version: 1
defaults: {type: translationese, severity: medium}
lists:
  looks: [눈, 눈동자, 눈매, 눈빛, 코, 입술, 얼굴, 외모, 미모, 용모, 피부, 머리, 머리카락, 머릿결, 목소리, 음성, 몸, 몸매, 체격, 체구, 키, 어깨, 손, 손가락, 다리, 미소, 인상, 성격, 성품, 마음, 마음씨, 심성, 기질, 색, 색깔, 빛깔, 모양, 형태, 향, 향기, 맛, 분위기, 매력, 역사, 크기, 이마, 턱, 눈썹, 귀, 팔, 목, 수염, 주름, 흉터, 근육, 금발, 은발, 흑발, 이목구비, 몸집, 덩치, 날개, 꼬리, 비늘, 뿔, 이빨, 발톱, 털, 말투, 기품, 아름다움, 구조]
  inner: [습관, 버릇, 경향, 특징, 장점, 단점, 약점, 책임감, 자부심, 호기심, 의지, 신념, 능력, 실력, 잠재력, 재능, 의미, 가치, 이유, 계획, 꿈, 질문, 문제, 비밀, 기억, 경험, 두려움, 믿음, 확신, 의문, 자신감, 권리, 책임, 전통, 감각, 취미, 소망, 희망, 야망, 목적, 의도, 의견, 견해, 입장, 성질, 성향, 재주, 솜씨, 안목, 지식, 용기, 원한, 애정, 호의, 불만, 미련, 흥미, 악몽, 추억, 별명, 직업, 관계, 약속, 의무, 고민, 결함, 한계, 열정, 열망, 욕심, 평판, 명성, 인구, 인기, 지위, 신분, 자격, 운명, 철학, 원칙, 기준, 취향, 개성, 면모, 태도, 느낌, 감정, 생각, 역량, 기술, 효과, 효능, 기능, 소문, 괴담, 전설, 내력, 이력, 전과, 특기, 소질, 징크스, 트라우마, 콤플렉스]
  kin: [형, 누나, 언니, 오빠, 동생, 여동생, 남동생, 아들, 딸, 자녀, 형제, 자매, 자식, 아내, 남편, 애인, 약혼자, 아이, 부모, 제자, 친구, 가족]
  # Not those that are causatives too and make a plain passive with -어지다: 알려지다, 올려지다, 늘려지다, 돌려지다.
  passives: [되, 잊히, 보이, 쓰이, 씌, 씌이, 불리, 불리우, 읽히, 닫히, 열리, 놓이, 나뉘, 찢기, 믿기, 담기, 묻히, 짜이, 바뀌, 잡히, 덮이, 덮히, 뒤덮이, 쌓이, 꺾이, 갇히, 잘리, 뚫리, 풀리, 걸리, 묶이, 섞이, 뒤섞이, 뒤바뀌, 끊기, 잠기, 쫓기, 밟히, 짓밟히, 먹히, 뽑히, 박히, 꽂히, 찍히, 팔리, 깔리, 들리, 빼앗기, 둘러싸이, 파묻히, 사로잡히, 붙잡히, 깎이, 적히, 접히, 얽히, 싸이, 휩싸이, 몰리, 내몰리, 뜯기, 모이, 긁히, 실리, 막히, 눌리, 짓눌리, 밀리, 끌리, 이끌리, 쓸리, 휩쓸리, 찔리, 베이, 파이, 패이, 꼬이, 엮이, 얹히, 맺히, 걷히, 꼽히, 달리, 매달리, 뒤집히, 흔들리, 씹히, 헐리, 낚이]
  pronouns: [그, 그녀]
  inanimate: [생각, 감정, 기억, 질문, 문제, 시간, 경험, 어려움, 증거, 의문, 추억, 사건, 이야기, 소문, 단서, 방법, 가능성, 변화, 책, 별, 나무, 꽃, 건물, 집, 방, 문, 창문, 배, 차, 자동차, 상자, 물건, 서류, 편지, 사진, 그림, 무기, 화살, 검, 보석, 불빛, 상처, 돌, 음식, 옷, 도시, 마을]
  things: [검, 칼, 총, 활, 창, 무기, 열쇠, 가방, 책, 돈, 물건, 지도, 편지, 반지, 상자, 우산, 지팡이, 사진, 시계, 집, 땅, 것, 도구, 단검, 단도, 권총, 약, 수첩, 서류, 휴대폰, 지갑, 목걸이, 보석, 증거]
rules:
  - id: translationese/double-passive
    message: "피동사에 피동 표현을 또 붙인 이중 피동입니다."
    instruction: "피동을 한 번만 쓰거나(잊혀졌다 → 잊혔다) 능동문으로 고치세요."
    scope: [narration, thought]
    phrases:
      - [{form: "@passives", tag: [VV, VX, XSV]}, {form: 어, tag: EC}, {form: 지, spaced: false}]
      - [{form: [잊혀지, 보여지, 쓰여지, 씌어지, 불려지, 나뉘어지, 믿겨지, 짜여지, 되어지], tag: [VV, VX]}]
      - [{form: [불리우, 잊히우]}]
      - [{form: 지, tag: VX}, 어, {form: 지, tag: VX, spaced: false}]
    invalid:
      - ["그 약속은 곧 ⟦잊혀졌다⟧.", "그 약속은 곧 잊혔다."]
      - ["함정이라고 ⟦판단되어진다⟧.", "함정이라고 판단된다."]
    valid: ["사실이 밝혀졌다.", "소문이 널리 알려졌다.", "짐이 창고로 옮겨졌다."]

  - id: translationese/by-passive
    message: "‘~에 의해 ~되다’는 영어 수동태를 옮긴 말투입니다."
    instruction: "행위자를 주어로 세워 능동문으로 쓰거나, ‘~에게’, ‘~에’로 바꾸세요."
    scope: [narration, thought]
    match: [{tag: JKB, form: 에}, 의하, {tag: [EC, ETM], form: [어, 어서, ㄴ]}]
    unless: ["(?:전설|신탁|예언|소문|기록|(?<![마검술수방])법|법률|규정|규칙|원칙|조항|[0-9]조|계약|관례|필요|(?<!의 |[운생문])명령?)에 의"]
    invalid: [["성문은 ⟦병사들에 의해⟧ 부서졌다.", "병사들이 성문을 부수었다."]]
    valid: ["소문에 의하면 그는 죽었다.", "규정에 의해 출입을 막았다."]

  - id: translationese/have
    message: "생김새나 성질을 ‘가지고 있다’고 하는 것은 영어 have를 옮긴 말투입니다."
    instruction: "‘눈이 컸다’, ‘동생이 있었다’처럼 그 명사를 주어로 삼아 쓰세요."
    scope: [narration, thought]
    phrases:
      - [["@looks", "@inner", "@kin"], {form: 들, optional: true}, JKO, {tag: [MAG, NR], optional: true}, [가지, 갖], 고, [있, 계시]]
      - [{tag: [NNG, XSN], word: "[가-힣]+(?:[감력심]을|(?:가능|위험|중요|특|속)성을|의식을|욕을|움을|함을|[치계생]관을|[가-힣]증을)|(?:관심|빚|사연|과거|상처|목표|생각|감정|마음|이름|병)[을를]"}, JKO, [가지, 갖], 고, 있]
      - [{tag: [VA, XSA]}, ETM, ["@looks"], JKO, [가지, 갖, 소유], {tag: [EP, ETM, XSV]}]
      - [{tag: [ETM, MM]}, ["@looks"], JKO, 지니, {form: [고, 었]}, {form: [있, 다]}]
      - [{tag: [MM, NR, SN]}, [개, 명, 쌍], JKG, {tag: NNG, not_form: "@things", repeat: 2}, JKO, [가지, 갖], 고, 있]
      - [같, ETM, ["@looks"], JKO, [가지, 갖], {tag: [EP, ETM]}]
      - [에, 대하, ETM, ..., JKO, [가지, 갖], 고, 있]
      - [{tag: [VA, XSA], not_form: [많, 같]}, ETM, {tag: NNG, not_form: "@things"}, JKO, [가지, 갖], 고, 있, EP, EF]
      - [["@kin"], &j {tag: "J*", optional: true}, {tag: [MM, NR]}, {form: 명, optional: true}, *j, [가지, 갖], 고, 있]
      - [[회의, 만남, 모임, 대화, 휴식, 식사, 회담, 면담, 파티, 토론, 회동, 미팅, 산책, 상담, 협의, 논의, 회식, 만찬, 연회, 행사, 회견, 인터뷰, 데이트, 티타임], JKO, [가지, 갖], {not_form: [고, 어]}]
      - [[즐겁, 좋, 행복, 휴식, 대화, 식사], {tag: [XSA, ETM, JKG], optional: true, repeat: 2}, 시간, JKO, [가지, 갖]]
    invalid:
      - ["누이는 ⟦고운 목소리를 가지고 있었다⟧.", "누이는 목소리가 고왔다."]
      - ["장로들은 밤늦게 ⟦회의를 가졌다⟧.", "장로들은 밤늦게 회의를 했다."]
    valid: ["그는 열쇠를 가지고 있었다.", "그 문제를 가지고 밤새 다투었다."]

  - id: translationese/pronoun-chain
    message: "한 문장에 대명사가 겹칩니다. 한국어는 누구의 것인지 뻔하면 말하지 않습니다."
    instruction: "주어와 같은 사람을 가리키는 ‘그의’, ‘그녀의’, ‘나의’를 지우세요."
    scope: [narration, thought]
    phrases:
      - [{form: 그, tag: NP}, 는, &near {not_tag: ["S*", "E*"], optional: true, repeat: 3}, {form: 그, tag: NP}, JKG]
      - [그녀, {form: [는, 가]}, {not_tag: ["S*", EF, JKS, NNP, NP], optional: true, repeat: 8}, 그녀, [의, 가]]
      - [{form: 그, tag: NP}, 는, {not_tag: ["S*", "E*", JKS, NNP, NP], optional: true, repeat: 5}, 고, *near, {form: 그, tag: NP}, JKG]
      - [그것, [은, 이], *near, 그것, JKG]
      - [자신, JKG, *near, 자신, JKG]
      - [{form: 나, tag: NP}, 는, 나, JKG, *near, 나, JKG]
      - [들, 은, 그, 들, [의, 자신]]
      - [그, 들, {form: [은, 이]}, ..., 그, 들, JKG]
      - [{form: 나, tag: NP}, 는, ..., {form: 나, word: 나의}, JKG]
      - [{form: 우리, tag: NP}, 는, {form: 우리}, JKG]
      - [{form: 당신, tag: NP}, 은, ..., 당신, JKG]
      - [{form: 그, tag: NP}, JKG, *near, {form: 그, tag: NP}, JKG]
      - [그녀, JKG, *near, 그녀, JKG]
      - [{form: ["@pronouns"], tag: NP}, "J*", ..., {form: ["@pronouns"], tag: NP}, "J*", ..., {form: ["@pronouns", 그것], tag: NP}, "J*"]
    invalid: [["⟦그녀는 그녀의⟧ 가방을 들었다.", "그녀는 가방을 들었다."]]
    valid: ["그는 그녀의 가방을 들었다.", "그는 그 집의 막내였다."]

  - id: translationese/ui-chain
    severity_in: {fiction: low, literary: low}
    message: "‘의’가 잇달아 나와 명사만 쌓입니다."
    instruction: "‘의’를 하나만 남기고, 나머지는 빼거나 서술어로 풀어 쓰세요."
    match: [&noun {tag: [NNG, NNP, NP, NNB, NR, SN, XPN, XSN], repeat: 3}, &ui {tag: JKG, text: 의}, *noun, *ui, {tag: [MM, VA, ETM], optional: true, repeat: 2}, *noun, *ui]
    invalid: [["⟦왕국의 기사단의 단장의⟧ 검이었다.", "왕국 기사단장의 검이었다."]]
    valid: ["내 친구의 동생의 가방이다."]

  - id: translationese/stacked-particle
    severity_in: {fiction: low, literary: low}
    message: "‘~로의’, ‘~로부터의’처럼 조사에 ‘의’를 겹치는 것은 일본어를 옮긴 말투입니다."
    instruction: "‘고향에서 온 편지’, ‘북쪽으로 가는 길’처럼 서술어를 넣어 풀어 쓰세요."
    scope: [narration, thought]
    match: [{tag: [JKB, JX], form: [에, 로, 으로, 로부터, 으로부터, 부터, 에서, 에게서, 에게로]}, {tag: JKG}]
    unless: ["앞으로의|서로의|(?<!로)부터의"]
    invalid: [["⟦고향으로부터의⟧ 편지가 왔다.", "고향에서 편지가 왔다."]]
    valid: ["앞으로의 일이 걱정이었다.", "친구와의 약속을 지켰다."]

  - id: translationese/needless-plural
    severity_in: {fiction: low, literary: low}
    message: "여럿임이 이미 드러난 말에 ‘들’을 또 붙였습니다."
    instruction: "수를 나타내는 말이 있거나 사물을 가리키면 ‘들’을 빼세요."
    scope: [narration, thought]
    phrases:
      - [{tag: [MM, NR, SN], not_form: [한, 그, 이, 저, 몇, 수십, 수백, 수천, 수만]}, [명, 개, 마리, 권, 대, 자루, 그루, 송이, 채, 척, 장], JKG, &counted {tag: [NNG, XSN], not_form: 들, repeat: 2}, &plural {form: [들, 들이], tag: XSN, not_word: "(?:그|자기|자신|우리|이)들[가-힣]*"}]
      - [[여러, 온갖, 각종, 다양], {form: [가지, 하, ㄴ], optional: true, repeat: 2}, *counted, *plural]
      - [[많, 수많, 모든, 몇몇, 무수], {tag: [XSA, ETM], optional: true, repeat: 2}, *counted, *plural, ..., *plural]
      # Of people, 들 after a word of quantity is ordinary.
      - [[많, 수많, 모든, 몇몇, 무수, 각각, 각, 대부분], {tag: [XSA, ETM, JKG], optional: true, repeat: 2}, ["@inanimate"], *plural]
      - [[눈물, 피, 빗물, 먼지, 모래, 공기, 연기, 머리카락, 정보, 슬픔], *plural]
      - [*plural, ..., *plural, ..., *plural]
    invalid: [["마당에 ⟦세 마리의 개들이⟧ 있었다.", "마당에 개 세 마리가 있었다."]]
    valid: ["아이들이 뛰어갔다.", "많은 사람들이 모였다."]

  - id: translationese/light-verb
    severity_in: {fiction: low, literary: low}
    message: "동사 하나면 될 것을 명사와 빈 동사로 늘인 번역 말투입니다."
    instruction: "명사를 동사나 형용사로 되돌리세요(도움을 필요로 했다 → 도움이 필요했다)."
    scope: [narration, thought]
    phrases:
      - [필요, 로, 하]
      - [JKO, 요하]
      - [[조사, 수색, 공격, 훈련, 검사, 점검, 치료, 수술, 분석, 관찰, 탐색, 대화, 논의, 확인, 검토, 수련, 준비, 청소, 식사, 이동], JKO, [행하, 실시, 진행, 수행]]
      - [[조사, 수색, 공격, 훈련, 검사, 치료, 분석, 대화, 논의, 결정, 회의, 토론, 만남, 협상, 준비, 이동], JKS, {tag: MAG, optional: true}, [이루어지, 이뤄지, 행하, 이루]]
      - [[도움, 정보, 기회, 위안, 안식, 즐거움, 휴식], JKO, 제공, XSV]
      - [JKO, 가능, XSA, 게, [하, 만들]]
      - [에, 위치, XSV, {form: [고, 어]}, 있]
      - [에, 위치, XSV, EP, EF]
      - [[시도, 노력, 선택, 결정, 실수], JKO, 만들]
      - [는, 것, JKO, [시도, 시작, 계속, 선택, 실패], XSV]
      - [고, 있, 는, 중, VCP]
      - [{form: [에, 을, 를]}, [대하, 위하], ETM, [시도, 조사, 검토, 분석, 설명, 논의, 확인, 수색, 공격, 고민, 언급, 사과], JKO, [하, 가하]]
      - [[샤워, 목욕, 산책, 낮잠, 수면], JKO, 취하]
      - [JKO, {tag: MAG, optional: true}, [행하, 실시], {tag: XSV, optional: true}, EP]
      - [에, 대하, ETM, {tag: NNG, repeat: 2}, JKO, [진행, 수행, 시행, 실행, 전개, 개시], XSV]
      - [에, 대하, ETM, {tag: NNG, repeat: 2}, JKS, [이루어지, 이뤄지, 진행]]
      - [[키스, 포옹, 미소, 윙크], JKO, 주, EP]
      - [[동의, 반대, 거절], JKO, [표, 표하, 표명]]
      - [[용기, 주의, 인내, 인내심, 노력, 결단, 집중, 집중력, 희생], JKS, 요구, 되]
      - [는, 것, JKO, [결정, 결심], XSV]
      - [는, {form: [것, 데]}, {form: 에, optional: true}, 어려움, JKO, [겪, 가지, 갖]]
    invalid:
      - ["아이는 도움을 ⟦필요로 했다⟧.", "아이는 도움이 필요했다."]
      - ["경비대가 ⟦수색을 실시했다⟧.", "경비대가 수색했다."]
    valid: ["오랜 꿈이 이루어졌다.", "그럴 필요는 없었다."]

  - id: translationese/causative
    severity_in: {literary: low}
    message: "‘무엇이 누구를 ~하게 만들다’는 영어 make 구문을 옮긴 말투입니다."
    instruction: "사람을 주어로 세우고 원인은 ‘~에’, ‘~ 때문에’로 쓰세요."
    scope: [narration, thought]
    phrases:
      - [[로, 으로], 하여금]
      - [{form: ["@pronouns", 나, 우리, 사람, 모두, 마음, 가슴]}, {form: 들, optional: true}, JKO, {tag: [MAG, NNG], optional: true, repeat: 3}, {tag: [VV, VA, XR, NNG, XSA, XSV], repeat: 2}, 게, 만들]
      - [NNP, JKO, {tag: MAG, optional: true, repeat: 2}, {tag: [VV, VA, XR, NNG, XSA, XSV], repeat: 2}, 게, 만들]
      # Whatever is made to feel is a person, even if Kiwi doesn't know the name.
      - [JKO, {tag: MAG, optional: true, repeat: 2}, [불안, 초조, 행복, 불편, 긴장, 당황, 비참, 우울, 슬프, 기쁘, 화나, 놀라, 두렵, 외롭, 미치, 설레, 혼란], {tag: [XSA, XSV], optional: true}, 게, 만들]
      - [무엇, JKS, NP, JKO, ..., 게, [하, 만들]]
      - [[사실, 소식, 말, 생각, 침묵, 모습, 광경, 태도, 기억, 소리, 그것, 점], {tag: [JKS, JX]}, {tag: [NP, NNP]}, JKO, {tag: MAG, optional: true, repeat: 2}, {tag: [VV, VA, XR, NNG, XSA, XSV], repeat: 2}, 게, 하, EP, EF]
    invalid: [["그 소식은 ⟦그를 슬프게 만들었다⟧.", "그 소식에 그는 슬퍼졌다."]]
    valid: ["국을 맵게 만들었다."]

  - id: translationese/japanese-calque
    message: "일본어 문형을 그대로 옮긴 표현입니다."
    instruction: "‘~와 다름없다’, ‘~해야 한다’, ‘틀림없이 ~이다’처럼 우리말 문형으로 바꾸세요."
    scope: [narration, thought]
    phrases:
      - [에, [다름, 다르], {tag: [ETN, "J*"], optional: true, repeat: 2}, [아니, 없]]
      - [[계기, 기초, 전제, 중심, 바탕], [로, 으로], 하, [어, 어서], {not_tag: VX, context: true}]
      - [에, [값하, 값], {tag: ["E*", XSV]}]
      - [지, 않, 으면, 안, 되]
      - [VCP, ETN, 에, [틀림없, 틀림, 분명, 분명하]]
      - [[중, 상태, 도상, 예정], 에, 있, EP]
      - [[예정, 계획], 으로, 있, {tag: [EP, EF]}]
      - [[이외, 외], 의, [아무것, 아무], ..., 아니]
      - [[에게, 한테], 있, [어, 어서], {tag: [JX, SP], optional: true, repeat: 2}, {not_tag: ["S*", "J*", EF, EC], optional: true, repeat: 5, context: true}, {form: [은, 는, 이란, 란, 가장], not_tag: ETM, context: true}]
      - [{form: [그, 그녀, 나, 우리], tag: NP}, 의, 경우, 에]
      - [{form: [그, 그녀, 나, 우리], tag: NP}, 에게, 있, {form: 어, tag: EC}, {not_tag: [VX, JX, SF], context: true}]
    unless: ["[이가] [가-힣]+에게 있"]
    invalid:
      - ["그것은 ⟦배신에 다름 아니었다⟧.", "그것은 배신이나 다름없었다."]
      - ["오늘은 ⟦떠나지 않으면 안 되었다⟧.", "오늘은 떠나야 했다."]
    valid: ["그는 다름 아닌 내 형이었다.", "열쇠가 형에게 있어서 문을 못 열었다."]

  - id: translationese/english-calque
    severity_in: {fiction: low, literary: low}
    message: "영어의 관용 표현을 그대로 옮긴 말투입니다."
    instruction: "뜻만 남겨 우리말로 다시 쓰세요(가장 큰 성 중 하나 → 손꼽히게 큰 성, 그럼에도 불구하고 → 그런데도)."
    scope: [narration, thought]
    phrases:
      - [가장, ..., {form: [중, 가운데]}, {tag: "J*", optional: true}, [하나, 한]]
      - [[최고, 최악, 최대, 최강], 의, ..., [중, 가운데], {tag: "J*", optional: true}, [하나, 한]]
      - [는, 것, JKO, 멈추, 지, [않, 못하]]
      - [[다고, 라고, ㄴ다고], 말, XSV, 어, 지]
      - [기, JKO, 원하, {form: [지, 않], optional: true, repeat: 2}, EP, EF]
      - [게, [하, 만들], {form: [기에, 기]}, {form: 에, optional: true}, [충분, 충분하]]
      - [[로부터, 으로부터], [자유, 자유롭]]
      - [아무리, ..., 지나치, 지, 않]
      - [ETM, {form: [자기, 나, 그, 그녀], optional: true}, {tag: JKG, optional: true}, [자신, 스스로], JKO, 발견]
      - [도, 불구, {tag: XSV, optional: true}, 고]
      - [도, 불구하, 고]
      - [그럼에도, [불구, 불구하]]
      - [[와, 과], 관련, XSV, {form: [어, 어서]}]
      - [에, [기반, 근거], XSV, EC]
      - [{tag: [NP, NNP]}, {form: 들, optional: true}, [로부터, 으로부터], ..., [듣, 받, 배우, 오], {not_form: 는, context: true}]
      - [왜냐하면, ..., ..., 때문]
    invalid:
      - ["그곳은 ⟦가장 오래된 성 중 하나였다⟧.", "그곳은 손꼽히게 오래된 성이었다."]
      - ["그는 어느새 울고 ⟦있는 자신을 발견했다⟧.", "그는 어느새 울고 있었다."]
    valid: ["셋 중 하나를 골랐다.", "그는 동굴을 발견했다."]
