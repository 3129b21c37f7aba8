version: 1
defaults: {source: "한글 맞춤법 제2항, 표준국어대사전의 접미사"}
lists: {titles: "@people.titles-taking-nim"}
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
    fix: {safety: safe, join_before: suffix}
    invalid: [["얼굴이 ⟦이쁘장 하게⟧ 생겼다.", "얼굴이 이쁘장하게 생겼다."]]
    valid: ["문이 쾅 하고 닫혔다."]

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
