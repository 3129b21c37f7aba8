# Respect that is paid to the wrong thing or person.
version: 1
defaults: {severity: medium, source: 국립국어원 ‘표준 언어 예절’}
lists:
  goods: [커피, 음료, 아메리카노, 라테, 주스, 음식, 요리, 식사, 메뉴, 상품, 제품, 물건, 포션, 물약, 가격, 금액, 요금, 거스름돈, 잔돈, 영수증, 사이즈, 재고, 색상, 매장, 화장실, 택배, 배송, 할인, 결제, 주문, 예약, 포장, 환불, 교환, 쿠폰, 포인트, 이자, 수수료, 보증금, 좌석, 객실, 맥주, 술, 안주, 국밥, 마차, 버스, 기차, 엘리베이터,
    검, 갑옷, 무기, 장비, 아이템, 옷, 드레스, 구두, 반지, 찻잔, 그릇, 접시, 국물, 약, 방, 빵, 케이크, 피자, 치킨, 보상, 정산, 접수, 등록, 계산, 카드, 서류, 수리, 잔액, 영업, 날씨, 비용, 값, 회비, 입장료, 숙박비, 배달, 행사, 진료, 국수, 찌개, 차, 디저트, 와인, 표, 티켓, 출구, 입구, 계산대, 탈의실]
  polite-endings: [세요, 으세요]
rules:
  - id: honorific/thing
    message: "물건이나 값에는 ‘-시-’를 붙이지 않습니다."
    instruction: "‘-시-’를 빼세요(나오셨습니다 → 나왔습니다)."
    phrases:
      - - {tag: NNG, form: "@goods", context: true}
        - {tag: [JKS, JX, JKC], optional: true, context: true}
        - {tag: [MAG, MM, NR, NNB, SN, JKB], optional: true, repeat: 4, context: true}
        - {form: [완성, 완료, 준비, 도착, 품절, 매진, 마감, 적용, 처리, 취소, 입고, 가능, 불가능, 부족, 저렴, 오늘, 내일], optional: true, repeat: 2}
        - {tag: [VV, VA, XSV, XSA], form: [나오, 되, 비싸, 싸, 들어오, 나가, 떨어지, 뜨겁, 끝나, 하, 맑, 춥, 덥, 화창하]}
        - {form: [시, 으시, "@polite-endings"]}
      - - {form: [주문, 문의, 요청, 예약, 구매, 신청, 말씀], context: true}
        - {form: 하, context: true}
        - {form: 시, context: true}
        - {tag: ETM, context: true}
        - {tag: NNG, not_form: [손님, 고객, 분, 사람, 선생, 기사, 의원], repeat: 2, context: true}
        - {tag: [JKS, JX, MAG], optional: true, repeat: 2, context: true}
        - {form: [나오, 있, 없, 맞]}
        - {form: [시, 으시, "@polite-endings"]}
      - - {form: 날씨, context: true}
        - {tag: [JKS, JX, MAG], optional: true, repeat: 3, context: true}
        - {tag: VA, form: 좋}
        - {form: [시, 으시, "@polite-endings"]}
      - - {form: [출구, 입구, 화장실, 계산대, 매장, 탈의실, 상품, 제품, 엘리베이터], context: true}
        - {tag: [JKS, JX], context: true}
        - {tag: ["N*", JKB, SN, MAG], optional: true, repeat: 4, context: true}
        - {form: 계시}
      - - {tag: NNG, form: [재고, 사이즈, 색상, 상품, 제품, 메뉴, 매장, 화장실, 객실, 좌석], context: true}
        - {not_tag: ["E*", "S*", "V*"], optional: true, repeat: 4, context: true}
        - {tag: [VA, VV, VCP], form: [있, 없, 이]}
        - {form: [시, 으시, "@polite-endings"]}
      - - {form: [품절, 매진, 만석, 만실, 원, 골드, 냥, 닢, 푼, 퍼센트, 실버, 달러, 무료, 공짜, 세일, 할인, 신상품, 신제품, 한정판, 셀프, 선불, 후불, 별도]}
        - {tag: VCP}
        - {form: [시, "@polite-endings"]}
    requires: ['(?:십니다|셨습니다|세요|셨어요|시고요|십니다만|시겠습니다|시네요)(?:[.!,”"]|$)']
    unless: ['(?:나가|나오|들어오|싸)세요|(?:방|식사|마차|버스|기차|엘리베이터|매장|화장실|객실) (?:[가-힣]+ )?(?:나가|나오|들어오)|(?:검|무기)이 되|(?<!가능|부족|저렴)하(?:세요|십니다|셨|시)|(?:방|차|표)에서 (?:[가-힣]+ )?[가-힣]+|(?:식사|준비|계산|주문|예약|결제|등록|접수)[가는도]? (?:다 )?(?:끝나|되)셨']
    invalid:
      - ["“손님, 커피 ⟦나오셨습니다⟧.”", "“손님, 커피 나왔습니다.”"]
      - ["“이 포션은 ⟦품절이십니다⟧.”", "“이 포션은 품절입니다.”"]
    valid: ["“사장님 나오셨습니다.”", "“커피 드셨어요?”", "“찾는 상품 있으세요?”"]

  - id: honorific/gyesida
    message: "‘계시다’는 사람에게만 씁니다. 높일 사람의 말이나 일에는 ‘있으시다’를 씁니다."
    instruction: "‘있으시다’나 ‘있다’로 바꾸세요."
    match:
      - {tag: NNG, form: [말씀, 축사, 훈화, 훈시, 연설, 인사, 인사말, 주례사, 질문, 볼일, 용무, 용건, 생각, 의견, 계획, 약속, 걱정, 고민, 시간, 분부, 명령, 하명, 당부, 사정, 일], context: true}
      - {tag: [JKS, JX], form: [이, 가, 은, 는, 도, 이라도, 라도], context: true}
      - {form: 계시}
    invalid: [["“단장님의 말씀이 ⟦계시겠습니다⟧.”", "“단장님의 말씀이 있으시겠습니다.”"]]
    valid: ["“단장님은 안에 계십니다.”"]

  - id: honorific/self
    message: "말하는 사람 자신의 행동에는 ‘-시-’를 붙이지 않습니다."
    instruction: "‘-시-’를 빼거나 낮추는 말을 쓰세요(말씀하시겠습니다 → 말씀드리겠습니다)."
    phrases:
      - - {form: [저, 나, 저희, 소인, 소신, 소첩], word: '[제내]가|[저나]는|저희[가는]|소[인신첩][이은]', context: true}
        - {tag: [JKS, JX], context: true}
        - {tag: [NNG, NNB, NP, MAG, MM, JKO, JKB, JKG, XSN], optional: true, repeat: 7, context: true}
        - {tag: [VV, XSV], not_form: [되, 보이, 들, 생각나, 떠오르, 걸리, 모, 마, 알, 모르, 빼, 부르, 찾, 믿, 보]}
        - {tag: EP, form: [시, 으시]}
        - {tag: EP, optional: true}
        - {tag: EF, form: [습니다, ㅂ니다, 어요, ㄹ게요, 다, ㄴ다]}
      - - {tag: NP, form: [저, 나, 저희], word: '[제내]가|[저나]는|저희[가는]', context: true}
        - {tag: [JKS, JX], context: true}
        - {tag: [NNG, NNB, NP, MAG, MM, JKO, JKB, JKG], optional: true, repeat: 5, context: true}
        - {form: [계시, 주무시, 잡수시, 드시]}
        - {tag: EP, optional: true}
        - {tag: EF, form: [습니다, ㅂ니다, 어요, ㄹ게요, 다, ㄴ다]}
    unless: ['[가-힣]+\?', '[저나]는 [^.?!]*셨']
    invalid: [["“제가 직접 ⟦말씀하시겠습니다⟧.”", "“제가 직접 말씀드리겠습니다.”"]]
    valid: ["“제가 모시겠습니다.”", "“제가 걱정되셨어요?”", "“제가 가면 기뻐하십니다.”"]

  - id: honorific/relayed-order
    message: "‘오시라고’의 ‘-시-’는 오는 사람을 높입니다. 시킨 사람을 높이려면 ‘오라고 하신다’, ‘오라셔’로 씁니다."
    instruction: "‘-시-’를 시킨 사람의 동작으로 옮기세요."
    words: {시라고: null, 시래: null, 시란다: null, 시랬: null, 시랍니다: null}
    boundary: anywhere
    span: word
    requires: ['(?<![가-힣])(?:너|널|너를|너도|너희|너희를|너희들|너희들을|너보고|너더러|네놈을|[가-힣]{2}[아야], [가-힣 ]+(?:께서|님이)) (?:[가-힣]+ ){0,2}(?:[들어나돌아올라내려]*[오가]|앉으|기다리)시[라래란랬랍]']
    unless: ['(?:어머니|아버지|엄마|아빠|부모님|할머니|할아버지|[가-힣]님)[도을를]? (?:[가-힣]+ )?[가-힣]*시[라래란랬랍]']
    invalid: [["“폐하께서 너를 ⟦오시라고⟧ 한다.”", "“폐하께서 너를 오라고 하신다.”"]]
    valid: ["“폐하께서 공작님을 오시라고 하셨습니다.”", "“너희 어머니 오시라고 해.”"]

  - id: honorific/silgeyo
    message: "‘-ㄹ게요’는 말하는 사람의 약속이므로 ‘-시-’와 함께 쓰지 않습니다."
    instruction: "‘-세요’나 ‘-시겠어요?’로 바꾸세요."
    match: [{tag: EP, form: [시, 으시]}, {tag: EF, form: [ㄹ게요, ㄹ게], word: '.+실게요'}]
    unless: ['[모마]실게']
    invalid: [["“이쪽으로 ⟦앉으실게요⟧.”", "“이쪽으로 앉으세요.”"]]
    valid: ["“제가 모실게요.”"]

  - id: honorific/plain-verb
    message: "‘께서’로 높인 주어에는 ‘드시다, 주무시다, 계시다, 돌아가시다’를 씁니다."
    instruction: "높임말로 바꾸세요."
    match:
      - {form: 께서, context: true}
      - {tag: [NNG, MAG, MM, JX, JKO, JKB], optional: true, repeat: 5, context: true}
      - {tag: [VV, VA], form: [먹, 자, 죽, 있]}
      - {tag: EP, form: [시, 으시, 었], optional: true, repeat: 2}
      - {tag: EF, form: [다, ㄴ다, 는다, 습니다, ㅂ니다, 어요]}
    requires: ['(?:밥|진지|저녁|아침|점심)[을를]? (?:[가-힣]+ )?먹|께서는? (?:[가-힣]+ ){0,2}(?:[자잔잡잤]|죽)|[집방안]에 있']
    invalid: [["할아버지께서 진지를 ⟦먹는다⟧.", "할아버지께서 진지를 드신다."]]
    valid: ["할아버지께서 겁을 먹으셨다.", "할아버지께서는 걱정이 있으시다."]
