version: 1
defaults: {source: 한글 맞춤법 제41항}
lists:
  # What has an outside.
  enclosures: [집, 문, 창, 창문, 대문, 성, 방, 담, 담장, 벽, 성벽, 울타리, 마을, 도시, 나라, 국경, 세상, 세계, 건물, 학교, 회사, 가게, 숲, 동굴, 던전, 결계, 탑, 저택, 천막, 막사, 차, 마차, 물, 선, 금,
    화면, 이불, 우리, 눈, 입, 몸, 시야, 범위, 사정거리, 능력, 권한, 상식, 관심, 예상, 상상, 뜻, 안중, 순위, 지구, 섬, 호수, 강, 바다, 산, 영지, 그, 이, 저]
  likenesses: [얼음, 얼음장, 바보, 쏜살, 벼락, 번개, 천둥, 불꽃, 거짓말, 귀신, 깃털, 짐승, 바위, 돌덩이, 비단, 백옥, 칠흑, 화살, 유령, 그림자, 목석, 태산, 철석, 득달, 한결, 감쪽, 샛별, 천사, 악마, 거울, 호수, 강철, 폭풍]
rules:
  - id: spacing/particle
    message: "조사는 앞말에 붙여 씁니다."
    regex: " (?<=[가-힣0-9A-Za-z%] )(?P<particle>(?:처럼|부터|까지|에게|한테|께서|에서|으로|로부터|조차|커녕|은커녕|는커녕|에다|이라도|이야말로|야말로|만으로|보다[는도]|마다|나마|로서|로써|로는|에[는도만]|[을를는에])(?:서|써|부터|까지|로|[는도만의은가를요나]|조차|밖에|라도){0,3})(?=[ .?!,…”\"’'~]|$)"
    span: word
    unless:
      - "[을를] 까지|[이가] 까지[는도] |까지[는도]? (?:않|마|말|못)|(?:무릎|팔꿈치|살갗|피부|뒤꿈치|다|홀랑|자꾸) 까지는"
      - "[을를] 에는|마다[가도는]? (?:않|하|안)|[은는던른한] 이(?:라도|야말로)|[구시군] 을 "
      - " (?:[을를는에](?:서서|써|[가나은의로])|을[가-힣]|는[가-힣]|를[가-힣])"
      - "(?:[과와는은이가도]|갑|슈퍼|영원한|철저한|완전|완전한|언제나|늘|항상) 을|[가-힣] 에[.,…~]"
      - "(?<![가-힣])(?:조사|어미|글자|접미사) "
      # 는 is also a form of 늘다.
      - '(?:\p{hst=LVT}|[이가도히더새]) 는 | 는 (?:[것게건거걸듯셈탓덕줄]|만큼|모양|실력|솜씨|주름)'
      - [{tag: [ETM, JKG]}, {tag: ["N*", "V*", "J*"], spaced: true, word: "(?:[을로]|에다|에서|조차|마다).*"}]
      - "[가-힣][은는] 조차|마다 [할했]|(?:살|가슴|뼈|귀|코|뺨) 에는 (?:듯|바람|추위|칼|아픔|슬픔|사연)| 을 (?:쪽|노릇|신세|말이)|(?:좀|귤|마늘|껍질|호박씨) 까지[ ?]"
    fix: {safety: safe, join_before: particle}
    invalid:
      - ["그는 ⟦아이 처럼⟧ 웃었다.", "그는 아이처럼 웃었다."]
      - ["⟦학교 까지⟧ 걸었다.", "학교까지 걸었다."]
      - ["⟦북쪽으로 부터⟧ 소식이 왔다.", "북쪽으로부터 소식이 왔다."]
      - ["눈썹이 ⟦희미하게 나마⟧ 움직였다.", "눈썹이 희미하게나마 움직였다."]
    valid: ["밤을 까지 마라.", "갑과 을 사이의 일이다.", "살을 에는 추위였다.", "“그러니까 에, 내 말은 이렇다.”", "무릎이 까지는 줄도 몰랐다.", "옆에 있던 로는 고개를 끄덕였다.", "계약서의 을 쪽에 서명했다.", "이 바다는 조차가 크다.", "살 에는 바람이 불었다.", "우리는 이나마도 없었다.", "그동안 는 것은 주름뿐이었다."]

  - id: spacing/particle-after-particle
    message: "조사가 둘 이상 이어져도 모두 앞말에 붙여 씁니다."
    match:
      - {tag: [JKB, JX], form: [에게, 한테, 까지, 부터, 에서, 으로, 처럼, 조차]}
      - {tag: "*", spaced: true, as: particle, word: "[는도만의]|만[은이을의]|보다[는도]|서는|서도|서부터|서"}
    unless: ["(?:에서|으로|처럼|까지|부터|조차) 서", "(?:에게|한테) 서(?:서|라| 있| 계| 보| 달| 주| 줘)", "[에게테서로] 만[은이을의]", " 만 (?:[0-9원명개년냥리권살]|하루|이틀|사흘|[한두세네] |[가-힣]+ ?[년살세달])", " 도 (?:닦|넘|대표|지사|[가-힣]*대회)"]
    fix: {safety: safe, join_before: particle}
    invalid:
      - ["⟦형에게 서⟧ 편지가 왔다.", "형에게서 편지가 왔다."]
      - ["⟦여기까지 만⟧ 하자.", "여기까지만 하자."]
    valid: ["앞으로 서 있어라.", "동생에게 만 원을 주었다.", "산에서 도 닦는 사람이다."]

  - id: spacing/particle-or-bound-noun
    message: "‘뿐’, ‘만큼’은 체언 뒤에서는 조사이므로 붙여 씁니다. 용언의 관형사형 뒤에서만 띄어 씁니다."
    source: 한글 맞춤법 제41항, 제42항
    match:
      - {tag: ["N*", XSN], not_word: ".*[는은을던인일한할된될란랄난날운울린릴진질]|[간갈긴길든들만말본볼산살선설안알온올잔잘준줄줄친칠큰클탄탈판팔쓴쓸쉰쉴논놀건걸단달열연돌돈물문불분빈빌밀민낼낸깰뛸뜰쏠쥘풀]"}
      - {form: [뿐, 만큼, 만치], spaced: true, as: particle}
    fix: {safety: safe, join_before: particle}
    invalid:
      - ["내게는 ⟦너 뿐이다⟧.", "내게는 너뿐이다."]
      - ["⟦주먹 만큼⟧ 컸다.", "주먹만큼 컸다."]
    valid: ["나도 알 만큼 안다.", "그저 학생일 뿐이다.", "말만 안 했다 뿐이지 다 안다."]

  - id: spacing/particle-daero
    message: "‘대로’는 체언 뒤에서는 조사이므로 붙여 씁니다."
    source: 한글 맞춤법 제41항, 제42항
    match:
      - {tag: "N*", form: [마음, 맘, 뜻, 말, 말씀, 생각, 예상, 계획, 약속, 명령, 지시, 예정, 사실, 원래, 소문, 순서, 차례, 법, 소원, 것, 나름, 평소, 규칙, 방식, 짐작, 기대, 바람, 의도, 부탁, 요구, 원칙, 작전, 이름, 성질]}
      - {form: 대로, spaced: true, as: particle, word: "대로(?:[는도만의]|라면|였.*|다|야|요|예요|입니다|군.*|네|지)?"}
    unless: ["[지다] 말 대로"]
    fix: {safety: safe, join_before: particle}
    invalid: [["⟦계획 대로⟧ 움직여라.", "계획대로 움직여라."]]
    valid: ["시키는 대로 해라.", "왕복 팔 차선 대로를 건넜다."]

  - id: spacing/particle-bakke
    message: "‘그것 말고는’을 뜻하는 ‘밖에’는 조사이므로 붙여 씁니다. ‘바깥에’를 뜻할 때만 띄어 씁니다."
    match:
      - {form: [나, 너, 저, 당신, 자네, 우리, 하나, 둘, 셋, 것, 거, 그것, 이것, 그거, 이거, 명, 개, 번, 살, 마리, 가지, 년, 분, 초, 달, 원, 정도, 조금, 잠깐, 하루, 이틀, 절반, 반, 생각, 말, 방법, 길, 일, 소리, 사람, 로, 으로, 고, 라고, 다고, 기]}
      - {form: [밖에, 밖], spaced: true, as: particle, word: "밖(?:에는?|엔)"}
    requires: ["밖(?:에는?|엔) (?:[가-힣]+[지진] )?(?:없|안 ?[되돼된될됐남보들나]|않|못|모[르른를릅]|몰[라랐])"]
    unless: ["(?<![가-힣])(?:저|우리|길) 밖", "(?:[로고기]|사람|소리|생각|말|일) 밖(?:에는?|엔) (?:[가-힣]+[지진] |안 ?나|못)(?<!보이지 |들리지 |나지 |남지 )", "(?:나가|나오|있)지 (?:않|못)", "밖(?:에는?|엔) [안못] ?(?:나[가갔간갈]|보내|내보)", "(?<![다라])고 밖"]
    fix: {safety: safe, join_before: particle}
    invalid:
      - ["믿을 사람은 ⟦너 밖에⟧ 없다.", "믿을 사람은 너밖에 없다."]
      - ["화살이 세 ⟦개 밖에⟧ 남지 않았다.", "화살이 세 개밖에 남지 않았다."]
    valid: ["개는 집 밖에 없다.", "그 밖에 할 말은 없다.", "하루 종일 울고 밖에 나가지 않았다.", "“너 밖에 안 나가?”", "문을 잠그고 밖에 없는 척했다."]

  - id: spacing/particle-doubtful
    message: "‘보다’, ‘마저’, ‘밖에’가 조사로 쓰였다면 앞말에 붙여 씁니다."
    severity: medium
    match:
      - {tag: ["N*", XSN, ETN]}
      - {tag: "J*", form: [보다, 마저, 밖에, 보단], spaced: true, as: particle}
    unless: ["보다 (?:가|말|못|보[니면])", "(?:그|이|저|문|집|창|성|방|[의]) 밖"]
    fix: {safety: unsafe, join_before: particle}
    invalid:
      - ["키가 ⟦또래 보다⟧ 훨씬 컸다.", "키가 또래보다 훨씬 컸다."]
      - ["마지막 ⟦희망 마저도⟧ 사라졌다.", "마지막 희망마저도 사라졌다."]
    valid: ["밥 마저 먹어라.", "궂은일도 마다 않았다.", "책 보다 잠들었다."]

  - id: spacing/particle-short
    message: "‘{right}’처럼 조사는 앞말에 붙여 씁니다."
    severity: medium
    match:
      - {tag: [NNG, NNB, NNP, NP, XSN]}
      - {tag: "J*", form: [은, 의, 과, 와, 로, 만, 이랑], spaced: true, as: particle, word: "[은의과로]|만[은이을]|이랑|[과와][는의]|로[도의]"}
    fix: {safety: unsafe, join_before: particle}
    invalid: [["그 ⟦사람 과의⟧ 약속이다.", "그 사람과의 약속이다."]]
    valid: ["금과 은 가운데 골라라.", "우리 과 선배다."]

  - id: spacing/quotative-particle
    message: "인용을 나타내는 ‘라고’, ‘라는’은 닫는 따옴표에 붙여 씁니다. 동사인 ‘하고’는 띄어 씁니다."
    severity: medium
    regex: "[”’\"'](?<=\\S.) (?P<particle>이?라(?:고[는도]?|는|며|면서|니))(?![가-힣])"
    fix: {safety: unsafe, join_before: particle}
    invalid: [["그는 “가자.⟦” 라고⟧ 말했다.", "그는 “가자.”라고 말했다."]]
    valid: ["그는 “가자.” 하고 말했다."]

  - id: spacing/copula
    message: "‘이다’는 조사이므로 앞말에 붙여 씁니다."
    match:
      - {tag: ["N*", XSN, ETN, JX, EC, JKB, MAG], word: ".*[^은는이가을를도에]|.*[가-힣](?:사이|아이|나이|차이|정도|마을)|아이|사이|나이|차이|정도"}
      - {tag: VCP, spaced: true, as: copula, word: "입니[다까].*|이[었였].+|였.+|이[다며죠군네냐란]|이(?:에요|예요|지요|지만|라고.?|라는.*|라면|라서|라니|라도|라|니까.?|므로|잖.+|구나|군요|네요|던가|겠.+|거든요?|기에|기도|어서|어야|야)|인(?:데요?|가요|걸요?)|일(?:까요?|지도|텐데|거.+|겁니다|뿐.*|수.*)|예요"}
    unless: ["(?<![가-힣])(?:말|뒤|대|끈|줄|맥|다시|계속|서로|겨우|바로|[가-힣]*[게로히]) 이[었어으]", "(?<![가-힣])(?:바람|물결|파도|먼지|불|거품) (?:입니|일)", " 이란(?! [가-힣]*(?:게|건|것|말))", " 이야,", " 일수(?![도가밖있없 ])", " 일거[리에수]"]
    fix: {safety: safe, join_before: copula}
    invalid:
      - ["저는 이 마을 ⟦사람 입니다⟧.", "저는 이 마을 사람입니다."]
      - ["문을 연 것은 ⟦소녀 였다⟧.", "문을 연 것은 소녀였다."]
      - ["남은 것은 작은 ⟦조각 이었다⟧.", "남은 것은 작은 조각이었다."]
    valid: ["그는 말을 이었다.", "나도 아는 이였다.", "끊어진 줄을 다시 이었다.", "바람이 입니다."]

  - id: spacing/copula-doubtful
    message: "‘이다’의 활용형이라면 앞말에 붙여 씁니다."
    severity: medium
    regex: " (?<=[가-힣] )(?P<copula>라(?:는[가-힣]{0,2}|고[는도요]?|도|니|서)|이(?:고|지|기|자)|인(?:가|지|지도|지는|듯|것[가-힣]*|줄)?|일(?= (?:수|뿐|것|거|텐|테|줄))|임[을이에]도?)(?![가-힣])"
    span: word
    requires:
      - [{tag: ["N*", XSN, JX, MAG, EF, EC]}, {tag: VCP}]
    unless: ["[을를에면] 이[고지기자]", "(?:[0-9]|[일이삼사오육칠팔구십몇]) 인", "(?:참을|어질) 인", "[가-힣] 인지 (?:능력|기능|부조화)"]
    fix: {safety: unsafe, join_before: copula}
    invalid:
      - ["이제 ⟦혼자 라는⟧ 생각이 들었다.", "이제 혼자라는 생각이 들었다."]
      - ["그게 ⟦정말 인가⟧?", "그게 정말인가?"]
    valid: ["짐을 이고 걸었다.", "저녁은 라면 어때?"]

  - id: spacing/man-hada
    message: "크기나 정도를 견주는 ‘만’은 조사이므로 명사에 붙이고, ‘하다’는 띄어 씁니다."
    severity: medium
    match:
      - {tag: [NNG, NP], not_word: ".*[을할될볼알갈살쓸들울릴낼줄]"}
      - {form: 만, spaced: true, as: particle}
      - {form: 하, as: verb}
    fix: {safety: unsafe, join_before: particle, space_before: verb}
    invalid: [["⟦집채 만한⟧ 바위가 굴렀다.", "집채만 한 바위가 굴렀다."]]
    valid: ["믿을 만한 사람이다."]

  - id: spacing/particle-after-symbol
    message: "숫자, 로마자, 괄호 뒤에서도 조사는 앞말에 붙여 씁니다."
    severity: medium
    match:
      - {tag: [SL, SN, SH, SW, SSC], text: '.*[0-9A-Za-z一-鿿%)’」』》〉]'}
      - {tag: ["J*", VCP], spaced: true, as: particle, word: "[이가은는을를의와과]|(?:[와과에]|으?로|에서|에게)[는도의]?|이?[란랑]|이?였다|이었다|입니다|이다"}
    unless: ['^[^가-힣]*[0-9A-Za-z][.)] ', '[^가-힣] 이 (?:[가-힣]{1,3}[은는이가을를의에도면]|정도|[놈자새녀])']
    fix: {safety: unsafe, join_before: particle}
    invalid:
      - ["남은 ⟦HP 가⟧ 얼마 없었다.", "남은 HP가 얼마 없었다."]
    valid: ["1) 이 문을 연다.", "HP 이 정도면 넉넉하다."]

  - id: spacing/particle-bakke-after-noun
    message: "‘그것 말고는’을 뜻하는 ‘밖에’는 조사이므로 붙여 씁니다. ‘바깥에’를 뜻할 때만 띄어 씁니다."
    severity: medium
    match:
      - {tag: ["N*", XSN, SN, SL], not_form: "@enclosures"}
      - {form: [밖에, 밖], spaced: true, as: particle, word: "밖(?:에는?|엔)"}
    requires: ["밖(?:에는?|엔) (?:없|모[르른를릅]|몰[라랐]|안 ?[되돼된될됐남]|(?:남|되|보이|들리|알|가지|하)지 [않못]|못 ?[하해했한])"]
    unless: ["[실관장원궁성문방집촌역] 밖"]
    fix: {safety: unsafe, join_before: particle}
    invalid: [["그에게는 ⟦검 밖에⟧ 없었다.", "그에게는 검밖에 없었다."]]
    valid: ["아이는 울타리 밖에 없었다.", "그 일은 관심 밖에 있었다."]

  - id: spacing/particle-gachi
    message: "‘처럼’을 뜻하는 ‘같이’는 조사이므로 붙여 씁니다. ‘함께’를 뜻할 때만 띄어 씁니다."
    severity: medium
    phrases:
      - - {tag: [NNG, NNB], form: "@likenesses"}
        - {form: 같이, spaced: true, as: particle}
      - - {tag: [NNG, NNP, NP], not_form: [우리, 저희, 너희, 모두, 오늘, 내일, 다음, 주말, 점심, 저녁, 아침, 평생, 언제, 지금, 하루, 종일]}
        - {tag: JKB, form: 같이, spaced: true, as: particle}
        - {tag: [VA, XR], not_form: [있, 없, 맛있, 재미있, 재밌, 즐겁], context: true}
      - - {tag: [NNG, NNP]}
        - {form: 같이, spaced: true, as: particle}
        - {tag: VV, form: [생기, 굴, 느끼, 보이, 빛나, 반짝이, 여기, 쏟아지], context: true}
    unless: ["같이 (?:[가-힣]+ )?(?:[가보먹하놀살]자|[갈볼할]래|먹을래)"]
    fix: {safety: unsafe, join_before: particle}
    invalid:
      - ["그녀는 ⟦얼음 같이⟧ 차가웠다.", "그녀는 얼음같이 차가웠다."]
      - ["⟦두꺼비 같이⟧ 생긴 사내였다.", "두꺼비같이 생긴 사내였다."]
    valid: ["“밥 같이 먹자.”", "“우리 같이 맛있는 거 먹자.”"]

  - id: spacing/particle-na
    message: "정도를 강조하는 ‘(이)나’는 조사이므로 앞말에 붙여 씁니다."
    severity: medium
    phrases:
      - - {form: [이렇, 그렇, 저렇, 이렇게, 그렇게, 저렇게]}
        - {form: 게, optional: true}
        - {form: 나, word: 나, spaced: true, as: particle}
        - {tag: [VA, XR, MAG], not_form: [없, 있, 혼자, 홀로, 좀, 안, 못, 또한, 역시, 스스로, 몰래, 먼저, 같, 없이, 다시, 잘, 진짜, 정말, 너무, 지금, 이제, 오늘], context: true}
      - - {tag: [NNB, NNG, NR, NP]}
        - {tag: [JX, JC], form: [이나, 이든, 이든지, 든지, 깨나], word: "이나|이든|이?든지|깨나", spaced: true, as: particle}
    unless: ["[은는던] 이[나든]|나 깨나|[을를에] 든지"]
    fix: {safety: unsafe, join_before: particle}
    invalid:
      - ["강이 ⟦저렇게 나⟧ 넓었던가.", "강이 저렇게나 넓었던가."]
      - ["벌써 ⟦사흘 이나⟧ 지났다.", "벌써 사흘이나 지났다."]
    valid: ["그렇게 나 혼자 남았다.", "자나 깨나 걱정이다."]

  - id: spacing/particle-by-tag
    message: "‘{right}’처럼 조사와 접미사는 앞말에 붙여 씁니다."
    severity: medium
    # Each is also a word of its own, so Kiwi must take it for a particle or a suffix.
    phrases:
      - - {tag: ["N*", XSN]}
        - {tag: ["J*", XSN], form: [치고, 께, 용, 쟁이, 꾸러기, 꾼, 뱅이], word: "치고는?|께[는도]?|용(?:으로|이[다었].*)?|(?:쟁이|꾸러기|꾼|뱅이).*", spaced: true, as: particle}
      - - {tag: [NP, XSN, NNB], form: [나, 너, 저, 우리, 그, 그녀, 님, 들, 씨, 것]}
        - {tag: ["J*", XSN], form: [더러, 하고, 도, 가, 이, 와, 네], word: "더러|하고[는도]?|[도가이와네]", spaced: true, as: particle}
        - {not_tag: [VX, "S*"], spaced: true, context: true}
      - - {form: [년, 개월, 시간, 분, 달, 주]}
        - {tag: XSN, form: 여, word: "여[를의]?", spaced: true, as: particle}
    unless:
      - " [가와] (?:[보본볼봐봤버있주줘계]|닿)|(?:[나너저그]|우리) [가와하]| 도 (?:닦|넘|트)| 치고 (?:들어|나|빠|올라|받|박|가|지나)"
      - " [이네] [가-힣]{1,3}[은는이가을를의에도만] | 용 (?:한|두|사냥|문양|비늘)"
    fix: {safety: unsafe, join_before: particle}
    invalid:
      - ["⟦스승님 께⟧ 여쭈었다.", "스승님께 여쭈었다."]
      - ["⟦그녀 도⟧ 웃었다.", "그녀도 웃었다."]
    valid: ["“너 가 봐.”", "“다들 이 문으로 나가.”", "장구 치고 노래했다."]
