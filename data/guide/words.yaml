# Every word that the guide compiler knows. An item with any other word is guidance.
# A value is a regular expression, matched without regard to case. A space in it is optional ([ ] is not), a line end is
# nothing, and {name} is a macro or a word.
macros:
  do: (?:한다|합니다|합시다|하세요|하십시오|하기|함|할 것|하자|해(?:요|라| {please}|야 {must})?|하고|하며|하되|하여)
  must: (?:한다|합니다|해요|함|된다|됩니다|돼요|하고|하며)
  please: (?:주(?:세요|십시오|시고요?|시되|시기 바랍니다|시길 (?:바랍니다|부탁드립니다)|셔야 {must}|(?:시면|셨으면) (?:{ok}|합니다|좋겠습니다|감사하겠습니다)|기 바랍니다|고|되|기)|줍니다|준다|줘요?|줄 것)
  ok: (?:된다|됩니다|돼요?|됨|되고|되며|되지만|되나|(?:좋|괜찮|상관 없)(?:다|습니다|아요?|음|고|지만|으나)|무방(?:하다|합니다|해요|함)?)
  is: (?:이다|입니다|이에요|예요|이?죠|이?지요|임|이고|이며|이지만|이나|이?어야 {must}|여야 {must}|다)
  isnt: (?:없(?:다|습니다|어요|음|고|으며))
  wont: '(?:않(?:는다|습니다|아요|음|기|을 것|고|으며|되|아야 {must}|(?:게|도록)(?: (?:주의|유의)?{do})?|는 (?:것[을이]|게|걸) {as_a_rule}|는 {choice})|아니(?:한다|합니다|하며|하고)|못(?:한다|합니다|해요|함)|마(?:세요|십시오|라|시고|시기 바랍니다)?|말(?:고|기|자| 것|라|아 {please}|아야 {must})|맙시다)'
  choice: '(?:것|쪽|방식|편|표기)(?:으?로 (?:통일|정)?{do}|으?로 (?:갑니다|간다|맞[춥춘춰][가-힣 ]+)|[을를] (?:택|따[르릅른라]|채택)(?![가-힣]*지)[가-힣]*(?: 있(?:어요|습니다|다)| {please})?)'
  as_a_rule: (?:저희 |우리 |편집부 )?(?:원칙|기본|방침|(?<=저희[ ])(?:방식|기준|스타일)|규칙(?=입|이|으))(?:으로 {do}|으로 삼(?:는다|습니다)|{is})?
  particles: |-
    (?:(?P<is>(?!이나){is})|(?P<place>에서의|에서|에선|에의|에|엔)?(?:이?라는|이?란|들|당|마다|별|씩)?(?P<to>으?로|이?라고)?(?P<only>만)?
    (?:(?P<topic>[은는])|(?P<object>[을를이가])|(?P<also>이?라도|도)|[와과의]|(?P<or>이?나)|이?랑)?(?:이?요)?)(?![가-힣])
  sentence_end: (?:(?<=[\w)*◆◇\ue000-\uf8ff])(?<!e\.g)(?:\.|!+|;)(?:[ ]|$)|(?<=…)\.[ ]|[ ][—–-][ ](?=\S))(?![^()]*\))
  quoted: |-
    \[(?:Source|출처|자료) :[^\[\]]+\]|`[^`]+`|“[^“”]*”|‘[^‘’]*’|"[^"]*"|(?<![A-Za-z])'[^']*'|「[^「」]*」
  # A sample sentence, or a scheme such as A가 아니라 B and ~은 ~이다.
  no_term: '(?:\S+\s+){4}\S|\s.*\w[.?!]$|\S.*[~○]\s*\w|○|(?-i:OO|(?<![A-Za-z])[ABN](?![A-Za-z]).*\s)|[가-힣]/[가-힣]|\w \([\w ,]+\)'
  term: '[\ue000-\uf8ff]'
  word: '[~-]?[\w%]+'
  phrase: '{word}(?:[ ]{word}){0,2}?'
  comma: ' [,/·] '
  list: '{phrase}(?:{comma}{phrase})*'
  several: '{phrase}(?:{comma}{phrase})+'
  real: (?:실존|실제|실재|특정|타|현실)(?:하는|의)?|(?:진짜|실제로|현실에) (?:있는|존재하는)|진짜
  business: 브랜드|상표|상호|대?기업체?|회사|제품|상품|서비스|플랫폼|업체|프랜차이즈
  spaces: (?:공백|띄어쓰기)[을를은는]? (?:포함|제외|미포함|불포함)한?
  sampled: '{auxiliary}|{double_passive}|{passive}|{thousands}|{separator}|{stop}'
  example: '(?:\.[ ]|\(|[ ](?=예[:)]))(?:예시?|예문|예를 들어|보기|ex|e\.g\.?|example|for example) [:).,]'
  everywhere: '\W*(?:전체|모두|공통|전부|all|(?:지문|서술|대사|대화)\W+(?:지문|서술|대사|대화)(?: 모두| 공통)?)?'
  status: (?P<binding>필수|강제|must|required)|권장|권고|자율|참고|optional
  deletion: \W*(?:삭제|생략|delete|cut|omit)?\W*
  # Unquoted, these say what to do with a word, and are not its replacement.
  remedy: |-
    (?:삭제|생략|제거|금지|허용|불가|[ ](?:전환|대체|교체|변환|변경|수정|사용|통일|지칭|표기|처리|분리|유지|서술|표현)|묘사|[쓰빼꾸치]기|[ ](?:씀|뺌)|바꿈|고침|[으형태말]로|구체화|능동[태형문]?|[ ]?주세요|할[ ]것|말[ ]것)$
    |둘 다|[ ](?:쓴다|씁니다|써요|둔다)$|문맥|맥락|상황에|따라|구체적|직접[ ]|그대로|동일|위와|없음|^(?:이름|인명|주어|동사|형용사|명사)$
  description: |-
    {remedy}|(?:따옴표|시점|시제|부호|사용|남용|남발|반복|비유|수식|설명|나열|문장|어미|[세해]요|니다|않는다|포함|문제|오해|위험|방지|우려|소지|대기업|[럽하]게|\s(?:등|말|것))$|\s{category}$
    |^(?:횟수|빈도|상한|제한|효과음|비유|연재|업로드|마감|퇴고|인종|성별|종교|장애|지역|외모|일본어|영어|자동차|음료|식품|의류|가전|전자 제품|명품|프랜차이즈|카페|화장품|게임|폭력|선정성|혐오|차별|비하|표절|성행위|오타|오탈자|비문|미정|추후 추가|tbd|todo|none)$

  # Free text with one of these may limit or withdraw a rule beside it.
  place: |-
    장면(?!(?:[ ]?[이을의])? (?:전환|구분|바뀌|바뀔|나눌|나누|넘길|넘어))|씬(?! 전환)|회상|전투|액션|대목|절정|외전|프롤로그|에필로그|후기|번외|특별편|첫 [화회]|마지막 [화회]|최종화|제목|시놉시스|작가의 말|주인공|악역|악당|화자|편지|일기|채팅|댓글|메시지|상태창|인용문|전음
    |(?:\d[화권부장]|[앞뒤])(?:까지|에서|만|[은는])|scenes?(?! break)|titles?|flashbacks?|characters?'|villain
  condition: '{place}|경우|(?<!읽을[ ])(?<!변환[ ])(?<!만들[ ])(?<!판할[ ])(?<!환할[ ])때(?!문)|땐|인물|캐릭터|when|unless|\bif\b'
  hedge: 제 (?:생각|의견)|개인적|되도록|가급적|가능하면|웬만하면|권[장고합한해유]|추천|자제|지양|강[제요]|의무[는가]|필수[는가]? 아|참고[만용]|편이 (?:좋|낫)|취향|맡[기깁긴겨]|선택|편하신|농담|무시|신경 (?:쓰지|안)|희망|바람일|굳이|목표
  scoped: '{condition}|서술|지문|대[화사]|독백|속마음|[가-힣]에(?:서는|선|는|게는|서만|만)[ ]'
  restriction: |-
    {scoped}|{only_some}|^\((?!.*{noted})|(?:[가-힣]면|[아어여해라]도)[ ]|부터|까지|도[ ](?:받|씁|쓴다|써요|인정|맞)|해당|이처럼|이런 식|이렇게|[는은] 식|따지지|문제 (?:삼|없|되)|[고손][치대]지|(?<![가-힣])(?:반대|그렇지|아니[요오])|[은는][ ](?:\S+[ ])?(?:씁니다|쓴다|써요|쓰세요|맞[습아다]|둡니다|둔다|다[르릅]|별[도개])|^[^가-힣]*[a-z]{2}[^가-힣]*$
  # These leave a rule whole.
  reason: |-
    ^\(.*(?:소지|문제|우려|방지|깨짐|배경|세계관|분위기|몰입|상투|진부|식상|클리셰|이슈|리스크|위험|저하)|(?:늘어(?:나요|납니다|난다)|밀(?:려요|립니다|린다)|려는 (?:거|것|뜻)[가-힣]{1,3}|때문{is}?|거든요|니까요|[어아해라여워]서요|위해서(?:{is}|요)?|위함{is}?|까닭{is}|탓{is}|깨(?:집니다|진다|져요|짐)|반려\S*|돌려 (?:보|드)\S+|[집칩깁]니다|[진친긴]다|[져겨쳐워]요|보(?:입니다|인다|여요)|(?:쉽|어렵|많|잦|흔|힘[들듭]|답답|불편|어색|산만|지루|피곤|유치|거슬|헷갈|가볍|낡)[가-힣]{1,4}|(?:[이가] (?:납|듭)니다)|(?:조심|주의|유의)(?:하세요|해 주세요|하십시오|합니다|한다))\W*$
  # After a rule that could be one character's or one scene's, any other sentence may be saying so.
  supporting: |-
    {reason}|^\(|^\W*(?:예시?|보기|예를 들어|예컨대|가령|이를테면|대신)\W|처럼|{arrow}|(?:표현|말|단어|표기|투|것|버릇|습관|상투어|잔재|오기|실수|수법|주범|원인|군더더기|비문|클리셰)(?:들)?{is}\W*$|독자|가독성|뷰어|모바일|화면|몰입|시대|세계관|분쟁|법적|소지|우려|감사|건강|건필
    |(?:바[꿔꿉꾼]|고[쳐칩친]|지[워울웁운]|대신[합한해]|드러[내낸냅]|덜어|줄[여입인]|나[눠눕눈]|끊[어습는]|풀어|불러|보여|찾아|세어|확인|검색|점검|대체|수정|삭제)[가-힣 ]{0,7}\W*$
  inclusive: '^(?!.*(?:{exception}|공백|띄어쓰기)).*(?:(?:대사와 지문|지문과 대사)을 (?:합|통틀|가리지|구분하지)|포함\W*$|도[ ](?:마찬가지|같습니다|같다|같아요|똑같|동일|예외[가는]? (?:아|없))|예외[는가]? 없)'
  own_subject: '^\W*?(?:(?:다만|단|그러나|하지만|참고로),? )?(?:(?:{quoted})(?:[,와과나·] (?:{quoted}))*(?:[은는]| 같은| 자체)|\w+(?:, \w+){2,}[은는]|(?:물음표|느낌표|전음|효과음)[은는와])'
  # An exception as an item of its own.
  allowance: |-
    {lifting}|허용(?!하지|되지| 안)|괜찮|무방|상관 없|자유|재량|(?<![불가-힣])가능|[어아써셔해여워쳐겨져가]도 (?:[되돼된됩됨좋])|그대로 [두둡둔둬]|(?:세|따지|고치|손대|바꾸)지 (?:않|아니)|[쓸실할] 수 있
  lifting: 예외(?![는가]? (?:없|아))|(?<!공백[ ])(?<!공백)(?<!공백을[ ])제외|적용[하되]지|그러하지|제한[을이은] (?:받지|두지|없)|해당[하되]지
  item_start: (?:^|›)\W*(?:(?:다만|단),? )?
  stated_exception: |-
    ^(?!.*도[ ](?:마찬가지|같습니다|같다))(?:(?=.*(?:{place}|경우|(?<!\w)때|땐|예외|다만|(?<!\w)단,|적용|[라다]면|짧은|에서는|에는|{item_start}(?:\w+[ ]){0,2}\w+[은는][ ].*(?:[을를][ ]|\d|길)))(?=.*{allowance})
    |.*{item_start}(?:\w+[와과,][ ])?(?:\w+[ ])?{place}\w*[은는:][ ])
  bare_exception: |-
    {item_start}(?:[^.(|→›]|\([^()]*\))*(?:{lifting})|(?<!\w)(?:위|앞)의? (?:규[칙정]|기준|항|제한|횟수)
    |{item_start}(?:\S*(?<!,)[ ]){0,3}\S*(?:(?:{place}|대[사화]|지문|속마음)\S*(?:[ ][안속]\S*(?:[ ]것은)?)?|경우\S*|때\S*|땐|에서?는|[라다하]면)[ ](?:(?:{category}|{profanity}|길이|횟수)\S*[ ]|(?<!:[ ])\S+(?<![을를,])[ ]){0,2}?\S*(?:{allowance})
    |{item_start}(?:\S+[ ]){0,3}\S+에서?는[ ](?:찍|넣|띄|붙이)지|지문 (?:안|속|중간|사이)에.*{allowance}
  several_rules: '(?:위|앞|이상|이 [장절])의? (?:두|세|네|모든) |(?:규칙|규정|항목|기준)들|(?:이상|이 [장절])의 (?:규|기준|항)|위 (?:내용|사항)'
  exempted: '(?:{special_episode}편?(?:[와과나,·]|이나| 및| )+)*{special_episode}편?(?:[은는만]|에는|의 경우|:| 제외| 예외)|예외: {special_episode}(?:[,·] {special_episode})*\W*$'
  special_episode: 프롤로그|에필로그|외전|번외|후기|공지|특별편
  # Where an item is cut into parts: after a sentence, and after a clause that can stand alone.
  part_end: |-
    {quoted}|\([^()]*\)(?!\.|$)|(?P<end>(?=\([^()]*\)(?:\.|$))|(?<=[가-힣\d)`’”'"…*])[.!][ ]|(?:(?<=[하쓰찍넣두우이않]고),|(?<=지[ ]말고),?|(?<=[하쓰으두우이]며),?|(?<=지만|는데|은데|니까|므로|으나|으니|다만)(?<![ ]다만)(?<!^다만)(?<![ ]하지만)(?<!^하지만)(?<!까지만),?)[ ])|\([^()]*\)
  subordinate: (?:지만|[는은]데|니까|므로|으나|으니|다만),?$
  finished: '[다요죠음함.!]$'
  opening_topic: '(?!{bystander})((?:[가-힣]+[ ]){0,2}?[가-힣]+)(?:[은는]|에서는)[ ](?<!{attributive}[ ])'
  bystander: (?:요즘|독자|뷰어|앱|맞춤법|규정|규범|원칙|표준|사전|모바일|화면|플랫폼|종이책|전자책|웹 소설|편집부|저희|우리|이[것건]|그[것건]|이유|정답|원래|많은|다른 (?:곳|출판사))
  attributive: (?:[하되있없않내나지기리이시보쓰읽치우맞르가오]는|[많같좋짧작적높낮않넓좁찍넣]은)
  question: (?:[요까죠]|[는인한]가|나)\?\W*$
  asking: |-
    ^\W*(?:Q\d*|문)[.:)]|(?<!\S)(?:어떻게|어떤|어느|무슨|얼마나|얼마|몇 \S+|뭐\S*|뭘|무엇\S*|어디\S*|혹시|따로|정해[져진]|있는|많이|제일|자주|써야|써도|해야|해도|넣어야|넣어도|찍어야|찍어도|붙여도|띄워야|하면|쓰면|통일해야|하는|쓰는|거|게|건|중에|아니면|쪽\S*)(?!\S)
    |(?<!\S)(?:하|되|쓰|찍|넣|띄우|붙이|있|맞|필요[하한]|표[시기]하|나누|적|좋|괜찮|인|이|없)?[아어은을습]?(?:나요|가요|까요|니까|죠|요)?\?\W*$|(?<=[은는])요\?\W*$
  exception: |-
    예외(?![는가]? 없)|제외|빼고|다만|(?<!\w)단[, ]|하지만|그러나|허용(?!하지|되지)|(?<!불)가능|괜찮|무방|[어아써셔해여워쳐겨]도 (?:[되돼된됩됨좋])|그대로(?![ ](?:넘|옮|들어|나[가오]|실[리립려]|노출|반영|보[이입여]))|재량|자유|상관 없|않아도|눈감|봐[ ]?[드줍준]|넘어[갑간]|살[림립린려]|유지|아[니닙닌님](?!라)|되도록|가급적|권장|자제|지양
    |except|but\b|however|allowed|fine|\bok|may\b|optional|prefer
  withdrawal: 폐지|보류|미정|검토|논의|협의|(?<![가-힣])상의|문의|삭제됨|철회|옛말|없[앴어]졌?|(?:예전|이전|더 이상)(?![^.]*(?:쓰|받)지 않)|\w\?|deprecated|no longer|tbd
  qualified: '{condition}|{exception}|{withdrawal}'
  proviso: '(?:단[, ]|다만|예외|except|however|(?:대사|대화문?)(?: 안)?(?:에서)?[은는] (?:예외|제외|괜찮|허용|그대로|[쓰써]\S*도))'
  # So may a table's remark with one of these.
  narrowing: |-
    서술|지문|대[화사]|독백|속마음|narrat|dialog|{only_some}|[가-힣][은는][ ](?!말|표기|표현)|[으이하라]면|공백
  only_some: only|[가-힣](?<!지)만요?(?!\w)|한정|한해|한하|뜻(?!이 [같겹])|의미|가리[키킬]|둘 다|혼용|병용
  # A parenthesis with one of these gives a reason, an example or what is ruled out.
  noted: 소지|문제|우려|방지|깨[짐져집]|때문|위[해함]|오류|가독성|뷰어|자동|비표준|오[기류]|번역 투|일본[식어]|비하|차별|불가|금지|않|[^(][x×]\b|분리|대체|변경|수정|교체|치환|변환|반려|예시?[:)]|{arrow}

# Each may take a particle, and those in `places` also 에 or 에서. `kind=value` gives a token a value.
words:
  # Words that add nothing.
  filler: |-
    반드시|꼭|절대로?|일절|일체|전면|무조건|항상|늘|언제나|모두(?: 해당)?|모든|전부|다|각|매|예외 없이|빠짐없이|원칙적으로|원칙대로|기본적으로|일괄(?:적으로)?|일관되게|끝까지|처음부터|하나로|한 가지로|엄격히|철저히
    |단|다만|그리고|첫째|둘째|셋째|넷째|다섯째|먼저|우선(?=,)|곧(?=[ ])|즉(?=[ ,])|그러니|그래서|따라서|그러므로|가령|대신(?=,)|^대신|역시|무엇보다|특히(?=[ ]{term})|참고로|(?:아니요|아뇨|네|예)(?=[,.])|모조리|죄다|일률적으로|일관(?:성 있게|적으로)|한결같이|어김없이|남김없이|깔끔하게|정확하게|확실히|분명히|과감히|직접|수동으로|손으로|별도(?=[ ](?:{indent}|{blank}|{space}))|오로지|결코|전혀|그대로(?=[ ](?:싣|등장|노출|가져))|어디에든|어디서도|어디에서나|어디든|빌려(?=[ ](?:쓰|오))|(?<=숫자가[ ])(?:커지면|길어지면)|그래도|그러나(?=[ ]{term}[은는])|살짝(?=[ ]바[꿔꾸꿉])|표준(?=으로)|정석(?=으로)|특수 (?:기호|문자)(?=[은는])|단독(?=,|[ ]사용)|(?:반복|빈출|습관) 부사(?=:)|다시|잊지 말고|한 번에(?=[ ]한 줄)|한 가지(?=만)|같은 (?:회차|화|회|편) (?:안|내)에서|한 (?:회차|화|회|편) (?:안|내)에서(?=[ ]장면)|(?<=[\w)][ ])(?<=[ ])의 (?=사용)|의(?=[ ]사용)|그대로(?=[ ](?:써 주|씁니다|쓴다))|(?:이|본) (?:원고|요강|총서)에서|(?:작품|소설|글|이야기) (?:안|속|내)에서?|작품에서?|전 (?:회차|구간|편)(?:에서|에)?(?=[ ]공통)|(?:입고|제출|송고|탈고) (?:전에?|시|할 때)|(?:가운데|중앙) 정렬 없이|특수 (?:문자|기호)(?=[ :(][ ]?(?:{dots}|{mark}))|(?:하트|음표)(?: 기호| 표시)?(?=(?:[은는을를]|나)?[ ]?\()|(?:표기|용어|어휘) 통일(?=:)|(?:반복|습관|빈출|상투) (?:어|표현|단어|어휘)(?: 제한| 상한)?(?=:)|(?:입버릇|말버릇|버릇말|빈도 제한|횟수 제한|사용 제한|특수 문자|특수 기호)(?=:)|끝으로|마지막으로|다음으로|및|또한|또|자유롭게|얼마든지|마음껏|아예|어디에서도|어디에도|어디서든|어떠?[떤한] 경우에도|본문(?:에서|에)?|원고(?:에서|에)?|(?:작품|소설|원고) 전체(?:에서|에)?|작중(?:에서|에)?|제발|부디|당연히|물론
    |(?:우리|저희|본|이)(?: (?:작품|책|레이블|출판사|편집부|팀|시리즈|문고)(?:에서)?)|(?:우리|저희|당사|본사)(?![가이])(?:에서)?|교정 (?:단계|과정)에서|교정 시|보이는 대로|발견 즉시|=(?!>)|혼자|한 덩어리로|가운데 정렬(?:한|로|해서|하여)|전각|반각|(?:나오|들어가)면|그냥|바로|딱|정확히|아무리|서로|앞으로|이제
    |(?:사용|표기|표시|작성|입력|사용법|규칙|원칙|처리|방침)(?=[은는을를이가:])|형태|모양|꼴|기호|표시|방식|스타일|기본|짧게|간결하게|쪽(?=으로)|것(?=[으을만(])|(?:카카오 페이지|네이버(?: 시리즈)?|문피아|노벨피아|리디|조아라|한글|워드|플랫폼) 기준
    |the|a|an|all|any|always|please|every|per|and|of|is|are|be|it|them|in|for|at|on|we|you|our|your|should|must|strictly|throughout|consistently|anywhere|either|text|manuscript|marks?|style|long|but|however
  as: as|to|with
  each: 각각|각기|each
  flush: '왼쪽(?: 끝)?|flush left'
  one: '(?:한 번에 )?하나(?:씩|면|요)?|(?:한 번에 )한 개씩?|한 개씩|한 글자(?! 들)(?:짜리|면)?|1글자|한 칸짜리|단독으로'
  or: 또는|혹은|or|nor
  only: only|오직|(?:에 )?한(?:하여|해서?|정)
  except: '(?:이?외|밖)(?:에서|에|의)?|(?:제외|예외)(?:{is}|하고|하면|한|{do}|로 {do}|로 둡니다|로 둔다)?|빼고|except(?: for)?|outside(?: of)?|exempt'
  also: |-
    포함(?:{do}|해서|{is})?|합산|통틀어|합쳐(?=[ ]회)|막론하고|구분 없이|가리지 않고|불문|마찬가지|(?:동일|똑같)(?:하게|이|습니다|합니다|하다)?|예외(?:가 아(?:닙니다|니다|님)|[는가]? 없(?:습니다|다|음))|공통|even|including|both
  like=etc: 류|등(?:과 같은)?|따위|같은|such as|like|etc\.?
  like: 같이|처럼|식으로
  following: 다음|아래(?!로)|following|these|below
  instead: 대신에?|말고|아니라|아닌|아니고
  instead_of: instead of|rather than|not
  arrow: →|⇒|➔|➜|-+>|=>

  # Stances. Korean verbs are under `verbs`.
  use: |-
    (?:족|충분)하다|필수(?:{is})?|맞(?:습니다|다|아요|음|고)|(?:맞는|바른|옳은) (?:표현|표기|말){is}|{as_a_rule}|부탁(?:드립니다|드려요|합니다)|[(\[][o○⭕✓✔✅][)\]]|[⭕✅]
    |used?|writ(?:e|ten)|keep|leave|put|add|include|follow|maintain|wrap|enclose|stick to|stay|narrate|tell|told|type|spell|say|require[ds]?|mandatory|needs?|takes?|gets?|goes|have|contain|carry|limit(?:ed)?|mark(?:ed)?(?= scene| with)|separate
  ban: |-
    불가(?:{is}|능?합니다|능?하다)?|엄금|미사용|미적용|미표기|비허용|안 {ok}|없이|없음|(?:안|못) (?:씀|씁니다|쓴다|써요|함|합니다|한다|찍음|넣음)|틀(?:려요|립니다|린다)|(?<=[은는][ ])(?:잘못|비문|오류|금지어|금칙어){is}|곤란(?:합니다|해요)|사절|(?:틀린|잘못된) (?:(?:표현|표기|말){is}|것으로 (?:봅니다|본다))|[(\[][x×✕✗✘❌][)\]]|[x×✕✗✘❌🚫]|(?:사용|표기) (?:[x×✕✗✘❌]|불가(?:{is}|능?합니다)?)
    |no|never(?: use| write)?|(?:do not|don['’]t)(?: use| write| put| add| include| have)?|(?:must|should|may|can|is|are) not(?: be)?(?: used| allowed| permitted| appear| use| contain| have)?|not (?:allowed|permitted)|banned|forbidden|prohibited|remove|delete
  allow: |-
    (?:사용 )?가능(?:{is}|합니다|하다|해요|하고|하며|하지만)?|(?:좋|괜찮|상관 없)(?:다|습니다|아요?|음|고|지만|으나)|무방(?:하다|합니다)?|ok(?:ay)?(?:{is})?|o|(?<=까지[ ])(?:됩니다|돼요|된다)|(?:작가님? )?(?:자유|재량)(?:{is})?
    |유지(?=\))|그대로(?: (?:둔다|둡니다|두세요|둬요|둠|둘 것|두고|유지{do}?))?|allow(?:ed)?|permitted|fine|acceptable|(?:may|can) (?:be used|use|appear)
  avoid: avoid(?:ed)?
  change: replace|change|correct

  # Voices.
  voice=narration: 지문|서술문?|서술부|내레이션|나레이션|narration|narrative
  voice=dialogue: (?:(?:등장)?인물의 |평서[형문](?:인|으로 끝나는)? |물음표나 느낌표(?:로 끝나지 않는|가 없는) )?(?:대사|대화문?)|인물의 말(?![투버])|인물의 말버릇(?:이라면|으로 보아)|인물이 말할 때|(?:큰)?따옴표 안의 대[사화]|dialog(?:ue)?|speech|spoken lines?
  voice=thought: (?:(?:등장)?인물의 )?속마음|속생각|생각|독백|내면 독백|마음속 (?:말|생각)|속말|(?:inner )?thoughts?

  # Lengths.
  part=sentence: '(?:한 |1 |하나의 )?문장(?: 하나)?|sentences?'
  part=paragraph: '(?:한 |1 |하나의 )?(?:문단|단락)(?: 하나)?|paragraphs?'
  part=episode: '(?:한 |하나의 )?(?:회차|에피소드|챕터)(?: 하나)?|(?:한|매|각) [화회편장](?:분(?!량)| 안(?=에)| 전체)?(?!차)|연재분 한 [화회편]|(?:1|한) [화회] 연재분|1?[화회편장](?=당| ?분량| ?기준|마다)|1회차(?=당| ?분량)|1?[회화]분(?!량)|chapters?|episodes?'
  part=list: '목록|리스트|항목|불릿(?: 포인트)?|글머리 기호|lists?|bullets?(?: points?)?|items?'
  size: 길이|분량|글자 수|자수|수|개수|(?:사용 )?횟수|빈도|기준|제한(?=[:은이])|length|count
  spaces=with: '(?:공백|띄어쓰기|빈칸)(?:(?:[을를]|까지)? 포함(?:해서|하여|해|한|하고| 시)?|(?:[을를]|까지) (?:모두 |다 )?(?:세어서?|세서|쳐서|합쳐서?|합해서?|넣어서?|넣고(?: 세어서?)?|셈에 넣[어고]|더해서?|셈하여|셈해))|공포|(?:including|with|counting) spaces|spaces included'
  spaces=without: (?:공백|띄어쓰기|빈칸)[을를은는]? (?:제외(?:하고|한|하여|해|하면| 시)?|미포함|불포함|빼고서?|빼면|뺀|없이|(?:세지|치지|(?:셈에 )?넣지|포함하지) 않고|제하고)|(?:excluding|without|not counting|not including) spaces
  bound=min: 이상|최소한?|적어도|못해도|짧아도|최저|↑|(?<=자)부터|하한선?|at least|minimum|min|or more|no (?:fewer|less|shorter) than
  bound=max: 이하|이내|(?:내|안|안쪽|아래)(?=으?로)(?!로 (?:내려|떨어))|(?<=[자절장][ ])안(?=에서)|까지|최대|많아야|많아도|길어도|길어야|상한선?|한도|한계|↓|at most|maximum|max|up to|within|or (?:fewer|less)|no (?:more|longer) than
  bound=over: 초과|넘는|넘게|보다 (?:길면|많으면|긴)|more than|longer than|over|exceed
  bound=under: 미만|밑|아래(?=로 (?:내려|떨어))|보다 (?:짧|적)으면|(?:fewer|less|shorter) than|under

  # Marks and scripts.
  mark=!: '느낌표|감탄 부호|exclamation(?: marks?| points?)?|(?<=[ (])!(?![!?])'
  mark=?: 물음표|question marks?|(?<=[ (])\?(?![!?])
  mark=…: 말 줄임표?|줄임표|말(?:끝)?을 (?:줄일|흐릴|줄이실|흐리실|흐리는|줄이는) (?:때|땐|자리|부호|표시)(?:에는|에)?|말끝 흐림|ellips[ie]s
  mark=—: 줄표|긴 줄표|(?:엠 |긴 )?대시|em[- ]?dash(?:es)?|[—―]
  mark=~: 물결(?:표| 표시| 기호)?|tildes?|(?<!~)~(?![~\w])
  mark: '[♡♥♪♬]|\^\^'
  mark=;: 세미콜론|쌍반점|semi-?colons?|(?<=\();
  marks: (?:문장 )?부호
  same_marks: (?<=처럼[ ])같은 (?:문장 )?부호|^같은 (?:문장 )?부호
  emoji: 이모지|이모티콘|그림 문자|emojis?
  hanja: 한자|hanja|chinese characters
  latin: 로마자|알파벳|영문자|latin letters
  run: '[!?]{2,}'
  repeated: '중복|중첩|연속(?:으로|해서)?|연달아|연이어|잇달아|잇따라|거듭|내리|연타|여러 번(?=[ ]치지)|여러 번(?=[ ](?:찍|겹|이어|붙))|둘 이상(?:을|[ ]잇달아|[ ]연달아|[ ]겹쳐)?|겹친|겹치는|겹쳐진|여러 개(?: 겹쳐서?| 붙여서?| 이어서?)?|(?:(?:두|2) 개|둘) 이상(?: 연속(?:으로|해서)?| 연달아| 겹쳐서?| 붙여서?| 이어서?)|repeat(?:ed)?|stack(?:ed)?|doubled|multiple|in a row|consecutive'
  dots: …+|⋯+|\.{6}|\.{3}
  dots=……: '(?:가운뎃점|가운데 점|점) (?:여섯|6)(?: 개)?(?:짜리)?|(?:여섯|6) 점(?:짜리)?'
  dots=...: '(?:온점|마침표)(?: (?:세|3) 개(?:짜리)?|[을를] (?:세 번 |이어 |연달아 )찍[은는] 것)|three periods'
  dot_count: (?:가운뎃점|가운데 점|점) (?:(?:세|3) 개|셋)(?:짜리)?|(?:두 번|두 개를?|둘을) (?:이어서?|이은|붙여서?|붙인|겹쳐서?|겹친)(?=[ ]\W?……)|(?:세|3|석) 점(?:짜리)?|(?:six|three) dots
  stop: 마침표|온점|full stops?|periods?|(?<=\()\.(?=\))
  comma_mark: 쉼표|콤마|반점|commas?|(?<=\(),(?=\))
  quotes: 따옴표|인용 부호|quot(?:e|ation) marks?|quotes?
  curly: 둥근|동글동글한|동그스름한|둥그런|동그란|굽은|휜|휘어진|곡선형?|둥근형|스마트|인쇄용|(?:(?:여닫는|여는 (?:것|쪽|모양)과 닫는 (?:것의?|쪽의?|모양(?=이))|열고 닫는|앞뒤|좌우) )?(?:모양|방향|짝)?이 (?:다른|있는|구[별분]되는)(?=[ ](?:것|따옴표|큰|둥근))|curly|smart|typographic
  straight: (?:(?:자판|키보드)(?:(?:에서|으?로|에) (?:바로 |그대로 )?(?:찍히는|치는|입력[되하]는|있는|나오는)|의| 기본)? )?(?:곧은|직선형?|일자형?|수직|반듯한)|straight
  double: (?:큰|쌍|겹) 따옴표|double quot(?:es|(?:e|ation) marks)
  single: (?:작은|홑) 따옴표|single quot(?:es|(?:e|ation) marks)
  corner: 홑?낫표|corner brackets?|「 」
  curly_pair=double: “ ”
  curly_pair=single: ‘ ’
  straight_pair: '["''](?: ["''])?'

  # Layout.
  end: '끝|맨 끝|맨 마지막|마지막|말미|문말|종결|끝부분|(?:끝날|끝낼|맺을|끝맺을|마칠|닫을) (?:때|땐)|끝(?:나는|맺는) (?:자리|곳|부분)|끝(?:나면|나는|나도)|ends?|ending'
  closing: 닫는 (?:큰? 따옴표|홑?낫표) (?:바로 )?(?:앞|안쪽|직전)|(?:큰)?따옴표[를가]? 닫(?:기|히기) (?:바로 |직)?전|before the closing quot(?:e|ation mark)
  after: 뒤|다음|after
  around: 앞뒤|앞(?:이나|과) 뒤|전후|위아래|before and after
  # A bare 안 before a verb denies it.
  inside: 안쪽|안(?![ ])|안(?=[ ](?:문장|마지막|끝|{stop}|{mark}))|속|내|inside
  line_start: (?:줄|행)의? (?:맨 )?(?:앞|머리|첫머리|첫 칸|시작)
  start: 첫머리|시작할 땐|시작[할될] 때마다|시작되면|시작 부분|머리|첫 줄|첫 행|첫 칸|첫 글자|(?:시작(?:할 때| 시)?|처음|앞)(?! 문단)|맨 앞|first line|start
  between: (?<=문단[을이][ ])(?:바꿀|바뀔|나눌|나누실|바꾸실) (?:때|땐)|사이사이|사이|간격|간|between
  same_line: '(?:한|같은) (?:줄|행)(?:에)? (?:혼용|병기|혼재)|(?:한|같은) (?:줄|문단|행)(?:에|에서|로)?(?: (?:같이|함께|나란히))|한 (?:줄|행)에(?![서는])|같은 (?:줄|문단|행)|(?:the )?same (?:line|paragraph)'
  own_line: |-
    한 (?:줄|행)에 대사만|줄 바꿈|엔터(?:를)?(?: 한 번)?(?: 치고| 쳐서)?|다음 (?:줄|행)|한 (?:줄|행|문단)을 (?:따로|통째로|혼자|온전히)|(?:줄|행)을 (?:따로|새로)|(?:줄|행)(?= (?:분리|구분))|(?:제|자기) (?:줄|행)|한 (?:줄|행)에 하나씩|그 자체로 한 (?:문단|줄|행)(?:이 되게|이 되도록)?|독립(?=시)|개행|행갈이|별행|(?:별도의?|독립된|독립한|독립적인|별개의|독립|단독|각각 다른|다른|새|새로운) (?:줄|행)|(?:별도의?|독립된|독립한|별개의|독립|단독|다른) 문단|따로 한 (?:줄|행)|한 (?:줄|행)(?:에|로) 따로
    |(?:its |their )?own (?:line|paragraph)s?|(?:separate|new) lines?
  apart: 따로|별도로
  new: 새로운|새|new
  indent: 들여 쓰기|indent(?:s|ed|ation)?
  space=one: (?:한|1) 칸(?:짜리)?|(?:한|1) (?:글자|자)(?= 들[여이입])|one space
  space: '공백|빈칸|스페이스(?: 바)?|탭|tabs?'
  blank: 빈 (?:줄|행)(?:[은을이]? (?:1|한) 개)?|공백 행|공백 줄|공행|줄 띄움|(?:blank|empty) lines?
  scene_break: |-
    (?:장면|씬)(?:과 장면)? 사이|(?:시점|시간|장소)(?:이나|나|과|와) 장면이 (?:바뀔 (?:때|땐)|바뀌면|바뀌는 (?:곳|자리))|(?:시간|장소|때|곳|시공간|장면)(?:이?나|[과와·]) (?:시간|장소|곳|공간|무대)[이가] (?:바뀔 (?:때|땐)|바뀌면|(?:바뀌는|달라지는) (?:자리|곳|지점|대목|부분))|(?:장면|씬|신)의? (?:전환|구분|나눔|경계|분리|바꿈)(?:선|자|부|표| 기호| 표시| 부호| 표지)?(?: 시| 할 때| 지점| 부분)?|구분선|scene (?:break|change|divider|separator)s?
    |(?:장면|씬)[이을]? (?:(?:바뀔|바꿀|바꾸실|전환할|전환될|나눌|나누실|넘어갈|넘길|넘기실|가를|끊을|구분할|달라질) (?:때|땐)|(?:바뀌는|바꾸는|나누는|나뉘는|넘어가는|넘기는|전환되는|가르는|갈리는|달라지는|바뀐다는|바뀌었다는|끝나는|구분하는) (?:자리|곳|데|지점|대목|부분|표시|기호|표지|표)|바뀌면|전환되면|넘어가면)
  divider: (?:[*#◆◇■□●○★☆※⁂＊§❖✦✧✿❀❁◈◎▣△▲▽▼♣♠♧♤†] ?){0,8}[*#◆◇■□●○★☆※⁂＊§❖✦✧✿❀❁◈◎▣△▲▽▼♣♠♧♤†]|[-=─━~+]{3,}|- - -|= = =
  divider_name: '(?:(?:검은|흰|빈) )?(?:별표?|별 표시|애스터리스크|마름모|다이아몬드|샵|우물 정|동그라미|네모|하이픈|붙임표|등호|참고표|당구장 표시)(?: (?:(?:세|3) 개|셋))?|표(?=[ ])|줄 긋기|가로줄|three asterisks'
  others: (?:다른|그 (?:밖|외)의?) (?:기호|표시|부호|것)|other (?:marks|symbols)

  # Spelling and manner.
  auxiliary: '(?:본 용언(?:과|에|·|\+) )?보조 (?:용언|동사(?:[와·] 보조 형용사)?)(?: 구성)?|auxiliary verbs?|auxiliaries'
  main_verb: 본 용언|본동사|앞말|앞 단어
  spaced: 띄어 쓰기|spaced|separately|with a space
  joined: 붙여 쓰기|joined|attached|closed up|without a space
  double_passive: (?:이중|겹) 피동(?:형| 표현)?|피동(?:의)? (?:중복|중첩)|피동[을이] (?:두 번 |이중으로 |거듭 )?(?:겹친|겹쳐 쓴|겹치는|겹쳐진|중복된|중첩된)|피동[을이] (?:두 번|이중으로|거듭) [가-힣]{1,3}(?=[ ](?:말|표현|꼴|형태|것))|(?:중복|중첩) 피동|double passives?
  passive: 피동(?:형| 표현)?
  tone=formal: 격식체|격식 있는|문어체|formal
  tone=informal: 비 격식체|구어체|informal|casual|conversational
  tone=technical: 기술 문서체|기술적|technical
  tone=deferential: 합쇼체|하십시오체|[-~]?(?:합|습)니다 체
  tone=polite: 해요체
  tone=plain: 해라체|평어체|평서체|[-~]?한?다 체
  tone=casual: 해체
  honorific: 존댓말|존대말|경어체?|높임말
  banmal: 반말체?
  manner: 어조|문체|말투|톤|tone|register|language
  tense=past: '과거(?: 시제|형)?|past(?:[- ]tense)?'
  tense=present: '현재(?: 시제|형)|현재$|present(?:[- ]tense)?'
  tense_word: 시제|tense
  person=first: '[1일] 인칭|(?:first|1st)[- ]person'
  person=third: '[3삼] 인칭|전지적 작가|(?:third|3rd)[- ]person'
  viewpoint: 시점|(?:주인공|관찰자|제한적?|밀착|전지적|작가)(?= 시점| 3인칭)|(?<=인칭[ ])(?:주인공|관찰자|제한적?|전지적)|point of view|pov|perspective|limited|omniscient|close
  svo: |-
    s-?v-?o|s-?o-?v|주어\W+(?:목적어\W+)?(?:서술어|동사)(?:\W+목적어)?|(?:기본|정상|표준) 어순|서술어[는가를] (?:문장의? )?(?:맨 )?(?:끝|마지막|뒤)에|subject\W+(?:verb\W+object|object\W+verb)
  free_order: 자유(?:로운)? 어순|free word order
  inversion: 도치[문법]?|inversions?
  order: 어순|순서|구조|(?:word )?order|structure

  # Numbers and sources.
  numbers: (?:아라비아 )?숫자(?:[를로] (?:쓸|적을|쓰실|표기할) (?:때|땐)|[를로] 쓰신다면)?|큰 숫자|수치|큰 수|numbers?|figures?|digits
  amounts: 금액|수량|액수
  thousands: |-
    (?:3|세) 자리|(?:천|1,?000) (?:단위|자리)(?: 이상)?|(?:(?:네|4) 자[리릿](?: 수| 숫자)?|천 단위|천|1,?000)(?: 이상(?:[의인] 수|이면)?|부터|[가를이을] 넘(?:(?:어가)?는(?: 수)?|으면|어가면))|thousands?|three digits|four (?:or more digits|digits or more)
  separator: 자릿점|구분 기호|구분자|separators?
  unit: 단위|units?
  source: 출처|인용|참고 문헌|citations?|sources?|references?|cited?
  claim: 주장|통계|claims?|statements?
  format: 형식|포맷|format

  # What a list of terms is a list of.
  category: |-
    (?:(?:\w{1,6}(?:적인?|스러운)|모호한|불필요한|과장된?|인터넷|강조|정도|접속|비하|차별|혐오|단정|번역 투|일본식|filler|vague|absolute) )?
    (?:표현|단어|낱말|어휘|용어|말|문구|어구|표기|금지어|금칙어|상투어|상투구|클리셰|은어|신조어|유행어|줄임말|속어|외래어|한자어|번역 투(?:인)?|일본어 투|번역체|관용구|자모|초성|요즘 말|현대어|비표준어|차별어|비하어|사자성어|말투(?=[은는])
    |접속사|접속어|부사|수식어|감탄사|의성어|의태어|초성체|군더더기|호칭|words?|terms?|phrases?|expressions?|spellings?|fillers?|clich[eé]s?|adverbs?|intensifiers?|slang)
  profanity: 욕설|비속어|욕|profanity|swear words?
  brand: |-
    (?:{real} )?{business}(?: 명)?(?:(?:[과와·]|이?나) (?:{business}|인물|단체)(?: 명)?)*(?:[의 ]*이름|의? 명칭| 명)?|실명|(?:{real}|유명) (?:(?:인물|선수|연예인|정치인|가수|배우|아이돌|그룹|구단|대학|병원|방송사|언론사|게임|단체)(?:[과와·]|이?나)? )+(?:[의 ]*(?:이름|실명)|의? 명칭| 명)?
    |(?:다른|타인의|남의|타|기존|타사) (?:작가의 )?(?:작품|작가|소설|게임)(?:의| 속|에 나오는)? (?:등장)?(?:인물|캐릭터|고유 명사)(?:의? 이름| 명)?
    |(?:실존|실제|실재)(?:하는)? (?:(?:대학|학교|단체|기관|구단|정당|가게|앱|매장|식당|병원|호텔|아파트|자동차|명품|작품|팀)교?(?:[의 ]*이름| 명칭| 명)|이름|명칭)|(?:다른|타사?) (?:작품|저작물|게임)의 (?:고유 )?(?:명칭|명사|용어|이름)
    |(?:real(?:[- ]world)? )?(?:brand|company|product)(?: names?|s)?|trademarks?
  regex: 정규식|정규 표현식|패턴|regex|patterns?
  rule: 규칙|검사|rules?
# Words that pick one way to do a thing.
ways: [spaced, joined, split, apart, own_line, one_line, dots, divider, curly, straight, tense, person, bound, characters, words, sentences, times, lines]
places: [voice, flush, part, end, closing, after, around, inside, start, line_start, between, scene_break, numbers, amounts, thousands, claim, except, own_line, same_line, main_verb]

# Verbs below that, with no ending, may be part of a longer phrase.
nouns: 사용 표기 표시 작성 명시 입력 삽입 노출 언급 기재 등장 구분 시작 허용

# Stems with their -어 forms. A noun takes 하다, and may stand alone.
verbs:
  use: |-
    쓰/써 적/적어 넣/넣어 찍/찍어 두/둬/두어 묶/묶어 감싸/감싸 밝히/밝혀 받/받아 달/달아 나오/나와 들어가/들어가 남기/남겨 놓/놓아 내려가/내려가 떨어지/떨어져 치/쳐 서술하/서술해 나타내/나타내
    담/담아 끼우/끼워 싣/실어 올리/올려 들어오/들어와 가져오/가져와 등장시키/등장시켜 노출시키/노출시켜 살리/살려 둘러싸/둘러싸 삼/삼아
    사용 표기 표시 작성 명시 입력 삽입 노출 언급 기재 등장
  hold: |-
    채우/채워 따르/따라 가/가 끝내/끝내 맺/맺어 끝맺/끝맺어 세우/세워 가지/가져 갖추/갖춰 보내/보내 내/내 앉히/앉혀 잡/잡아 모으/모아 닫/닫아 마치/마쳐 열/열어 택하/택해 정하/정해 시키/시켜
    처리 적용 구성 진행 마무리 시작 차지 채택 배치 전개 충분 제출 입고 집필 설정 확보
  unify: 맞추/맞춰 지키/지켜 통일 유지 고정 준수 구분 일원화 단일화
  limit: 제한
  do: 하/해/하여
  ban: 빼/빼 지우/지워 금하/금해 없애/없애 덜어내/덜어내 걷어내/걷어내 들어내/들어내 금지 금지되/금지돼 삭제 제거 불허 반려 배제 엄금
  omit: 빠뜨리/빠뜨려 빼먹/빼먹어 생략 누락
  avoid: 피하/피해 삼가/삼가 줄이/줄여 지양 자제
  allow: 허용 허락 인정 허용되/허용돼
  change: 고치/고쳐 바꾸/바꿔/바꾸어 바로잡/바로잡아 손대/손대 건드리/건드려 다듬/다듬어 손보/손봐 되돌리/되돌려 갈음 정정 전환 수정 교정 교체 대체 변경 순화 변환 치환
  mask: 가리/가려 마스킹
  exceed: 넘/넘어 넘기/넘겨 넘어가/넘어가 넘어서/넘어서 웃돌/웃돌아 초과
  fall_short: 밑돌/밑돌아 모자라/모자라 못미치/못미쳐 미달
  split: 나누/나눠/나누어 끊/끊어 떼/떼어 쪼개/쪼개 자르/잘라 가르/갈라 분리 분할
  break_line: 행을갈/행을갈아 줄을갈/줄을갈아 행갈이 줄을바꾸/줄을바꿔/줄을바꾸어 줄바꾸/줄바꿔 행을바꾸/행을바꿔/행을바꾸어 줄을나누/줄을나눠/줄을나누어 행을나누/행을나눠/행을나누어 줄을달리하/줄을달리해/줄을달리하여 행을달리하/행을달리해/행을달리하여
  space: 띄/띄어 띄우/띄워 비우/비워
  join: 붙이/붙여 잇/이어 섞/섞어 섞이/섞여 잇대/잇대어 덧붙이/덧붙여 이어지/이어져
  stack: 겹치/겹쳐 반복
  indent: 들이/들여

# What follows a verb. A capital stands for its form: S 넣, E 넣으, A 넣어, N 넣는, B 넣습, L 넣을, M 넣음, and X for a noun.
endings:
  do: |-
    N다|B(?:니다|시다)|A(?:야겠습니다| 두(?:세요|십시오)| 둡니다| 둔다| 주시(?:겠어요|기를 (?:바랍니다|부탁드립니다))| 주실 것)|L게요|S게 {do}|S고 있(?:습니다|어요|다)|E(?:세요|십시오|며|시길 바랍니다|시고요?|시되|셔야 {must}|시?면 {ok}|시기 바랍니다)|S(?:기(?: 바랍니다|로 {do})?|자|고|되|겠습니다|도록 {do}|는 (?:것[을이]|걸|게) {as_a_rule}|는 {choice})
    |A(?:요|라| {please}|야 {must})|L 것|M(?:을 {as_a_rule})?|X(?:{is}|된다|됩니다|됨|돼요|되며| 필수| 처리| 원칙| 바랍니다| 요망| 부탁드립니다| 부탁드려요)?
  dont: |-
    S(?:시?지[는도]?) {wont}|(?:E시?면|A서는|A선|E셔서는) (?:안|아니) {ok}|(?:L|E실) 수[는가]? {isnt}|(?:E시?면|A서는) 곤란(?:합니다|해요|하다)|S(?:기|는 (?:것은|건)) (?:금지(?:{is}|{do})?|안 {ok}|안 {do})|S는 (?:일|것)[은이] (?:{isnt}|없(?:도록|게) {do}|없어야 {must}|(?:허용|인정)(?:하|되)지 {wont}|금(?:한다|합니다))|X (?:금지(?:{is}|{do})?|안 {do}|되지 {wont})
  may: (?:A|E셔)도 {ok}|(?:L|E실) 수 있(?:다|습니다|어요|음|고|지만)
  if: E면|L (?:경우|때)(?:에는)?|X 시
  link: A서?
  need_not: S지 않(?:아|으셔)도 {ok}|X 불필요|L 필요[가는]? {isnt}

# What a verb says with each ending: the words that it stands for, and a stance. After …, the clause goes on.
meanings:
  use: {do: use=put, dont: ban=put, may: allow, link: filler}
  hold: {do: use, link: filler}
  unify: {do: uniform use, link: uniform}
  limit: {do: bound=max use}
  do: {do: use, dont: ban, may: allow}
  ban: {do: ban=put}
  omit: {do: ban=put, dont: use=put}
  avoid: {do: avoid}
  allow: {do: allow, dont: ban}
  change: {do: change, dont: keep, need_not: keep, link: change…}
  mask: {do: masked ban}
  exceed: {do: bound=min use, dont: bound=over ban, if: bound=over if, link: bound=over}
  fall_short: {dont: bound=under ban, if: bound=under if}
  split: {do: split use, link: split}
  break_line: {do: own_line use, link: own_line}
  space: {do: spaced use, dont: spaced ban, link: spaced}
  join: {do: joined use, dont: joined ban, link: joined}
  stack: {dont: repeated ban, may: repeated allow, link: repeated}
  indent: {do: indent use, dont: indent ban, link: indent}

# What a heading or a lead-in says about the items under it.
headings:
  decoration: ^\W*(?:(?:\d+|[IVX]+|[A-H]|[Ⅰ-Ⅻ]|[一二三四五六七八九十가나다라마바]|하나|둘|셋|넷|다섯)(?:[.)-]\d*)+[ ]|제 \d+ [장절조][ .]*)?|[\s:：.!\]】>〉]+$
  conditional: |-
    의 (?:말투|대사|어투|화법)|(?:인물|캐릭터)(?!.*(?:표기|이름))|주인공|악역|화자|(?<=[가-힣])(?<![과와]) 장면(?! (?:전환|구분))|장면(?:에서|별|의)|회상|외전|프롤로그|에필로그|제목|작가의 말|시놉시스|소개|상태창|시스템|채팅|댓글|편지|경우|(?<![쓸실낼을를룰][ ])(?<!고칠[ ])(?<!\w)때|19금|성인
    |예시|예문|예제|(?<!\w)예(?!\w)|예입니다|사례|샘플|요청(?! 사항|드)|예외(?! 없)|폐지|폐기|이전|예전|옛|구 버전|검토(?! 기준)|논의|보류|미정|제안|의견|권장|권고|선택|참고|팁|조언|이력|되도록|가급적
    |examples?|samples?|requests?|characters?\b|scenes?\b(?! break)|flashback|titles?|deprecated|\bold\b|propos|optional|tips|exceptions?|changelog
  negative: 자제|지양|줄[이일여]|남[용발]|금지|금기|금칙|않|마세요|마십시오|말 것|말아|안 [되돼됩]|피[할하해]|삼[가갈]|나쁜|반려|실수|[❌🚫×]|avoid|don.?t|do not|never|\bno\b|\bbad\b|forbid|bann
  names: ^(?:명칭|실명|{brand})$
  several_topics: \w[와과][ ]|[·,/&]|및|\band\b
  lead_in: '[:：]$|다음|아래|following|these|below'
  terms: 표기|용어|맞춤법|외래어|단어|낱말|어휘|순화|금지|금칙|통일|띄어쓰기|고유 명사|명칭|이름|헷갈|틀리|바꿔|고쳐|(?<!\w)말(?!\w)|terms?|terminology|spelling|words?|vocabulary|glossary|forbidden
  general: |-
    문체|문장|문단|부호|형식|분량|서식|판면|조판|편집|양식|총칙|규격|규칙|원칙|규정|기준|기본|공통|일반|전체|필수|기타|그 밖|시점|시제|어조|톤|구조|구성|숫자|출처|인용|표현|문법|어법|원고|교정|교열|스타일|가이드|안내|사항|빈도|횟수|버릇|습관|수위|등급|심의|브랜드|상표|욕설|비속어|서술|지문|대사|대화|제한|점검|확인|체크|지켜|꼭|반드시|작가님|요청 사항|작성|쓰는 법|적는 법|약속|부탁|당부|한눈에|요약
    |모양|모습|생김새|화면|체재|체제|체계|레이아웃|포맷|배치|호흡|리듬|기호|법무|법적|저작권|주의|유의|검수|입고|제출|반복|상한|글쓰기|집필|글자|수치|어휘|낱말|^(?!\S+[은는이가의][ ]).*(?:[요다법것게]|(?<!이야)기|관하여|대하여)$
    |style|tone|voice|structure|format|number|citation|punctuation|length|rules?|general|layout|grammar|constraints?|guide|prose|tense|narrat|dialog|limits?|mechanics
  ban: |-
    (?:사용 )?(?:금지|금칙)(?:어|어 목록| {category}(?: 목록)?| 목록)|(?:쓰지 않는|쓰면 안 되는|쓰지 말아야 할|쓸 수 없는) {category}
    |(?:forbidden|banned|prohibited)(?: {category})?|don['’]?ts?|do not
  ban_names: |-
    (?:(?:사용 )?(?:금지|불가)|쓰지 않는|쓰면 안 되는|쓸 수 없는) (?:{brand}|이름|명칭|고유 명사)(?: 목록)?|banned {brand}
    |(?:다음|아래)(?: 각 호)?의? (?:{brand}|이름|명칭)[은는을를] (?:쓸 수 없|사용할 수 없|쓰지 [않마]|사용하지 [않마아]|금지)[가-힣]*
  ban_things: '(?:사용 )?금지(?: 사항)?|(?:하지|쓰지) 말(?:아야 할)? 것|never'
  allow: '허용(?: {category}| 사항| 목록)?|써도 되는 (?:것|{category})|allowed(?: {category})?'

# The titles of a table's columns. The first role that fits is taken, and else `rule`. A table with an unclear one is guidance.
columns:
  budget: (?:회차|회|화|편)(?:당|에| 기준).*(?:상한|최대|한도|제한|허용|이내|이하)|(?:상한|최대|한도|허용).*(?:회차|회|화|편)당|max.*per (?:chapter|episode)
  unclear: 여부|[o○] / [x×]|(?:바꾸|고치|틀리|지우|빼)지[ ]|빈도|횟수|인물|캐릭터|화자|character|speaker|(?:좋은|나쁜) 예|문장|지양|되도록|권장 안
  aside: ^(?:코드|id|번호|연번|#|no\.?|원어|원문|영문|영어|한자|예|예시|예문|보기|examples?)$
  topic: ^(?:항목|구분|분류|주제|대상|item|topic|category)$
  term: ^(?:표현|단어|낱말|말|부호|words?|(?:표현|단어|낱말|말)\W+부호)$
  scope: 범위|적용|scope
  remark: 비고|까닭|한마디|덧붙|근거|이유|사유|메모|설명|참고|예외|note|reason|why|comment|remark
  rule: ^(?:우리 |편집 |세부 )?(?:규칙|기준|내용|원칙|방침|규정|규격|처리|값|rules?|value)$
  wrong: |-
    금지|금칙|않|말 것|말아|마세요|안 [되돼쓰씀]|피[할하해]|비표준|잘못|틀[린림]|오[기류용]|불가|버[릴리]|고칠|(?:[정경고기화] )전$|기존|어려운|자주 보이는|[셨었]다면|원래|대신에? ?$(?<!^대신)|말고|(?<![a-z])[x×✕✗✘❌🚫](?![a-z])
    |avoid|don.?t|not\b|never|wrong|incorrect|instead of|banned|forbidden|^before$
  right: |-
    대신|대체|대안|권장|바른|맞는|옳은|표준|순화|통일|공식|출간|확정|채택|우리|고[친침쳐]|수정|교정|바[꾼꿔꿀]|쉬운|다듬|쓸|쓰는|씁니다|써 주|쓰세요|사용|후$|(?<![a-z])[o○⭕✓✔✅](?![a-z])
    |use|prefer|correct|right|write|house|^do$|instead$|^after$
