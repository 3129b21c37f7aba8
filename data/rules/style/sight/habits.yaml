version: 1
defaults: {type: banned-expression, severity: medium, scope: [narration, thought]}
rules:
  - id: habit/not-merely
    message: "‘단순한 A가 아니다’로 뜸을 들이는 것은 기계가 쓴 글에 흔한 틀입니다."
    instruction: "아닌 것은 지우고, 그것이 무엇인지만 말하세요."
    scope: narration
    phrases:
      - [[단순, 단순히, 그저, 단지, 한낱, 그냥], ..., JKC, 아니]
      - [[단순, 단순히], ..., 에, [그치, 머물, 머무르], 지]
      - [[단순, 단순히], ..., JKO, [넘, 넘어서, 뛰어넘]]
      - [[단순, 단순히], ..., 이상, [의, 이]]
      - [그, 이상, 의, [무언가, 무엇, 의미, 것]]
      - [그, 이상, VCP, EP]
    invalid:
      - ["그 칼은 ⟦단순한 무기가 아니라⟧ 가문의 역사를 담고 있었다.", "그 칼은 가문의 역사를 담고 있었다."]
      - ["둘은 ⟦단순한 동료를 넘어⟧ 가족이 되었다.", "둘은 가족이 되었다."]
    valid: ["단순한 문제였다.", "“그냥 감기가 아니래.”"]

  - id: habit/dash-aside
    repair: {freedom: rearrange, waives: aside}
    message: "줄표로 말을 끼워 넣거나 뜸을 들이는 것은 영어 산문의 버릇입니다."
    instruction: "줄표를 빼고 문장을 잇거나 나누세요. 끼운 말은 꾸미는 말로 옮기세요."
    scope: narration
    # One dash after a finished sentence, a sound or a broken-off word is left to habit/dash.
    regex: "[가-힣],? ?(?:[—―–]{1,2}+|--) ?[가-힣](?:[^—―–\\n.!?\"“”-]{1,60}+(?:[—―–]{1,2}+|--) ?(?=[가-힣])|(?<![다까요] ?[—―–]{1,2} ?.))"
    span: word
    # A drawn-out sound, the two ends of a route, or a label and its entry.
    unless: [[{tag: [NNG, NNB]}, —, {tag: [NNG, NNP, XPN, XSN, SN, NNB, SH, SSO, SSC], repeat: 6}, SF], "(?<![가-힣])(?:[쾅쿵탕펑삐휙퍽쩍윙빵훅슥쉭툭딱]|[가-힣]+[익악억윽욱앙엉웅잉아이])[—―–]", "[—―–][가-힣]+ (?:노선|구간|간|고속)"]
    invalid:
      - ["그 ⟦사내는—한때 형이라 불렀던—끝내⟧ 오지 않았다.", "한때 형이라 불렀던 그 사내는 끝내 오지 않았다."]
      - ["문을 ⟦열자 — 아무도⟧ 없었다.", "문을 열자 아무도 없었다."]
    valid: ["끼이익— 문이 열렸다.", "서울—부산 노선을 탔다.", "“그게 아니라—”", "그는 돌아올 것이다 — 반드시."]

  - id: habit/trailing-object
    repair: {freedom: rearrange}
    message: "‘~다는 것을.’을 뒤로 빼 여운을 노리는 도치는 번역문과 기계 글의 버릇입니다."
    instruction: "앞 문장과 합쳐 제 어순으로 쓰거나, 알게 된 내용만 평서문으로 남기세요."
    phrases:
      - [{tag: ETM, form: [다는, ㄴ다는, 는다는, 라는, 리라는]}, [것, 거, 사실], {form: [을, ㄹ]}, {tag: [SF, SE], context: true}]
      - [{tag: ETN}, 을, {tag: SF, context: true}]
      - [되, ETM, 줄, {form: [은, 을]}, {tag: [SF, SE], context: true}]
    invalid: [["그는 알았다. 이미 ⟦늦었다는 것을⟧.", "그는 이미 늦었다는 것을 알았다."]]
    valid: ["늦었다는 것을 그도 알았다."]

  - id: habit/essay-connective
    repair: {freedom: substitute}
    message: "논설문에서 논지를 정리할 때 쓰는 말이어서 이야기가 보고서처럼 읽힙니다."
    instruction: "이 말을 지우세요. 문장은 대개 그대로 이어집니다."
    scope: narration
    regex: "(?<![가-힣])(?:(?:결론|궁극|종합|전반|본질)적으로(?:,|(?<=결론적으로|궁극적으로)| [보말볼판][가-힣]*)|(?:요약|정리|종합)(?:하자면|해 ?보자?면|하면,)|(?:결론부터|한마디로) 말하자?면,?|(?<![가-힣] )(?:이를 통해|이로써,|그러므로,|반면에?,|무엇보다도,|(?:요약|정리|종합)하면|더 나아가,?|나아가,|또한,|더불어,|아울러,|이처럼,?(?! [가-힣]*(?:[한운]|[많작좋같높깊]은) )|이와 같이,|이에 따라|즉,|그?뿐만 아니라,|예를 들[어면],|이와 같은 이유로|다시 말해서?,?|요컨대,?)(?![가-힣]))"
    invalid:
      - ["⟦결론적으로,⟧ 장사는 망했다.", "장사는 망했다."]
      - ["문서를 읽었다. ⟦이를 통해⟧ 범인을 알아냈다.", "문서를 읽고 범인을 알아냈다."]
    valid: ["한 걸음 더 나아가 문을 밀었다.", "방을 정리하면 용돈을 받았다."]

  - id: habit/essay-phrase
    message: "서술자가 사건의 의의를 논평하는 보고서 말투입니다."
    instruction: "논평을 지우고, 그 일로 실제 무엇이 달라졌는지만 쓰세요."
    scope: narration
    phrases:
      - [시사, XSV, ETM, [바, 점]]
      - [JKO, {tag: MAG, optional: true}, 시사, XSV]
      - [[주목, 특기], XSV, ETM, ..., [점, 것, 사실, 부분]]
      - [[흥미, 중요], {tag: XSA, optional: true}, ETM, 점, JX]
      - [과언, {tag: "J*", optional: true}, 아니]
      - [[라고, 다고, 라, ㄴ다고], [하, 보], ETM, 수, 있, {tag: [EP, EF]}]
      - [[중요, 핵심, 결정, 중추], {tag: [XSA, XSN, VCP, ETM], repeat: 3}, 역할, JKO, [하, 수행, 담당]]
      - [[중요, 크, 깊, 특별], {tag: XSA, optional: true}, ETM, [의미, 의의], JKO, [가지, 갖, 지니]]
      - [점, 에서, ..., [의미, 의의], JKS]
      - [[중요, 소중, 소중하, 필요], {tag: [XSN, XSA, ETN], repeat: 2}, JKO, ..., [보이, 일깨우, 깨닫, 상기, 알, 배우]]
      - [[긍정, 부정], 적, VCP, ETM, 영향]
      - [{form: 이, tag: NP}, 는, ..., ..., ..., JKO, {tag: MAG, optional: true}, [보이, 의미, 증명, 방증, 나타내]]
      - [[이러, 이러하, 이런], {tag: [XSA, ETM], optional: true, repeat: 2}, [맥락, 관점, 측면, 점], 에서]
      - [다음, 과, 같, {tag: [EP, EF]}]
      - [여기, [서, 에서], [중요, 주목], ..., [것, 거, 점], JX]
      - [[이러, 이러하], {tag: XSA, optional: true}, ETM, [상황, 변화, 경험, 과정, 현상, 사실, 노력], {form: [은, 는]}]
      - [[귀추, 행보], JKS, [주목, 기대]]
      - [많, ETM, 것, JKO, [생각, 느끼], {tag: XSV, optional: true}, 게, 하]
    invalid:
      - ["그 패배는 ⟦시사하는 바가⟧ 많았다.", "그 패배 뒤로 아무도 그를 따르지 않았다."]
      - ["최고의 검객이라 해도 ⟦과언이 아니었다⟧.", "최고의 검객이었다."]
    valid: ["그는 시사 잡지를 읽었다.", "연극에서 왕 역할을 했다."]

  - id: habit/enumeration
    repair: {freedom: rearrange}
    message: "‘첫째, 둘째’로 항목을 세면 장면이 발표문처럼 읽힙니다."
    instruction: "번호를 빼고 일이 일어나는 차례대로 이어 쓰세요."
    scope: [narration, thought]
    regex: "첫(?<![가-힣] ?첫)(?:째로?|\\x20?번째로?)[,:.](?=[\\s\\S]{1,400}?(?:둘째|두 ?번째))(?:[^\\n\"“”]{1,200}?(?:[둘셋넷]째|[두세네] ?번째)로?[,:.]){0,3}|첫째(?<=가지[^\\n]{1,20}첫째)[는가](?=[^\\n]{1,120}?둘째)|첫 번째는(?=[^\\n]{1,80}?두 번째는[^\\n]{1,80}?세 번째는)|(?:우선|먼저)(?<![가-힣] ?..)(?=,[\\s\\S]{1,200}?다음으로,|[^\\n]{1,120}?다음으로[^\\n]{1,120}?마지막으로)|하나,(?<![가-힣] ?하나,)(?=[^.\\n]{4,60}\\.\\s+둘,[^.\\n]{4})"
    invalid: [["⟦첫째, 불을 끈다. 둘째,⟧ 문을 잠근다.", "불을 끄고 문을 잠근다."]]
    valid: ["첫째는 군대에 갔고 둘째는 학교에 다녔다."]

  - id: habit/teaser
    message: "서술자가 앞일을 예고하며 긴장을 억지로 만드는 상투적인 맺음입니다."
    instruction: "예고를 지우고, 장면의 마지막 행동이나 대사에서 끝내세요."
    scope: narration
    phrases:
      - [[아직, 그때, 이때, 당시], {not_tag: [JKO, "S*", "E*"], optional: true, repeat: 7}, 모르, {tag: [EC, VX], optional: true, repeat: 2}, EP, EF]
      - [[그때, 이때], 까지, 만, 하, 어도, ..., [모르, 못하, 못]]
      - [과연, ..., ..., 것, VCP, {tag: EF, form: [ㄴ가, ㄹ까]}]
      - [[아직, 그때, 이때, 당시, 미처], {not_tag: [JKO, "S*", "E*"], optional: true, repeat: 7}, [알, 깨닫, 눈치, 짐작, 예상, 상상], ..., [못하, 못], ..., EF]
      - [꿈, 에, 도, 모르]
      - [{form: [을지, ㄹ지]}, {tag: [SP, JX], optional: true}, ..., [아무, 누구], ..., [알, 모르, 짐작, 예상], ..., EP, EF]
      - [[가지, 하나], {tag: JX, optional: true, repeat: 2}, [분명, 분명하, 확실], {tag: XSA, optional: true}, EP, EF]
      - [{form: [다는, ㄴ다는, 라는], tag: ETM}, [것, 거, 사실], JKO, ",", ..., ..., [모르, 못하, 못]]
      - [[짐작, 상상, 예상], [조차, 도], ..., [못하, 못], {tag: [XSV, VV], optional: true}, 고, 있, EP]
      - [[크, 또], ..., [시련, 위기, 비극, 위험, 폭풍, 운명], JKS, ..., [기다리, 다가오], 고, 있]
      - [{form: [리라는, 으리라는]}, [것, 거, 사실], JKO, {tag: SP, optional: true}, ..., ..., [모르, 못하, 못]]
      - [{form: [ㄹ, 을], tag: ETM}, 줄, ..., [아무, 누구], 도, [모르, 알]]
      - [[시작, 서막, 전조, 마지막], VCP, ETN, JKO, ..., ..., [없, 모르, 못하, 못]]
      - [[진짜, 진정], ..., 아직, [오, 시작], ..., 않]
      - [첫, [장, 걸음, 페이지, 날, 단추], {tag: NNG, optional: true}, {form: [에, 이]}, {tag: ETM, optional: true}, [불과, 지나, 뿐]]
      - [이제, 시작, VCP, EP]
      - [운명, 의, [밤, 날, 시간, 순간], JKS, ..., [다가오, 밝]]
      - [[시작, 서막, 서곡, 전조, 예고편, 전초전], 에, [불과, 지나]]
      - [[시작, 서막, 서곡], VCP, ETM, 뿐]
      - [[이제, 지금], {form: [막, 겨우, 부터, 가, 진짜, 비로소], repeat: 3}, 시작]
      - [[진짜, 진정], ..., [이제, 지금, 아직], ..., [시작, 부터]]
      - [끝, JKC, 아니, ..., 시작]
      - [[모든, 새롭], ..., 시작, VCP, EP]
      - [[서막, 막], {tag: [JKS, JKO]}, ..., [오르, 열리, 알리, 올리], {tag: [EC, EP], optional: true}, {form: 있}]
      - [의, [서막, 서곡, 전주곡]]
      - [[어떤, 무슨], [결과, 파장, 운명, 비극, 대가, 의미], ..., [을지, ㄹ지], {tag: SP, optional: true}, ..., [모르, 알]]
      - [[훗날, 먼훗날], ..., ..., [전설, 역사, 시작], ..., [부르, 불리, 기록, 기억]]
      - [모든, 것, JKS, {tag: MAG, optional: true}, [달라지, 바뀌, 변하, 다르], ..., [터, 것], VCP]
      - [[그날, 날], [이후, 부터], {tag: [SP, JKB], optional: true}, 모든, 것, JKS]
      - [[이야기, 여정, 싸움, 전쟁, 악몽, 밤], JX, 아직, 끝나, 지, 않]
      - [[지켜보, 노리, 다가오, 기다리], 고, 있, ETM, [것, 사실, 줄], ..., [모르, 못하, 못], ..., EF]
      - [운명, 의, [수레바퀴, 톱니바퀴, 톱니, 바퀴, 시계, 주사위]]
      - [운명, {tag: [JKS, JX]}, ..., [움직이, 돌, 굴러가, 엇갈리], ..., 시작]
      - [폭풍, [전야, 전]]
      - [[운명, 인생, 삶, 것], JKO, [송두리째, 송두리, 영원히], ..., [바꾸, 뒤바꾸, 뒤흔들]]
      - [그렇, EC, ..., ..., [여정, 이야기, 모험, 인연, 동행, 전설], ..., [시작, 막]]
      - [모든, 것, JKO, [바꾸, 뒤바꾸], EC, [놓, 버리]]
      - [[무엇, 어떤], ..., 기다리, EC, 있, ..., [모르, 알]]
      - [[거대, 새롭], {tag: XSA, optional: true}, ETM, [폭풍, 운명, 위기, 시련], JKS, ..., [다가오, 기다리, 몰려오]]
      - [새롭, ETM, [장, 여정, 이야기, 전설, 역사], JKS, ..., [열리, 시작, 펼치]]
    invalid:
      - ["그러나 그것은 ⟦시작에 불과했다⟧.", "이튿날 두 번째 편지가 왔다."]
      - ["⟦그때는 아무도 알지 못했다⟧.", "사람들은 집으로 돌아갔다."]
    valid: ["수업은 아홉 시에 시작했다.", "그는 길을 몰랐다."]

  - id: habit/summing-up
    message: "장면이 이미 보여 준 것을 교훈처럼 다시 정리합니다."
    instruction: "정리하는 문장을 지우거나, 구체적인 행동 하나로 바꾸세요."
    scope: narration
    phrases:
      - [[그것, 그거, 이것, 지금], {tag: "J*", repeat: 2}, ..., [충분, 충분하, 족하], {tag: XSA, optional: true}, EP, EF]
      - [[그것, 그거], VCP, 면, [충분, 충분하]]
      - [진정, XSA, ETM, [의미, 용기, 사랑, 행복, 힘, 강함, 가족, 우정, 자유, 승리, 성장, 자신, 가치, 강하]]
      - [[진정, 진정하, 진짜], ..., {form: [이란, 란]}, ..., ..., [깨닫, 알, 배우]]
      - [[그것, 이것, 그거], [이야말로, 야말로]]
      - [[그것, 이것], JKS, 바로, ..., VCP, EP]
      - [그렇, EC, ..., [하루, 밤, 계절], ..., [저물, 깊]]
      - [[비로소, 마침내, 그제야], 깨닫, EP, EF]
      - [[지우, 잊], ..., [없, 않, 못하], ETM, [흔적, 자국, 여운, 울림], JKO, 남기]
      - [[결국, 진짜, 정말], 중요, XSA, ETM, [것, 거], JX]
      - [[교훈], JKO, [얻, 주, 남기]]
      - [[전환점, 분기점, 계기, 밑거름], JKC, 되]
      - [[내일, 미래, 희망], JKO, 향하, ..., [걸음, 발걸음, 나아가, 내딛]]
      - [[뼘, 걸음, 층, 한층, 단계], {form: 더, optional: true}, [성장, 성숙]]
      - [더, 이상, [혼자, 예전, 과거, 어제], ..., 아니]
      - [더, 는, [혼자, 예전, 과거, 어제], ..., 아니]
      - [[영원히, 오래도록, 오래오래], ..., [기억, 남, 새기], ..., ETM, [것, 터], VCP]
      - [[삶, 인생, 사랑, 행복, 용기, 용서, 가족, 우정, 성장, 어른, 이별, 희망, 정의, 강함], {form: 이, optional: true}, {form: [이란, 란]}, {not_form: 것}, ..., ..., [것, 법, 거, 일], VCP]
      - [결국, [삶, 인생, 사랑, 행복, 사람, 진실, 진심], JX, ..., ..., [것, 법], VCP]
      - [내일, 의, [해, 태양], JKS, 뜨]
      - [[삶, 인생, 가족, 사랑, 우정, 행복, 용기], 의, {tag: [XR, XSA, VA, ETM, MAG, NNG], optional: true, repeat: 3}, [의미, 가치], JKO, ..., [깨닫, 알, 배우]]
      - [작, 지만, [분명, 확실, 소중, 의미], ..., [걸음, 변화, 시작, 희망, 승리]]
      - [어떤, [시련, 고난, 역경, 어려움], ..., ..., [이기, 헤치, 견디, 두렵]]
      - [[희망, 기적, 사랑, 행복], JX, [언제나, 늘, 항상], ..., ..., [법, 것], VCP]
      - [[가슴, 가슴속, 마음, 마음속], {form: 속, optional: true}, 에, [깊이, 영원히, 오래도록], [새기, 남]]
    invalid:
      - ["둘은 나란히 걸었다. ⟦그것만으로 충분했다⟧.", "둘은 나란히 걸었다."]
      - ["그는 ⟦진정한 용기가⟧ 무엇인지 배웠다.", "그는 다음 날 먼저 사과했다."]
    valid: ["쌀은 겨울을 나기에 충분했다.", "아이를 겨우 진정시켰다."]

  - id: habit/not-a-but-b
    message: "‘그것은 A가 아니라 B였다’는 기계가 쓴 글에 흔한 틀입니다."
    instruction: "아닌 쪽을 지우고 그것이 무엇인지만 말하세요."
    phrases:
      - [{tag: [NNG, NNB, XSN, ETN]}, JKC, 아니, 라, {tag: SP, optional: true}, {not_tag: ["S*", EF, JKS], optional: true, repeat: 6}, VCP, EP, EF]
      - [[중요, 필요, 문제, 그것], {tag: [XSA, ETM, NNB], optional: true, repeat: 3}, JX, NNG, JKC, 아니, 라, {tag: SP, optional: true}, NNG, VCP, EF]
      - [NNG, 도, {tag: SP, optional: true}, NNG, 도, 아니, ㄴ, ..., VCP]
      - [[그것, 그거], JX, ..., JKC, 아니, ㄴ, ..., VCP]
      - [{form: [라기, 기]}, 보다, {tag: [JX, SP], optional: true, repeat: 2}, ..., 에, 가깝]
    unless: ["(?:뿐|만|다름|다른 게)[이가]? 아[니닌]", "아닌 (?:게|것|듯|이상|모양)"]
    invalid: [["그가 바란 것은 ⟦돈이 아니라 사과였다⟧.", "그는 사과를 바랐다."]]
    valid: ["비가 아니라 눈이 내렸다.", "문을 연 것은 다름 아닌 형이었다."]

  - id: habit/self-correction
    repair: {freedom: substitute, waives: retraction}
    severity_in: {literary: low}
    message: "한 말을 ‘아니, 정확히는’으로 고쳐 말하는 것은 기계가 쓴 글에 흔한 틀입니다."
    instruction: "고친 뒤의 말만 남기세요."
    scope: narration
    regex: "아니,? (?<![가-힣]아니,? )(?:(?:더 )?정확[히하][가-힣]*|어쩌면|오히려|차라리|그보다[가-힣]?)(?![가-힣])"
    invalid: [["그는 웃었다. ⟦아니, 정확히는⟧ 웃는 척했다.", "그는 웃는 척했다."]]
    valid: ["“아니, 어쩌면 그럴지도 몰라.”", "아니, 그럴 리 없었다."]

  - id: habit/triplet
    severity_in: {literary: low}
    message: "비슷한 말을 셋씩 늘어놓는 것은 기계가 쓴 글의 버릇입니다."
    instruction: "셋 가운데 가장 정확한 하나만 남기세요."
    phrases:
      - [&quality {tag: [VA, XSA], not_form: [없, 있]}, &and {form: [고, 며, 으며]}, &comma {form: [",", 도], optional: true, repeat: 2}, &root {tag: [XPN, XR, NNG, MAG], optional: true, repeat: 2}, *quality, *and, *comma, *root, *quality]
      - [*quality, 게, ",", ..., *quality, 게, ",", ..., *quality, 게]
      - [&thing {tag: NNG}, 도, ",", *thing, 도, ",", {tag: [MM, MAJ], optional: true}, *thing, {form: [도, 조차, 마저]}, {form: [없, 아니, 사라지], context: true}]
      - [*quality, ETM, ",", ..., *quality, ETM, ",", ..., *quality, ETM]
      - [더, ..., ",", 더, ..., ",", {form: 그리고, optional: true}, 더]
      - [*quality, EP, 고, ",", *root, *quality, EP, 고, ",", *root, *quality]
      - [NNG, VCP, EP, 고, *comma, NNG, VCP, EP, 고, *comma, NNG, VCP]
      - [NNG, VCP, 자, *comma, NNG, VCP, 자, *comma, NNG, VCP]
      - [{tag: MAG, word: ".+[히이]"}, ",", {tag: MAG, word: ".+[히이]"}, ",", {form: 그리고, optional: true}, {tag: [MAG, XR, VA]}]
      - [{form: [분노, 슬픔, 공포, 두려움, 절망, 후회, 희망, 기대, 그리움, 체념, 배신, 신뢰, 사랑, 증오, 침묵, 고통, 불안, 충격, 경악, 연민, 원망]}, [",", 와, 과], NNG, ",", 그리고]
    invalid: [["밤은 ⟦길고, 어둡고, 차가웠다⟧.", "밤은 길었다."]]
    valid: ["밤은 길고 추웠다.", "쌀, 보리, 콩을 샀다."]

  - id: habit/double-hedge
    repair: {freedom: rephrase}
    message: "‘어쩌면’에 ‘~일지도 몰랐다’를 겹쳐 뜻을 흐립니다."
    instruction: "추측하는 말을 하나만 남기거나 잘라 말하세요."
    scope: narration
    match: [어쩌면, {tag: SP, optional: true}, {not_tag: ["S*", EF], optional: true, repeat: 9}, {form: [것, 거]}, VCP, {tag: EP, optional: true}, {form: [ㄹ지, 을지, ㄴ지, 는지, ㄹ지도, 을지도]}, {tag: JX, optional: true}, 모르, EP]
    invalid: [["형은 ⟦어쩌면 알고 있었던 것일지도 몰랐다⟧.", "형은 알고 있었던 모양이었다."]]
    valid: ["내일은 비가 올지도 몰랐다."]
