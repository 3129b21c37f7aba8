version: 1
defaults: {source: 한글 맞춤법 제47항}
lists:
  auxiliaries: [보, 주, 드리, 버리, 두, 놓, 내, 대, 있, 계시, 가, 오, 달, 나가]
  before-boda: [거들떠, 건너, 굽어, 꼬나, 내, 노려, 눈여겨, 대, 돌아, 되돌아, 둘러, 뒤돌아, 떠, 뜯어, 맡아, 몰라, 물어, 바라, 살펴, 쏘아, 알아, 여쭈어, 여쭤, 우러러, 지켜, 째려, 찾아, 훑어, 훔쳐, 휘둘러, 흘겨, 톺아, 넘겨, 찔러, 달아]
  before-juda: [끝내, 내, 내어, 넘겨, 건네, 놓아, 놔, 도와, 돌려, 들려, 들어, 몰라, 몰아, 물려, 밀어, 보아, 봐, 빌려, 알아, 죽여, 쳐, 접어, 찔러]
  before-nota: [갈라, 까, 내, 내려, 내어, 널어, 눌러, 늘어, 덮어, 돌려, 들여, 밀쳐, 빼, 올려, 접어, 터, 털어, 펴, 풀어, 빼어]
  before-naeda: [가려, 골라, 긁어, 꺼, 꾀어, 끄집어, 끌어, 나타, 담아, 도려, 뒤져, 드러, 들어, 들추어, 들춰, 따, 떠, 떨어, 뜯어, 몰아, 물어, 밀어, 발라, 밝혀, 배겨, 불러, 빚어, 빨아, 빼, 뽑아, 뿜어, 써, 알아, 우려, 자아, 잡아, 지어, 집어, 짜, 쫓아, 찾아, 쳐, 캐, 파, 퍼, 펴, 풀어, 해, 후려]
  before-gada: [가져, 거쳐, 건너, 걸어, 굴러, 기어, 끌려, 끌어, 들려, 울려, 나, 나아, 날아, 내, 내려, 넘어, 다가, 다녀, 달려, 데려, 돌아, 되돌아, 뒤따라, 들어, 들여, 따라, 떠, 떠나, 떠내려, 뛰어, 몰려, 몰아, 묻어, 물러, 밀려, 불어, 불러, 닥쳐, 살아, 앞서, 올라, 옮아, 잡아, 잡혀, 지나, 질러, 쫓아, 찾아, 쳐들어, 흘러]
rules:
  - id: spacing/auxiliary-after-go
    message: "‘-고’ 뒤의 보조 용언은 띄어 씁니다."
    match:
      - {tag: EC, form: 고}
      - {tag: JX, optional: true}
      - {tag: [VX, VV, VA], form: [싶, 있, 계시, 말, 보, 나], spaced: false, as: verb, not_word: "(?:타고|들고|지고|가고|되고|보고|싸고|이고)[나난날났남납].*|.*고말고요?|.*고[나난날남](?![서니면도]).*|.*고말[이야]|.*고보[다단].*"}
    fix: {safety: safe, space_before: verb}
    invalid:
      - ["집에 ⟦가고싶다⟧.", "집에 가고 싶다."]
      - ["비가 ⟦내리고있었다⟧.", "비가 내리고 있었다."]
      - ["끝내 ⟦울고말았다⟧.", "끝내 울고 말았다."]
    valid: ["재주를 타고났다.", "그럼, 좋고말고.", "모두 들고일어났다."]

  - id: spacing/auxiliary-after-ji
    message: "‘-지’ 뒤의 ‘않다’, ‘못하다’, ‘말다’는 띄어 씁니다."
    match:
      - {tag: EC, form: [지, 진, 질], text: "[지진질]"}
      - {tag: [JX, JKO, JKS], optional: true}
      - {tag: [VX, VV, MAG], form: [않, 못하, 못, 말, 아니하], text: "[않못말마맙아].*", spaced: false, as: verb, not_word: "(?:.*마지(?:않|못|아니)|머지않|못지않|.*[가-힣]못지않|.*지마는|.*지만|.*지마[안는]).*"}
    fix: {safety: safe, space_before: verb}
    invalid:
      - ["제발 ⟦가지마⟧.", "제발 가지 마."]
      - ["아무도 ⟦오지않았다⟧.", "아무도 오지 않았다."]
      - ["끝내 ⟦잊지못했다⟧.", "끝내 잊지 못했다."]
    valid: ["마지못해 일어났다.", "머지않아 봄이 온다.", "형 못지않다.", "바라 마지않는다.", "가기는 하지마는 싫다.", "내가 그랬잖아.", "달갑잖은 손님이다."]

  - id: spacing/malda-after-da
    message: "‘-다(가)’ 뒤의 ‘말다’는 띄어 씁니다."
    source: 한글 맞춤법 제2항
    match:
      - {tag: [VV, XSV], context: true}
      - {tag: EC, form: [다, 다가]}
      - {tag: [VV, VX], form: 말, spaced: false, as: verb}
      - {tag: [EC, EP], form: [고, 었], context: true}
    fix: {safety: safe, space_before: verb}
    invalid: [["짐을 ⟦챙기다말고⟧ 앉았다.", "짐을 챙기다 말고 앉았다."]]
    valid: ["그럼, 가고말고."]

  - id: spacing/auxiliary-hada-doeda
    message: "‘-어야’, ‘-게’, ‘-려고’, ‘-면’ 같은 어미 뒤의 ‘하다’, ‘되다’는 띄어 씁니다."
    match:
      - {tag: EC, form: [어야, 어야만, 아야, 여야, 게, 게끔, 려고, 으려고, 려, 으려, 고자, 도록, 곤, 면, 으면, 어도, ㄹ까, 을까, 다고, ㄴ다고, 는다고, 라고, 자고, 기로]}
      - {tag: JX, optional: true}
      - {tag: [VX, VV], form: [하, 되, 만들], text: "[하한할함합해했되된될됨됩돼됐]|만[들든드듭]", spaced: false, as: verb, not_word: "(?:매케|외면|직면|대면|당면|사면|가면|이면|화려|고려|우려|배려|수려|유려|미려|사려|피곤|노곤|빈곤|곤|지면|자면|수면|안면|시도|주도|가도|기도|의도|매도|오도|유도|도도|과도|인도|호도)[하한할함합해했되된될됨됩돼됐].*"}
      - {tag: "E*", context: true}
    unless: ["(?<![가-힣])(?:가게|지게|멍게)하고"]
    fix: {safety: safe, space_before: verb}
    invalid:
      - ["이제 ⟦가야한다⟧.", "이제 가야 한다."]
      - ["나중에 ⟦알게되었다⟧.", "나중에 알게 되었다."]
      - ["막 ⟦나가려고했다⟧.", "막 나가려고 했다."]
      - ["자주 ⟦걷곤했다⟧.", "자주 걷곤 했다."]
    valid: ["이제 가야겠다.", "그를 외면했다.", "몹시 피곤했다.", "막 나가려는데 비가 왔다.", "내일 온다더라.", "가게하고 집을 다 팔았다."]

  - id: spacing/auxiliary-after-gi
    message: "‘-기도’, ‘-기는’, ‘-기만’, ‘-기로’ 뒤의 ‘하다’는 띄어 씁니다."
    match:
      - {tag: ETN, form: 기}
      - {tag: [JX, JKB], form: [도, 는, ㄴ, 만, 로, 나, 까지, 라도, 야]}
      - {tag: [VX, VV], form: 하, text: "[하한할함합해했]", spaced: false, as: verb}
    fix: {safety: safe, space_before: verb}
    invalid:
      - ["그는 ⟦웃기만했다⟧.", "그는 웃기만 했다."]
      - ["내일 ⟦만나기로했다⟧.", "내일 만나기로 했다."]
    valid: ["신께 기도했다.", "사람을 기만했다."]

  - id: spacing/auxiliary-after-question
    message: "‘-나’, ‘-ㄴ가’, ‘-ㄹ까’, ‘-다’ 뒤의 ‘보다’, ‘싶다’는 띄어 씁니다."
    match:
      - {tag: [EC, EF], form: [나, ㄴ가, 은가, 는가, ㄹ까, 을까, 던가, 다, 다가, 려나, 으면, 면, 지]}
      - {tag: VX, form: [보, 싶], spaced: false, as: verb, not_word: ".*(?:쳐다|내다|려다|여다|라다|어다|아다|겨다|너다|나다)[보본볼봄봅봐봤].*|.*다시피.*|(?:만나|지나|떠나|일어나|태어나|나|건너|다)[보본볼봄봅봐봤].*|.*다보다.*|.*갑[다소네서제디].*"}
    fix: {safety: safe, space_before: verb}
    invalid:
      - ["벌써 ⟦갔나보다⟧.", "벌써 갔나 보다."]
      - ["⟦들킬까봐⟧ 숨었다.", "들킬까 봐 숨었다."]
      - ["⟦살다보면⟧ 그런 날도 있다.", "살다 보면 그런 날도 있다."]
    valid: ["하늘을 쳐다보았다.", "창밖을 내다보았다.", "한번 만나봐.", "누나보다 크다.", "“얼라가 깼는갑다.”"]

  - id: spacing/auxiliary-split
    message: "‘만하다’, ‘듯하다’, ‘척하다’, ‘뻔하다’는 한 단어입니다. 앞말과 띄고 ‘하다’는 붙여 씁니다."
    match:
      - {tag: ETM}
      - {tag: NNB, form: [만, 듯, 척, 체, 뻔, 법, 직], as: noun}
      - {tag: [XSA, XSV, VX, VV, VA], form: [하, 싶], spaced: true, as: verb}
    unless: ["(?:듯|척|체) (?:[가-힣]+ ){1,2}(?:듯|척|체) ", "[듯척체] [말만마][가-힣]? ?[듯척체]", "[척체] 하지만", "듯 (?:하지만 |한 [가-힣] |한 (?:걸음|손|발|번|마디|사람|쪽)|해[가를는] |하[는던] 말|말)", "(?:본체|일체|인척|친척|불법)", "듯 (?:할 (?:말|일)|해 버)"]
    fix: {safety: safe, space_before: noun, join_before: verb}
    invalid:
      - ["그는 ⟦믿을만 하다⟧.", "그는 믿을 만하다."]
      - ["비가 ⟦올 듯 하다⟧.", "비가 올 듯하다."]
      - ["하마터면 ⟦죽을 뻔 했다⟧.", "하마터면 죽을 뻔했다."]
    valid: ["믿을만하다.", "믿을 만은 하다.", "들릴 듯 말 듯 하다.", "집채만 한 바위다.", "놀란 듯 할 말을 잃었다."]

  - id: spacing/auxiliary-strict
    message: "보조 용언은 띄어 쓰는 것이 원칙입니다."
    profiles: strict
    severity: medium
    match:
      - {tag: EC, form: [어, 아]}
      - {tag: VX, form: [보, 주, 드리, 버리, 두, 놓, 내, 대, 있, 가, 오], spaced: false, as: verb}
    unless:
      - "{@before-boda}[보본볼봄봅봐봤]"
      - "{@before-juda}(?:[주준줄줌줍줘줬]|드[리린릴립려렸])"
      - "{@before-nota}[놓놔놨]"
      - "{@before-naeda}[내낸낼냄냅냈]"
      - "{@before-gada}[가간갈감갑갔오온올옴옵와왔]"
      - "(?:잃어|잊어|쓸어|내|저)버|(?:놓아|놔|던져|묻어|버려|일러|덮어)[두둔둘둡둬뒀]|(?:둘러|끌어|을러|주워)[대댄댈댔]"
    fix: {safety: unsafe, space_before: verb}
    invalid:
      - ["책을 ⟦읽어보았다⟧.", "책을 읽어 보았다."]
      - ["길을 ⟦알려주는⟧ 아이", "길을 알려 주는 아이"]
    valid: ["친구를 도와주었다.", "뒤를 돌아보았다.", "지갑을 잃어버렸다."]

  - id: spacing/auxiliary-noun-strict
    message: "‘만하다’, ‘듯하다’, ‘척하다’ 같은 보조 용언은 띄어 쓰는 것이 원칙입니다."
    profiles: strict
    severity: medium
    match:
      - {tag: ETM}
      - {tag: NNB, form: [만, 듯, 척, 체, 뻔, 법, 성], spaced: false, as: noun, not_word: "(?:그럴듯|알은[척체]|볼만|본체만체|웬만|반듯|번듯).*"}
      - {tag: [XSA, XSV, VX], form: [하, 싶], spaced: false}
    fix: {safety: safe, space_before: noun}
    invalid:
      - ["그는 ⟦모르는척했다⟧.", "그는 모르는 척했다."]
    valid: ["그럴듯한 말이다."]

  - id: spacing/malda-after-noun
    message: "‘말다’는 앞의 명사와 띄어 씁니다."
    source: 한글 맞춤법 제2항
    regex: "(?:걱정|염려|거짓말|상관|소리|오해|농담|사양|의심|잔말)(?P<verb>마(?:라|요|세요|십시오|시[고오게라죠]|셔요?)?|말(?:고|게|아라?|아요|라[고니는]))"
    boundary: word
    unless: ["(?:거짓말|소리|농담)말고"]
    fix: {safety: safe, space_before: verb}
    invalid: [["⟦걱정마세요⟧.", "걱정 마세요."]]
    valid: ["걱정마저 사라졌다."]

  - id: spacing/auxiliary-after-long-verb
    message: "본용언이 합성어나 파생어이고 활용형이 세 음절 이상이면 보조 용언을 붙여 쓸 수 없습니다."
    severity: medium
    phrases:
      - - {tag: [NNG, XR, MAG], text: "..+"}
        - {tag: XSV, spaced: false}
        - {tag: EC, form: 어}
        - {tag: VX, form: "@auxiliaries", spaced: false, as: verb}
      - - {tag: VV, text: ".+[어아여러라려겨쳐혀워다][가와나봐서내넣놓앉들먹잡붙안]|.+[어아러]져|.+[뜨트거]려"}
        - {tag: EC, form: 어}
        - {tag: VX, form: "@auxiliaries", spaced: false, as: verb}
    unless: ["(?<![가-힣])(?:잘못|그만|아니|[이그저]리)해", "(?:[아어]들어|따라나서)[가간갈갔오온올와왔]"]
    fix: {safety: unsafe, space_before: verb}
    invalid:
      - ["그는 바닥에 ⟦기절해있었다⟧.", "그는 바닥에 기절해 있었다."]
      - ["배가 ⟦떠내려가버렸다⟧.", "배가 떠내려가 버렸다."]
    valid: ["“한번 말해봐.”", "“조금만 기다려줘.”", "방이 조용해졌다.", "적이 쳐들어왔다."]

  - id: spacing/chida
    message: "‘그렇다고 여기다’를 뜻하는 ‘치다’는 동사이므로 앞말과 띄어 씁니다."
    source: 한글 맞춤법 제2항
    match:
      - {tag: [EC, EF], form: [다, ㄴ다, 는다, 다고, ㄴ다고, 는다고, 라고, 다손, ㄴ다손, 는다손]}
      - {tag: [VV, VX], form: 치, spaced: false, as: verb}
      - {tag: [EC, EF], form: [어도, 고, 자, 더라도, 면, 지만]}
    requires: ['(?:\p{hst=LVT}다|[다라][고손])[치쳐]']
    unless: ["(?<![가-힣])(?:[손발팔몸눈목등입]|[또덜안못잘])다[치쳐]"]
    severity: medium
    fix: {safety: unsafe, space_before: verb}
    invalid: [["“그건 ⟦그렇다쳐도⟧ 이건 아니지.”", "“그건 그렇다 쳐도 이건 아니지.”"]]
    valid: ["넘어져 다쳐도 울지 않았다."]
