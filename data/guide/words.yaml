# Every word that the guide compiler knows. An item with any other word is guidance.
# A value is a regular expression, matched without regard to case. A space in it is optional ([ ] is not), a line end is
# nothing, and {name} is a macro or a word.
macros:
  do: (?:한다|합니다|합시다|하세요|하십시오|하기|함|할 것|하자|해(?:요|라| {please}|야 {must})?|하고|하며|하되|하여)
  must: (?:한다|합니다|해요|함|된다|됩니다|돼요|하고|하며)
  please: (?:주(?:세요|십시오|시고요?|시되|시기 바랍니다|시길 (?:바랍니다|부탁드립니다)|셔야 {must}|(?:시면|셨으면) (?:{ok}|합니다|좋겠습니다|감사하겠습니다)|기 바랍니다|고|되|기)|줍니다|준다|줘요?|줄 것)
  ok: (?:된다|됩니다|돼요?|됨|되고|되며|되지만|되나|(?:좋|괜찮|상관 없)(?:다|습니다|아요?|음|고|지만|으나)|무방(?:하다|합니다|해요|함)?)
  is: (?:이다|입니다|이에요|예요|임|이고|이며|이지만|이나|이?어야 {must}|여야 {must}|다)
  isnt: (?:없(?:다|습니다|어요|음|고|으며))
  wont: '(?:않(?:는다|습니다|아요|음|기|을 것|고|으며|되|아야 {must}|(?:게|도록)(?: (?:주의|유의)?{do})?|는 것[을이] {as_a_rule})|아니한다|마(?:세요|십시오|라|시고|시기 바랍니다)?|말(?:고|기|자| 것|라|아 {please}|아야 {must})|맙시다)'
  as_a_rule: (?:저희 |우리 |편집부 )?(?:원칙|기본|방침|규칙(?=입|이|으))(?:으로 {do}|으로 삼(?:는다|습니다)|{is})?
  particles: |-
    (?:(?P<is>{is})|(?P<place>에서의|에서|에선|에의|에|엔)?(?:이?라는|이?란|들|당|마다|별|씩)?(?P<to>으?로|이?라고)?(?P<only>만)?
    (?:(?P<topic>[은는])|(?P<object>[을를이가])|(?P<also>이?라도|도)|[와과의]|(?P<or>이?나)|이?랑)?)(?![가-힣])
  sentence_end: (?:(?<=[\w)*◆◇\ue000-\uf8ff])(?<!e\.g)(?:\.|!+|;)(?:[ ]|$)|(?<=…)\.[ ]|[ ][—–-][ ](?=\S))(?![^()]*\))
  quoted: |-
    \[(?:Source|출처|자료) :[^\[\]]+\]|`[^`]+`|“[^“”]*”|‘[^‘’]*’|"[^"]*"|(?<![A-Za-z])'[^']*'|「[^「」]*」
  # A sample sentence, or a scheme such as A가 아니라 B and ~은 ~이다.
  no_term: '(?:\S+\s+){4}\S|\s.*\w[.?!]$|\S.*[~○]\s*\w|○|(?-i:OO|(?<![A-Za-z])[ABN](?![A-Za-z]).*\s)|[가-힣]/[가-힣]|\w\(\w+\)'
  term: '[\ue000-\uf8ff]'
  word: '[~-]?[\w%]+'
  phrase: '{word}(?:[ ]{word}){0,2}?'
  comma: ' [,/·] '
  list: '{phrase}(?:{comma}{phrase})*'
  several: '{phrase}(?:{comma}{phrase})+'
  sampled: '{auxiliary}|{double_passive}|{passive}|{thousands}|{separator}|{stop}'
  example: '(?:\.[ ]|\(|[ ](?=예[:)]))(?:예시?|예문|예를 들어|보기|ex|e\.g\.?|example|for example) [:).,]'
  everywhere: '\W*(?:전체|모두|공통|전부|all|(?:지문|서술|대사|대화)\W+(?:지문|서술|대사|대화)(?: 모두| 공통)?)?'
  status: (?P<binding>필수|강제|must|required)|권장|권고|자율|참고|optional
  deletion: \W*(?:삭제|생략|delete|cut|omit)?\W*
  # Unquoted, these say what to do with a word, and are not its replacement.
  remedy: |-
    (?:삭제|생략|제거|금지|허용|불가|[ ](?:전환|대체|교체|변환|변경|수정|사용|통일|지칭|표기|처리|분리|유지|서술|표현)|묘사|[쓰빼꾸치]기|[ ](?:씀|뺌)|바꿈|고침|[으형태말]로|구체화|능동[태형문]?|[ ]?주세요|할[ ]것|말[ ]것)$
    |문맥|맥락|상황에|따라|구체적|직접[ ]|그대로|동일|위와|없음|^(?:이름|인명|주어|동사|형용사|명사)$
  description: |-
    {remedy}|(?:따옴표|시점|시제|부호|사용|남용|남발|반복|비유|수식|설명|나열|문장|어미|[세해]요|니다|않는다|포함|문제|오해|위험|방지|우려|소지|대기업|[럽하]게|\s(?:등|말|것))$|\s{category}$
    |^(?:횟수|빈도|상한|제한|효과음|비유|연재|업로드|마감|퇴고|인종|성별|종교|장애|지역|외모|일본어|영어|자동차|음료|식품|의류|가전|전자 제품|명품|프랜차이즈|카페|화장품|게임|폭력|선정성|혐오|차별|비하|표절|성행위|오타|오탈자|비문|미정|추후 추가|tbd|todo|none)$

  # Free text with one of these may limit or withdraw a rule beside it.
  condition: |-
    장면(?!(?:[ ]?[이을])? (?:전환|구분|바뀌|바뀔|나눌))|씬(?! 전환)|경우|(?<!읽을[ ])때(?!문)|회상|외전|프롤로그|에필로그|제목|인물|캐릭터|주인공|악역|화자|편지|채팅|댓글|상태창|인용문
    |(?:\d[화권부장]|[앞뒤])(?:까지|에서|만)|scenes?(?! break)|when|unless|\bif\b|titles?|flashbacks?|characters?'|villain
  exception: |-
    예외(?![는가]? 없)|제외|빼고|다만|(?<!\w)단[, ]|하지만|그러나|허용|가능|괜찮|무방|[어아써셔해여]도 (?:[되돼된됩됨좋])|그대로|재량|자유|상관 없|않아도|아[니닙닌님](?!라)|되도록|가급적|권장|자제|지양
    |except|but\b|however|allowed|fine|\bok|may\b|optional|prefer
  withdrawal: 폐지|보류|미정|검토|논의|협의|상의|삭제됨|철회|예전|이전|더 이상|\w\?|deprecated|no longer|tbd
  qualified: '{condition}|{exception}|{withdrawal}'
  proviso: (?:단[, ]|다만|예외|except|however)
  # So may a table's remark with one of these.
  narrowing: |-
    서술|지문|대[화사]|독백|속마음|narrat|dialog|only|[가-힣]만(?!\w)|한정|한해|한하|뜻(?!이 [같겹])|의미|가리[키킬]|[가-힣][은는][ ](?!말|표기|표현)|[으이하라]면|둘 다|혼용|병용

# Each may take a particle, and those in `places` also 에 or 에서. `kind=value` gives a token a value.
words:
  # Words that add nothing.
  filler: |-
    반드시|꼭|절대로?|일절|일체|전면|무조건|항상|늘|언제나|모두|모든|전부|다|각|매|예외 없이|빠짐없이|원칙적으로|원칙대로|기본적으로|일괄(?:적으로)?|일관되게|끝까지|처음부터|하나로|한 가지로|엄격히|철저히
    |단|다만|그리고|첫째|둘째|셋째|넷째|다섯째|먼저|우선(?=,)|끝으로|마지막으로|다음으로|및|또한|또|자유롭게|얼마든지|마음껏|아예|어디에서도|어디에도|어디서든|어떠?[떤한] 경우에도|본문(?:에서|에)?|원고(?:에서|에)?|(?:작품|소설|원고) 전체(?:에서|에)?|작중(?:에서|에)?|제발|부디|당연히|물론
    |(?:우리|저희|본|이)(?: (?:작품|책|레이블|출판사|편집부|팀|시리즈|문고)(?:에서)?)|(?:우리|저희|당사|본사)(?![가이])|교정 (?:단계|과정)에서|교정 시|보이는 대로|발견 즉시|=(?!>)|혼자|한 덩어리로|가운데 정렬(?:한|로|해서|하여)|전각|반각|(?:나오|들어가)면|그냥|바로|딱|정확히|아무리|서로|앞으로|이제
    |(?:사용|표기|표시|작성|입력|사용법|규칙|원칙|처리|방침)(?=[은는을를이가:])|형태|모양|꼴|기호|표시|방식|스타일|기본|짧게|간결하게|쪽(?=으로)|것(?=[으을만(])|(?:카카오 페이지|네이버(?: 시리즈)?|문피아|노벨피아|리디|조아라|한글|워드|플랫폼) 기준
    |the|a|an|all|any|always|please|every|per|and|of|is|are|be|it|them|in|for|at|on|we|you|our|your|should|must|strictly|throughout|consistently|anywhere|either|text|manuscript|marks?|style|long|but|however
  as: as|to|with
  each: 각각|각기|each
  flush: '왼쪽(?: 끝)?|flush left'
  one: 하나(?:씩|면)?|한 글자(?! 들)|1글자|한 칸짜리|단독으로
  or: 또는|혹은|or|nor
  only: only|오직|(?:에 )?한(?:하여|해서?|정)
  except: '(?:이?외|밖)(?:에서|에|의)?|(?:제외|예외)(?:{is}|하고|하면|한|{do}|로 {do}|로 둡니다|로 둔다)?|빼고|except(?: for)?|outside(?: of)?|exempt'
  also: |-
    포함(?:{do}|해서|{is})?|막론하고|구분 없이|가리지 않고|불문|마찬가지|(?:동일|똑같)(?:하게|이|습니다|합니다|하다)?|예외(?:가 아(?:닙니다|니다|님)|[는가]? 없(?:습니다|다|음))|공통|even|including|both
  like=etc: 류|등(?:과 같은)?|따위|같은|such as|like|etc\.?
  like: 같이|처럼|식으로
  following: 다음|아래|following|these|below
  instead: 대신에?|말고|아니라|아닌|아니고
  instead_of: instead of|rather than|not
  arrow: →|⇒|➔|➜|-+>|=>

  # Stances. Korean verbs are under `verbs`.
  use: |-
    필수(?:{is})?|맞(?:습니다|다|아요|음|고)|(?:맞는|바른|옳은) (?:표현|표기|말){is}|{as_a_rule}|부탁(?:드립니다|드려요|합니다)|[(\[][o○⭕✓✔✅][)\]]|[⭕✅]
    |used?|writ(?:e|ten)|keep|leave|put|add|include|follow|maintain|wrap|enclose|stick to|stay|narrate|tell|told|type|spell|say|require[ds]?|mandatory|needs?|takes?|gets?|goes|have|contain|carry|limit(?:ed)?|mark(?:ed)?(?= scene| with)|separate
  ban: |-
    불가(?:{is}|능?합니다|능?하다)?|엄금|안 {ok}|없이|없음|(?:안|못) (?:씀|씁니다|쓴다|써요|함|합니다|한다|찍음|넣음)|틀(?:려요|립니다|린다)|(?:틀린|잘못된) (?:(?:표현|표기|말){is}|것으로 (?:봅니다|본다))|[(\[][x×✕✗✘❌][)\]]|[x×✕✗✘❌🚫]|(?:사용|표기) (?:[x×✕✗✘❌]|불가(?:{is}|능?합니다)?)
    |no|never(?: use| write)?|(?:do not|don['’]t)(?: use| write| put| add| include| have)?|(?:must|should|may|can|is|are) not(?: be)?(?: used| allowed| permitted| appear| use| contain| have)?|not (?:allowed|permitted)|banned|forbidden|prohibited|remove|delete
  allow: |-
    (?:사용 )?가능(?:{is}|합니다|하다|해요|하고|하며|하지만)?|(?:좋|괜찮|상관 없)(?:다|습니다|아요?|음|고|지만|으나)|무방(?:하다|합니다)?|ok(?:ay)?(?:{is})?|o|(?<=까지[ ])(?:됩니다|돼요|된다)|(?:작가님? )?(?:자유|재량)(?:{is})?
    |그대로(?: (?:둔다|둡니다|두세요|둬요|둠|둘 것|두고|유지{do}?))?|allow(?:ed)?|permitted|fine|acceptable|(?:may|can) (?:be used|use|appear)
  avoid: avoid(?:ed)?
  change: replace|change|correct

  # Voices.
  voice=narration: 지문|서술문?|서술부|내레이션|나레이션|narration|narrative
  voice=dialogue: (?:(?:등장)?인물의 |평서형 )?(?:대사|대화문?)|인물의 말(?![투버])|dialog(?:ue)?|speech|spoken lines?
  voice=thought: (?:(?:등장)?인물의 )?속마음|속생각|생각|독백|내면 독백|마음속 (?:말|생각)|속말|(?:inner )?thoughts?

  # Lengths.
  part=sentence: '(?:한 |1 |하나의 )?문장(?: 하나)?|sentences?'
  part=paragraph: '(?:한 |1 |하나의 )?(?:문단|단락)(?: 하나)?|paragraphs?'
  part=episode: '(?:한 |하나의 )?(?:회차|에피소드|챕터)(?: 하나)?|(?:한|매|각) [화회편장]|1?[화회편장](?=당| ?분량| ?기준|마다)|1회차(?=당| ?분량)|1?[회화]분(?!량)|chapters?|episodes?'
  part=list: '목록|리스트|항목|불릿(?: 포인트)?|글머리 기호|lists?|bullets?(?: points?)?|items?'
  size: 길이|분량|글자 수|자수|수|개수|(?:사용 )?횟수|빈도|기준|제한(?=[:은이])|length|count
  spaces=with: (?:공백|띄어쓰기)(?:[을를]? 포함(?:해서|하여|해|한)?|까지 (?:세어|세서|쳐서|합쳐서?))|공포|(?:including|with|counting) spaces|spaces included
  spaces=without: (?:공백|띄어쓰기)[을를]? (?:제외(?:하고|한)?|미포함|불포함|빼고|뺀|없이)|(?:excluding|without|not counting|not including) spaces
  bound=min: 이상|최소한?|적어도|하한선?|at least|minimum|min|or more|no (?:fewer|less|shorter) than
  bound=max: 이하|이내|(?:내|안|안쪽|아래)(?=으?로)|(?<=[자절장][ ])안(?=에서)|까지|최대|많아야|많아도|길어도|길어야|상한선?|한도|at most|maximum|max|up to|within|or (?:fewer|less)|no (?:more|longer) than
  bound=over: 초과|넘는|넘게|more than|longer than|over|exceed
  bound=under: 미만|밑|(?:fewer|less|shorter) than|under

  # Marks and scripts.
  mark=!: '느낌표|감탄 부호|exclamation(?: marks?| points?)?|(?<=[ (])!(?![!?])'
  mark=?: 물음표|question marks?|(?<=[ (])\?(?![!?])
  mark=…: 말 줄임표?|줄임표|ellips[ie]s
  mark=—: 줄표|(?:엠 |긴 )?대시|em[- ]?dash(?:es)?|[—―]
  mark=~: 물결(?:표| 표시| 기호)?|tildes?|(?<!~)~(?![~\w])
  mark=;: 세미콜론|쌍반점|semi-?colons?|(?<=\();
  marks: (?:문장 )?부호
  emoji: 이모지|이모티콘|그림 문자|emojis?
  hanja: 한자|hanja|chinese characters
  latin: 로마자|알파벳|영문자|latin letters
  run: '[!?]{2,}'
  repeated: '중복|중첩|연속(?:으로|해서)?|연달아|연이어|잇달아|겹친|여러 개|(?:두|2) 개 이상(?: 연속(?:으로|해서)?| 연달아| 겹쳐서?| 붙여서?| 이어서?)|repeat(?:ed)?|stack(?:ed)?|doubled|multiple|in a row|consecutive'
  dots: …+|⋯+|\.{6}|\.{3}
  dots=……: (?:가운뎃점|가운데 점|점) (?:여섯|6) 개(?:짜리)?|(?:여섯|6) 점(?:짜리)?
  dots=...: '(?:온점|마침표)(?: (?:세|3) 개(?:짜리)?|[을를] (?:세 번 |이어 |연달아 )찍[은는] 것)|three periods'
  dot_count: (?:가운뎃점|가운데 점|점) (?:세|3) 개(?:짜리)?|(?:세|3|석) 점(?:짜리)?|(?:six|three) dots
  stop: 마침표|온점|full stops?|periods?|(?<=\()\.(?=\))
  comma_mark: 쉼표|콤마|반점|commas?|(?<=\(),(?=\))
  quotes: 따옴표|인용 부호|quot(?:e|ation) marks?|quotes?
  curly: 둥근|굽은|곡선형?|스마트|여닫는 (?:모양이|방향이) (?:다른|있는)|curly|smart|typographic
  straight: (?:(?:자판|키보드)(?:에서 바로 찍히는|의| 기본) )?(?:곧은|직선형?|일자형?|수직)|straight
  double: (?:큰|쌍|겹) 따옴표|double quot(?:es|(?:e|ation) marks)
  single: (?:작은|홑) 따옴표|single quot(?:es|(?:e|ation) marks)
  corner: 홑?낫표|corner brackets?|「 」
  curly_pair=double: “ ”
  curly_pair=single: ‘ ’
  straight_pair: '["''](?: ["''])?'

  # Layout.
  end: 끝|맨 끝|마지막|말미|끝(?:날|낼|맺을) 때|끝(?:나면|나는|나도)|ends?|ending
  closing: 닫는 (?:큰)?따옴표 (?:바로 )?(?:앞|안쪽)|(?:큰)?따옴표를 닫기 전|before the closing quot(?:e|ation mark)
  after: 뒤|다음|after
  around: 앞뒤|전후|위아래|before and after
  inside: 안쪽|안|속|내|inside
  start: 첫머리|머리|첫 줄|첫 행|첫 칸|첫 글자|(?:시작(?:할 때| 시)?|처음|앞)(?! 문단)|맨 앞|first line|start
  between: (?<=문단[을이][ ])(?:바꿀|바뀔|나눌) 때|사이사이|사이|간격|간|between
  same_line: '(?:한|같은) (?:줄|문단|행)(?:에|에서|로)?(?: (?:같이|함께|나란히))|한 (?:줄|행)에(?![서는])|같은 (?:줄|문단|행)|(?:the )?same (?:line|paragraph)'
  own_line: |-
    줄 바꿈|엔터(?:를)?(?: 치고| 쳐서)?|(?:줄|행)(?= (?:분리|구분))|(?:제|자기) (?:줄|행)|한 (?:줄|행)에 하나씩|그 자체로 한 (?:문단|줄|행)(?:이 되게|이 되도록)?|독립(?=시)|개행|행갈이|별행|(?:별도의?|독립된|독립|단독|각각 다른|다른|새|새로운) (?:줄|행)|(?:별도의?|독립된|독립|단독|다른) 문단|따로 한 (?:줄|행)|한 (?:줄|행)(?:에|로) 따로
    |(?:its |their )?own (?:line|paragraph)s?|(?:separate|new) lines?
  apart: 따로|별도로
  new: 새로운|새|new
  indent: 들여 쓰기|indent(?:s|ed|ation)?
  space=one: (?:한|1) 칸(?:짜리)?|(?:한|1) (?:글자|자)(?= 들[여이입])|one space
  space: '공백|빈칸|스페이스(?: 바)?|탭|tabs?'
  blank: 빈 (?:줄|행)(?:[은을이]? (?:1|한) 개)?|공백 줄|공행|줄 띄움|(?:blank|empty) lines?
  scene_break: |-
    (?:장면|씬)(?:과 장면)? 사이|시간이나 장소가 바뀔 때|(?:장면|씬|신)의? (?:전환|구분|나눔)(?:선| 기호| 표시| 부호)?(?: 시| 할 때| 지점| 부분)?|구분선|scene (?:break|change|divider|separator)s?
    |장면[이을]? (?:(?:바뀔|바꿀|전환할|전환될|나눌|넘어갈|넘길) 때|(?:바뀌는|바꾸는|나누는|넘어가는|전환되는) (?:자리|곳|지점|대목|부분|표시|기호)|바뀌면|전환되면)
  divider: (?:[*#◆◇■□●○★☆※⁂＊§❖✦♣♠] ?){0,8}[*#◆◇■□●○★☆※⁂＊§❖✦♣♠]|[-=─~]{3,}|- - -
  divider_name: '(?:별표?|별 표시|애스터리스크|마름모|다이아몬드|샵|우물 정)(?: (?:(?:세|3) 개|셋))?|줄 긋기|가로줄|three asterisks'
  others: (?:다른|그 (?:밖|외)의?) (?:기호|표시|부호|것)|other (?:marks|symbols)

  # Spelling and manner.
  auxiliary: '(?:본 용언(?:과|에|·|\+) )?보조 (?:용언|동사)(?: 구성)?|auxiliary verbs?|auxiliaries'
  main_verb: 본 용언|본동사|앞말|앞 단어
  spaced: 띄어 쓰기|spaced|separately|with a space
  joined: 붙여 쓰기|joined|attached|closed up|without a space
  double_passive: (?:이중|겹) 피동(?:형| 표현)?|피동(?:의)? (?:중복|중첩)|피동을 (?:두 번 )?겹(?:친|쳐 쓴)|double passives?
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
  numbers: (?:아라비아 )?숫자|수치|큰 수|numbers?|figures?|digits
  amounts: 금액|수량|액수
  thousands: |-
    (?:3|세) 자리|(?:천|1,?000) (?:단위|자리)(?: 이상)?|(?:(?:네|4) 자리(?: 수| 숫자)?|천|1,?000)(?: 이상(?:[의인] 수)?|부터|[가를이을] 넘(?:는(?: 수)?|으면))|thousands?|three digits|four (?:or more digits|digits or more)
  separator: 자릿점|구분 기호|구분자|separators?
  unit: 단위|units?
  source: 출처|인용|참고 문헌|citations?|sources?|references?|cited?
  claim: 주장|통계|claims?|statements?
  format: 형식|포맷|format

  # What a list of terms is a list of.
  category: |-
    (?:(?:\w{1,6}(?:적인?|스러운)|모호한|불필요한|과장된?|인터넷|강조|정도|접속|비하|차별|혐오|단정|번역 투|일본식|filler|vague|absolute) )?
    (?:표현|단어|낱말|어휘|용어|말|문구|어구|표기|금지어|금칙어|상투어|상투구|클리셰|은어|신조어|유행어|줄임말|속어|외래어|한자어|번역 투|일본어 투
    |접속사|접속어|부사|수식어|감탄사|의성어|의태어|초성체|군더더기|호칭|words?|terms?|phrases?|expressions?|spellings?|fillers?|clich[eé]s?|adverbs?|intensifiers?|slang)
  profanity: 욕설|비속어|욕|profanity|swear words?
  brand: |-
    (?:(?:실존|실제|실재|특정|타|현실)(?:하는|의)? )?(?:브랜드|상표|상호|기업|회사|제품|상품|서비스|플랫폼|업체)(?:[의 ]*이름| 명칭| 명)?
    |(?:실존|실제|실재)(?:하는)? (?:(?:대학|학교|단체|기관|구단|정당|가게|앱)교?(?:[의 ]*이름| 명칭| 명)|이름|명칭)|(?:다른|타) 작품의 고유 (?:명칭|명사|용어)
    |(?:real(?:[- ]world)? )?(?:brand|company|product)(?: names?|s)?|trademarks?
  regex: 정규식|정규 표현식|패턴|regex|patterns?
  rule: 규칙|검사|rules?
places: [voice, flush, part, end, closing, after, around, inside, start, between, scene_break, numbers, amounts, thousands, claim, except, own_line, same_line, main_verb]

# Verbs below that, with no ending, may be part of a longer phrase.
nouns: 사용 표기 표시 작성 명시 입력 삽입 노출 언급 기재 등장 구분 시작 허용

# Stems with their -어 forms. A noun takes 하다, and may stand alone.
verbs:
  use: |-
    쓰/써 적/적어 넣/넣어 찍/찍어 두/둬/두어 묶/묶어 감싸/감싸 밝히/밝혀 받/받아 달/달아 나오/나와 들어가/들어가 남기/남겨 놓/놓아 내려가/내려가 치/쳐 서술하/서술해 나타내/나타내
    사용 표기 표시 작성 명시 입력 삽입 노출 언급 기재 등장
  hold: |-
    채우/채워 따르/따라 가/가 끝내/끝내 맺/맺어 끝맺/끝맺어 세우/세워 삼/삼아 택하/택해 정하/정해 시키/시켜
    처리 적용 구성 진행 마무리 시작 차지 채택 배치 전개 충분
  unify: 맞추/맞춰 지키/지켜 통일 유지 고정 준수 구분
  limit: 제한
  do: 하/해/하여
  ban: 빼/빼 지우/지워 금하/금해 없애/없애 덜어내/덜어내 걷어내/걷어내 금지 삭제 제거 불허 반려
  omit: 빠뜨리/빠뜨려 빼먹/빼먹어 생략 누락
  avoid: 피하/피해 삼가/삼가 줄이/줄여 지양 자제
  allow: 허용 인정 허용되/허용돼
  change: 고치/고쳐 바꾸/바꿔/바꾸어 바로잡/바로잡아 손대/손대 건드리/건드려 수정 교정 교체 대체 변경 순화 변환 치환
  mask: 가리/가려 마스킹
  exceed: 넘/넘어 넘기/넘겨 넘어가/넘어가 초과
  split: 나누/나눠/나누어 끊/끊어 떼/떼어 분리 분할
  break_line: 줄을바꾸/줄을바꿔/줄을바꾸어 줄바꾸/줄바꿔 행을바꾸/행을바꿔/행을바꾸어 줄을나누/줄을나눠/줄을나누어 행을나누/행을나눠/행을나누어 줄을달리하/줄을달리해/줄을달리하여 행을달리하/행을달리해/행을달리하여
  space: 띄/띄어 띄우/띄워 비우/비워
  join: 붙이/붙여 잇/이어 섞/섞어
  stack: 겹치/겹쳐 반복
  indent: 들이/들여

# What follows a verb. A capital stands for its form: S 넣, E 넣으, A 넣어, N 넣는, B 넣습, L 넣을, M 넣음, and X for a noun.
endings:
  do: |-
    N다|B(?:니다|시다)|E(?:세요|십시오|며|시고요?|시되|셔야 {must}|시?면 {ok}|시기 바랍니다)|S(?:기(?: 바랍니다|로 {do})?|자|고|되|겠습니다|도록 {do}|는 (?:것[을이]|걸|게) {as_a_rule}|는 (?:것|쪽|방식)으로 (?:통일)?{do})
    |A(?:요|라| {please}|야 {must})|L 것|M(?:을 {as_a_rule})?|X(?:{is}|된다|됩니다|됨|돼요|되며| 필수| 바랍니다| 요망| 부탁드립니다| 부탁드려요)?
  dont: |-
    S(?:시?지[는도]?) {wont}|(?:E시?면|A서는|A선|E셔서는) (?:안|아니) {ok}|(?:L|E실) 수 {isnt}|S(?:기|는 (?:것은|건)) (?:금지(?:{is}|{do})?|안 {ok}|안 {do})|X (?:금지(?:{is}|{do})?|안 {do}|되지 {wont})
  may: (?:A|E셔)도 {ok}|(?:L|E실) 수 있(?:다|습니다|어요|음|고|지만)
  if: E면|L (?:경우|때)(?:에는)?|X 시
  link: A서?
  need_not: S지 않(?:아|으셔)도 {ok}|X 불필요|L 필요[가는]? {isnt}

# What a verb says with each ending: the words that it stands for, and a stance. After …, the clause goes on.
meanings:
  use: {do: use, dont: ban, may: allow, link: filler}
  hold: {do: use, link: filler}
  unify: {do: uniform use, link: uniform}
  limit: {do: bound=max use}
  do: {do: use, dont: ban, may: allow}
  ban: {do: ban}
  omit: {do: ban, dont: use}
  avoid: {do: avoid}
  allow: {do: allow, dont: ban}
  change: {do: change, dont: keep, need_not: keep, link: change…}
  mask: {do: masked ban}
  exceed: {do: bound=min use, dont: bound=over ban, if: bound=over if, link: bound=over}
  split: {do: split use, link: split}
  break_line: {do: own_line use, link: own_line}
  space: {do: spaced use, dont: spaced ban, link: spaced}
  join: {do: joined use, dont: joined ban, link: joined}
  stack: {dont: repeated ban, may: repeated allow, link: repeated}
  indent: {do: indent use, dont: indent ban, link: indent}

# What a heading or a lead-in says about the items under it.
headings:
  decoration: ^\W*(?:(?:\d+|[IVX]+|[Ⅰ-Ⅻ])(?:[.)-]\d*)+[ ]|제 \d+ [장절조][ .]*)?|[\s:：.!\]】>〉]+$
  conditional: |-
    의 (?:말투|대사|어투|화법)|(?:인물|캐릭터)(?!.*(?:표기|이름))|주인공|악역|화자|(?<=[가-힣])(?<![과와]) 장면(?! (?:전환|구분))|장면(?:에서|별|의)|회상|외전|프롤로그|에필로그|제목|작가의 말|시놉시스|소개|상태창|시스템|채팅|댓글|편지|경우|(?<![쓸실낼][ ])(?<!\w)때|19금|성인
    |예시|예문|예제|(?<!\w)예(?!\w)|예입니다|사례|샘플|요청(?! 사항|드)|예외(?! 없)|폐지|폐기|이전|예전|옛|구 버전|검토(?! 기준)|논의|보류|미정|제안|의견|권장|권고|선택|참고|팁|조언|이력|되도록|가급적
    |examples?|samples?|requests?|characters?\b|scenes?\b(?! break)|flashback|titles?|deprecated|\bold\b|propos|optional|tips|exceptions?|changelog
  negative: 자제|지양|줄[이일여]|남[용발]|금지|금기|금칙|않|마세요|마십시오|말 것|말아|안 [되돼됩]|피[할하해]|삼[가갈]|나쁜|반려|실수|[❌🚫×]|avoid|don.?t|do not|never|\bno\b|\bbad\b|forbid|bann
  names: ^(?:명칭|실명|{brand})$
  several_topics: \w[와과][ ]|[·,/&]|및|\band\b
  lead_in: '[:：]$|다음|아래|following|these|below'
  terms: 표기|용어|맞춤법|외래어|단어|낱말|어휘|순화|금지|금칙|통일|띄어쓰기|고유 명사|명칭|이름|헷갈|틀리|바꿔|고쳐|(?<!\w)말(?!\w)|terms?|terminology|spelling|words?|vocabulary|glossary|forbidden
  general: |-
    문체|문장|문단|부호|형식|분량|서식|판면|조판|편집|양식|총칙|규격|규칙|원칙|규정|기준|기본|공통|일반|전체|필수|기타|그 밖|시점|시제|어조|톤|구조|구성|숫자|출처|인용|표현|문법|어법|원고|교정|교열|스타일|가이드|안내|사항|빈도|횟수|버릇|습관|수위|등급|심의|브랜드|상표|욕설|비속어|서술|지문|대사|대화|제한|점검|확인|체크|지켜|꼭|반드시|작가님|요청 사항|작성|쓰는 법|적는 법|약속|부탁|당부|한눈에|요약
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
  remark: 비고|이유|사유|메모|설명|참고|예외|note|reason|why|comment|remark
  rule: ^(?:우리 |편집 |세부 )?(?:규칙|기준|내용|원칙|방침|규정|규격|처리|값|rules?|value)$
  wrong: |-
    금지|금칙|않|말 것|말아|마세요|안 [되돼쓰씀]|피[할하해]|비표준|잘못|틀[린림]|오[기류용]|불가|버[릴리]|고칠|(?:[정경고기화] )전$|기존|어려운|(?<![a-z])[x×✕✗✘❌🚫](?![a-z])
    |avoid|don.?t|not\b|never|wrong|incorrect|instead of|banned|forbidden|^before$
  right: |-
    대신|대체|대안|권장|바른|맞는|옳은|표준|순화|통일|공식|확정|채택|우리|고[친침쳐]|수정|교정|바[꾼꿔꿀]|쉬운|다듬|쓸|쓰는|씁니다|써 주|쓰세요|사용|후$|(?<![a-z])[o○⭕✓✔✅](?![a-z])
    |use|prefer|correct|right|write|house|^do$|instead$|^after$
