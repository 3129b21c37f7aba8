version: 1
defaults: {source: "한글 맞춤법 제2항, 표준국어대사전의 접미사"}
lists:
  titles: "@people.titles-taking-nim"
  undergone: [부여, 강요, 버림, 미움, 사랑, 인정, 존경, 존중, 교육, 훈련, 대접, 대우, 주목, 오해, 의심, 비난, 칭찬, 축복, 저주, 구원, 용서, 위로, 보호, 보장, 보상, 초대, 초청, 소개, 추천, 선택, 허락, 승인, 제공, 지급, 전달,
    전수, 하사, 수여, 임명, 위임, 배정, 할당, 평가, 조사, 심문, 치료, 처벌, 고통, 상처, 충격, 감동, 협박, 위협, 공격, 지원, 후원, 요청, 제안, 부탁, 명령, 지시, 보고, 통보, 확인, 약속, 환영, 신뢰, 차별, 간섭, 방해, 상속, 분양, 선물, 각광, 총애, 핍박, 천대, 멸시, 구박]
  offered: [부탁, 감사, 말씀, 인사, 연락, 축하, 사과, 사죄, 보고, 문의, 전화, 약속, 추천, 안내, 요청, 질문, 기도, 예배, 불공, 문안, 소개, 설명, 제안, 당부, 답변, 권유, 간청, 공양, 상의, 경하, 감축]
rules:
  - id: spacing/suffix
    message: "‘-쯤’, ‘-짜리’, ‘-끼리’, ‘-투성이’, ‘-스럽다’ 같은 접미사는 앞말에 붙여 씁니다."
    regex: " (?<=[가-힣0-9] )(?P<suffix>쯤|짜리|끼리(?!끼리)|투성이|어치(?<=(?:원|냥|푼|골드|달러) 어치)|가량(?![가맞없])|스(?:럽|러[운울움우워웠])|스[레런](?![가-힣])|답(?:게(?![가-힣])|지[가는도]? ?(?:않|못[하한했해]))|(?<=[어아러라] )(?<!로 )뜨(?:[리린릴렸]|려(?![고 는하했면다]))|째(?<=(?:번|년|개월|달|일|주|시간|분|이틀|사흘|나흘|열흘|며칠|통) 째)(?![려깍지고서버]))"
    span: word
    unless: [" 째(?:[진질져]|[야면](?![가-힣])| [보봐])", ' 끼리(?![는도만의가를서]|\b)']
    fix: {safety: safe, join_before: suffix}
    invalid:
      - ["⟦내일 쯤⟧ 오겠다.", "내일쯤 오겠다."]
      - ["그는 ⟦조심 스럽게⟧ 물었다.", "그는 조심스럽게 물었다."]
      - ["⟦우리 끼리⟧ 가자.", "우리끼리 가자."]
      - ["과연 ⟦기사 답게⟧ 싸웠다.", "과연 기사답게 싸웠다."]
      - ["벌써 세 ⟦번 째다⟧.", "벌써 세 번째다."]
    valid: ["다들 끼리끼리 모였다.", "시험 답지를 냈다.", "나를 한 번 째려보았다.", "숲에서 어치가 울었다.", "기분 째진다.", "고름집을 한 번 째야 한다."]

  - id: spacing/suffix-ssik
    message: "‘-씩’은 접미사이므로 앞말에 붙여 씁니다."
    match:
      - {tag: [NNB, NR, NNG, MAG], form: [개, 명, 번, 마리, 잔, 병, 장, 권, 걸음, 발, 모금, 방울, 가지, 사람, 시간, 분, 원, 하나, 둘, 셋, 조금, 가끔, 이따금, 한번, 조각, 입, 차례]}
      - {form: 씩, spaced: true, as: suffix}
    unless: ["씩(?:씩|[ ,] ?(?:[가-힣]+ )?(?:웃|미소|쪼개|하[고니며]|올[리려렸라]))"]
    fix: {safety: safe, join_before: suffix}
    invalid: [["⟦하나 씩⟧ 가져가라.", "하나씩 가져가라."]]
    valid: ["그는 한 번 씩 웃었다.", "가끔 씩씩하게 걸었다."]

  - id: spacing/suffix-deul
    message: "복수를 나타내는 ‘-들’은 접미사이므로 앞말에 붙여 씁니다."
    severity: medium
    match:
      - {tag: ["N*", XSN]}
      - {tag: [XSN, NNB], form: 들, spaced: true, as: suffix}
    unless: [", (?:[가-힣]+ ){1,2}들", "(?<![가-힣])(?:말|얘기|이야기|소리|소식|소문|노래|음악|수업|욕|칭찬) 들[은을]"]
    fix: {safety: unsafe, join_before: suffix}
    invalid: [["⟦병사 들이⟧ 몰려왔다.", "병사들이 몰려왔다."]]
    valid: ["사과, 배, 감 들이 있다.", "그런 얘기 들은 적 없다.", "넓은 들이 펼쳐졌다."]

  - id: spacing/suffix-jeok
    message: "‘-적’은 접미사이므로 앞말에 붙여 씁니다."
    severity: medium
    match:
      - {tag: [NNG, XR], text: "..+"}
      - {tag: XSN, form: 적, spaced: true, as: suffix, word: "적(?:인|으로|이[가-힣]+)"}
    unless: ["(?:보통|모두|전부|원래|이제|공공의?) 적"]
    fix: {safety: unsafe, join_before: suffix}
    invalid: [["상황은 ⟦절망 적인⟧ 수준이었다.", "상황은 절망적인 수준이었다."]]
    valid: ["그를 적으로 돌렸다."]

  - id: spacing/suffix-nim
    message: "직위나 신분을 나타내는 말 뒤의 ‘-님’은 접미사이므로 붙여 씁니다. 이름 뒤의 ‘님’만 띄어 씁니다."
    regex: " (?P<suffix>님)(?<=(?<![가-힣]){@titles} 님)"
    span: word
    unless: [' 님(?![이은을의과도만께들에한뿐처보까부입인일였]|\b)']
    fix: {safety: safe, join_before: suffix}
    invalid: [["⟦선생 님이⟧ 오셨다.", "선생님이 오셨다."]]
    valid: ["도윤 님이 오셨다.", "공주 님프가 노래했다."]

  - id: spacing/suffix-gan
    message: "‘동안’을 뜻하는 ‘-간’은 접미사이므로 앞말에 붙여 씁니다."
    severity: medium
    match:
      - {form: [년, 개월, 달, 주, 주일, 일, 분, 초, 시간, 이틀, 사흘, 나흘, 열흘, 며칠, 보름, 일주일, 수년], tag: [NNB, NNG]}
      - {tag: [NNB, XSN, NNG], form: 간, spaced: true, as: suffix, word: "간(?:[의은이도]|이나)?"}
    unless: ["간 (?:적|곳|데|일|사이|뒤|후|것|거|게)"]
    fix: {safety: unsafe, join_before: suffix}
    invalid: [["지난 십 ⟦년 간의⟧ 일이다.", "지난 십 년간의 일이다."]]
    valid: ["가족 간의 일이다.", "서울에 며칠 간 적이 있다."]

  - id: spacing/root-hada
    message: "‘{right}’의 ‘-하다’는 접미사이므로 앞말에 붙여 씁니다."
    match:
      - {tag: XR, text: "..+", unknown: false}
      - {tag: [XSA, XSV], form: 하, spaced: true, as: suffix, not_word: "해[뜨트].*"}
    unless: ["(?<![가-힣])산만 ", "해 (?:[지질진뜨뜰뜬떨]|넘어|저물)"]
    fix: {safety: safe, join_before: suffix}
    invalid: [["얼굴이 ⟦이쁘장 하게⟧ 생겼다.", "얼굴이 이쁘장하게 생겼다."]]
    valid: ["문이 쾅 하고 닫혔다.", "“인자 해 떨어지겠다.”"]

  - id: spacing/noun-sikida
    message: "행위를 뜻하는 명사에 붙는 ‘-시키다’, ‘-당하다’는 접미사이므로 붙여 씁니다. 명사를 꾸미는 말이 있을 때만 띄어 씁니다."
    phrases:
      - [{tag: NNG, text: "..+"}, {tag: XSV, form: [시키, 당하], spaced: true, as: suffix}]
      - [{tag: NNG, text: "..+", not_word: ".*[번날때]|오늘|어제|방금|평생|종일|처음|요즘"}, {tag: VV, form: 당하, spaced: true, as: suffix}]
      - [{tag: [NNG, XSN], word: "..+화"}, {tag: VV, form: 시키, spaced: true, as: suffix}]
      - [{tag: XSN, form: 화}, {tag: XSV, form: 시키, spaced: true, as: suffix}]
    unless: [[{tag: [MM, ETM, JKG, NNG]}, {tag: NNG, spaced: true}, {form: [시키, 당하]}]]
    fix: {safety: safe, join_before: suffix}
    invalid:
      - ["적을 ⟦무력화 시켰다⟧.", "적을 무력화시켰다."]
      - ["협곡에서 ⟦습격 당했다⟧.", "협곡에서 습격당했다."]
    valid: ["커피 시켰어?", "큰 망신 당할 뻔했다."]

  - id: spacing/georida
    message: "‘-거리다’는 접미사이므로 앞말에 붙여 씁니다."
    regex: " (?<=[가-힣]{2} )(?P<suffix>거(?:리(?:[며고는던지더자기게]|다가|면서)|린다|렸|려[서도]?|릴|림|립)[가-힣]*)"
    span: word
    requires:
      - [{tag: [MAG, XR, IC]}, {tag: XSV, form: 거리}]
      - [{tag: XR}, {form: 거리}]
      - "(?<![가-힣])([윙웅낑끙징쿵쾅툴킬낄킥헉씩꽥앵붕])\\1 거"
      - " 거(?:렸|려|릴|린다|리(?:던|더|기|자|면서|다가))"
    fix: {safety: safe, join_before: suffix}
    invalid:
      - ["몸이 ⟦휘청 거렸다⟧.", "몸이 휘청거렸다."]
      - ["혼자 ⟦중얼 거리며⟧ 걸었다.", "혼자 중얼거리며 걸었다."]
    valid: ["아직 거리는 조용했다.", "십 분 거리며 길도 좋다."]

  - id: spacing/batda-deurida
    message: "피동을 나타내는 ‘-받다’와 공손을 나타내는 ‘-드리다’는 접미사이므로 붙여 씁니다. 명사를 꾸미는 말이 있을 때만 띄어 씁니다."
    severity: medium
    phrases:
      - [{tag: NNG, form: "@undergone", spaced: true}, {form: 받, spaced: true, as: suffix}]
      - [{tag: NNG, form: "@offered"}, {form: 드리, spaced: true, as: suffix}]
    unless:
      - [{tag: [ETM, MM, JKG, NNG, NNP, XSN], not_form: [오늘, 내일, 어제, 다시, 평생, 지금]}, {tag: NNG}, {form: [받, 드리]}]
      - "(?:선물|전화|보상|명령|보고|인사) 받(?!은 [가-힣]+[을를이가])"
    fix: {safety: unsafe, join_before: suffix}
    invalid:
      - ["그는 임무를 ⟦부여 받았다⟧.", "그는 임무를 부여받았다."]
      - ["“긴히 ⟦부탁 드릴⟧ 일이 있습니다.”", "“긴히 부탁드릴 일이 있습니다.”"]
    valid: ["“많은 사랑 받고 자랐구나.”", "“좋은 말씀 드리러 왔습니다.”", "“용돈 드렸어?”"]

  - id: spacing/dapda
    message: "‘-답다’, ‘-롭다’는 접미사이므로 앞말에 붙여 씁니다."
    severity: medium
    match:
      - {tag: ["N*", XSN, XR]}
      - {tag: XSA, form: [답, 롭], spaced: true, as: suffix}
    unless: ["다운(?! [가-힣])|다운 (?:받|[되된될돼됐]|시[키켜켰]|당|로드|점퍼|패딩|상태)| 답(?:[은을이도]|니다)"]
    fix: {safety: unsafe, join_before: suffix}
    invalid: [["그는 ⟦군인 다운⟧ 자세로 섰다.", "그는 군인다운 자세로 섰다."]]
    valid: ["서버 다운 때문에 늦었다.", "문제 답은 셋이다."]

  - id: spacing/suffix-after-noun
    message: "‘-순’, ‘-째’, ‘-껏’, ‘-상’, ‘-별’, ‘-당’, ‘-경’, ‘-하’는 접미사이므로 앞말에 붙여 씁니다."
    severity: medium
    phrases:
      - - {form: [나이, 키, 성적, 이름, 번호, 도착, 선착, 가나다, 날짜, 시간, 크기, 서열, 등급, 계급, 점수, 인기, 거리, 가격, 연도, 알파벳, 레벨, 생일, 최신, 실력, 직급, 항렬, 접수]}
        - {form: 순, word: "순(?:으로.?|대로|이[다었].*|입니다)", spaced: true, as: suffix}
      - - {tag: [NNG, NNB], not_form: [배, 살, 상처, 고름, 수업, 학교, 학원, 번, 종기]}
        - {form: 째, tag: [XSN, NNB], word: "째(?:로.?)?", spaced: true, as: suffix}
      - - {tag: [NNG, MAG]}
        - {form: 껏, word: 껏, spaced: true, as: suffix}
      - - {form: [역사, 사실, 외관, 형식, 편의, 이론, 구조, 법률, 규정, 절차, 관례, 예의, 직업, 성격, 특성, 사정, 형편, 건강, 보안, 안전, 미관, 서류, 기록, 지도, 통계, 시간, 거리, 양심, 체면, 명목, 인터넷]}
        - {form: 상, word: "상(?:으로.?|의|에[서는]?)?", spaced: true, as: suffix}
      - - {form: [종류, 등급, 지역, 나이, 연령, 직업, 분야, 단계, 항목, 유형, 계절, 시대, 날짜, 크기, 색깔, 부서, 학년, 속성, 구역]}
        - {form: [별, 별로], word: "별로", spaced: true, as: suffix}
      - - {form: [명, 개, 마리, 시간, 인, 병, 장, 권, 회, 초, 평, 사람, 가구]}
        - {form: 당, tag: XSN, word: 당, spaced: true, as: suffix}
      - - {form: [시, 분, 자정, 정오], tag: [NNB, NNG]}
        - {form: 경, word: "경(?:에|부터|까지|이었다)?", spaced: true, as: suffix}
      - - {form: [지배, 통제, 지휘, 감독, 감시, 보호, 관리, 책임, 전제, 가정, 조건, 상황, 명목, 원칙, 합의, 동의, 묵인, 허락, 판단]}
        - {form: 하, word: "하(?:에|에서|의)", spaced: true, as: suffix}
    unless: [" 상 (?:받|[을타탔주줬]|하나)", "별로 (?:[가-힣]+ )?(?:없|안 |않|못|차이)", "껏 (?:같|아니)"]
    fix: {safety: unsafe, join_before: suffix}
    invalid:
      - ["그들은 ⟦나이 순으로⟧ 앉았다.", "그들은 나이순으로 앉았다."]
      - ["사과를 ⟦껍질 째⟧ 먹었다.", "사과를 껍질째 먹었다."]
      - ["약초를 ⟦종류 별로⟧ 나눴다.", "약초를 종류별로 나눴다."]
    valid: ["“배 째.”", "“나이 별로 안 많아.”", "“사실 상 받으러 왔어.”", "사과, 배, 감 순으로 놓았다."]
