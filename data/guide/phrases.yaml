# What is done to an item's text before its words are read. Patterns are written as in words.yaml.
# A step replaces what `find` matches by `to`, or by nothing.
#   about     only in an item that has this
#   unless    not where the match has this
before_terms:
  # Struck out.
  - {find: '~~[^~]+~~|^N/A$', to: no longer said}
  - {find: '^(?:[\[【(] (?:필수|반드시|규칙|must) [\]】)]|(?:A\d{0,2}|답)[.:)](?: (?:네|예)[,.])?) '}
  # Right and wrong forms.
  - {find: '^[❌✗×] ({term}|{phrase}) (?:{arrow}|/)? [⭕✅○] ({term}|{phrase})$', to: '\1 → \2'}
  - {find: '^({phrase}) \(({list})[ ][x×]\)$', to: '\2 → \1'}
  - {find: '({term}|{phrase}) [(\[][x×✕][)\]][ ,/→]*({term}|{phrase}) [(\[][o○][)\]]', to: '\1 → \2'}
  - {find: '({term}|{phrase}) [(\[][o○][)\]][ ,/]*({term}|{phrase}) [(\[][x×✕][)\]]', to: '\2 → \1'}
  - {find: '\.[ ](\([^()]*\))\.?$', to: ' \1'}

  # Exceptions that the checks make by themselves.
  - {about: '{auxiliary}', find: '(?<=[.,(])[^.()]*(?:사전|한 단어|한 낱말|합성어|등재|표제어)[^.()]*'}
  - {about: '{auxiliary}', find: '(?<=\.)[ ]다만,? {term}(?:, {term})*[은는] (?:당연히 )?띄[^.()]*'}
  - {about: '{auxiliary}', find: '(?:맞춤법(?:상|에서는|은) )?(?:붙여|띄어|둘 다|양쪽)[^.,]{0,12}(?:허용[되하]|맞|되|가능하)(?:지만|나),?'}
  - {about: '{auxiliary}', find: '(?:{term}|-아/-?어)(?:{comma}{term})*(?: 뒤(?:의|에 오는)|로 (?:이어지는|연결되는|연결된)) (?={auxiliary})'}
  - {about: '{thousands}|{separator}|{numbers}', find: '(?<=[.,(])[^.()]*(?:연도|년도)[^.()]*(?:제외|예외|않|아니|빼|뺍|없이)[^.()]*'}
  - {about: '{stop}', find: '(?<=[.(])[^.()]*(?:물음표|느낌표)[^.()]*(?:끝나|끝날|있으|살[림리립]|그대로|유지|제외)[^.()]*'}
  - {about: '{stop}', find: '(?<=[.(])[^.()]*(?:중간|도중|가운데)[^.()]*(?:그대로|유지|찍습니다|찍는다|살[림리립])[^.()]*'}
  - {about: '{stop}', find: '(?:평서문으로 (?=끝)|까지(?= 찍고 따옴표를 닫)|(?<=찍고)[ ]따옴표를 닫[가-힣]+)'}
  - {about: '{scene_break}', find: '(?<=[.,(]) 빈 줄(?:만으로|로만?)[^.()]*(?:않|마세요|금지|안 [되됩돼])[^.()]*'}
  - {about: '\d 자', find: '(?<=[.(]) [상하]한[은선]* (?:따로 )?(?:없[가-힣]+|두지 [않아][가-힣]+)'}
  - {about: '{blank}', find: '(?<=[.,(])[^.()]*{scene_break}[^.()]*(?:예외|제외)[^.()]*'}
  - {about: '{scene_break}', find: '(?<=[.,(]) (?:{around}|앞과 뒤)[로에는를]* (?:빈 줄[을은]? )?(?:한 줄씩?|하나씩|1줄씩?)[^.()]*'}

  # Samples beside a rule that needs no list.
  - {about: '{sampled}', find: '{example}[^()]*(?:\)|$)', unless: '{qualified}'}
  - about: '{sampled}'
    find: '(?:\(|:[ ]|\.[ ])(?![^().]*(?:[가-힣][은는만면]|띄어|붙여)[ ](?!→))(?=[^().]*{arrow})(?:{arrow}|{term}|[\w, /])++(?:\)|\.?$)'
    unless: '{qualified}'
  - about: '{sampled}'
    find: '(?:\(|:[ ])(?![^().]*(?:[가-힣][은는만면에]|띄어|붙여)[ ]|[^()]*(?:니다|[는한쓴운인]다))(?:(?>{term}|\d[\d,]*+\w*+|{word}(?:[ ]{word})?(?<=다)(?!\w))(?:{comma})?)++(?: 등| 따위)?(?:\)|\.?$)'
    unless: '{qualified}'
  - about: '{sampled}'
    find: |-
      (?:\.[ ]|\()(?:(?:{term}|\d[\d,]*+[가-힣]{0,2}?)(?:[이가] 아니라| 말고| 대신| {arrow}| [(]?[o○x×][)]?|,| /)*+(?:[ ](?={term}|\d))?){1,8}
      (?:(?:처럼|으?로|같이| 식으로)(?:요|{is}| (?:씁니다|적습니다|쓴다|적는다|써요|써 주세요|쓰시?면 됩니다))?|[이가] 맞(?:습니다|다|아요)|{is}| 등)?(?:\)|\.?$)
  - {about: '{sampled}|{numbers}', find: '\(\d{4,}[가-힣]{0,2}\)'}
  - {about: '{sampled}', find: '{term}(?:{comma}{term})* 류[ ](?=불가|금지)'}
  - {about: '{sampled}', find: '\((?:[가-힣 ]+[ ][o○x×][ /,]*){2}\)'}
  - {about: '{sampled}', find: '(?:{term}(?:{comma}{term})*|(?<![\w,])\d[\d,]*+\w*?)[와과]? (?:등의?|따위의?|꼴의|같은|같이|처럼)[ ](?!쓰|써|적)'}
  - {find: '(?<=피동):[ ]{term}(?:{comma}{term})*(?=[은는][ ])'}

  # 띄어쓰기 is also the name of the question.
  - {find: '(?<=용언|동사)의? 띄어쓰기(?!로|를? (?:원칙|필수|금지|안))', to: ' spacing'}

  # Reasons and explanations.
  - find: |-
      (?<!\S)(?:(?![^ ]*(?:[은는도]|에서|에선|만|면)\s|\S*(?:명칭|상표|브랜드))[가-힣0-9]+\s){0,4}(?!(?:명칭|명사|용어)이므로)
      (?:때문에|위해서?|위하여|[가-힣]+(?:므로|으니|이니|하니|되니|지니|리니|이라서|니까)|(?:가독성|특성|정책|규정|편의)상|(?:읽기|보기) (?:쉽|좋|편하)(?:게|도록)|(?:표기법|맞춤법|규정|원칙)에 (?:따라|맞게|맞춰)),?(?!\S)
      |for (?:mobile )?(?:readability|consistency)
    unless: '{qualified}'
  - find: |-
      (?:\.[ ]|\()[^.()]*(?:때문{is}?|거든요|니까요|[어아해라]서요|위해서{is}|위함{is}?|깨(?:집니다|진다|져요|짐)|(?:알아서|자동으로) [가-힣 ]{2,9}
      |(?:독자|가독성|뷰어|모바일|몰입|앱|화면)[^.()]*(?:[집칩립납깁]니다|(?:많|어렵|힘들|쉽|싫어합|불편합|답답합)(?:습니다|니다|다)|[져겨쳐워]요))(?:\)|(?=\.)|$)
    unless: '{condition}|{exception}'
  - {find: '(?<=\w)이므로(?=[ ])'}
  - {find: '(?:(?:가상|가공)의|다른|지어낸) (?:이름|명칭|상호)으?로 (?:바꿔|바꾸어|바꿉|바꾼|대체|고쳐|고칩|변경|변형)[^.()]*', to: 금지, about: '{brand} \('}
  - {find: '그대로 (?=(?:쓰|사용하|노출하)(?:지|시?면 안))|(?:따옴표로 묶[인은] )(?=대[사화])|(?<=대사|지문)[은는] (?:대사|지문)끼리|\([一-鿿]+\)'}
  - {find: '^(?:쓰면 안 되는|쓸 수 없는|쓰지 않는|사용 금지|사용 불가) (?={category}:|{brand}:)', to: '금지 '}
  - {find: '(?:단일|홑) 피동(?:형)?(?:이나 능동)?으로 ', about: '{double_passive}'}
  - {find: '(?<=로)[ ]줄[여이입인][가-힣 ]*(?=\.|$)', about: '(?:이내|이하)로 줄'}
  - {find: '^(?:\.{3}|…+)(?= 대신|[이가] 아니라)', to: '말줄임표는 \g<0>'}
  - {find: '(?<=띄우지[ ]않)고 붙[여입인][가-힣 ]*', to: 는다, about: 문단}
  - {find: '(?<=넣)어 장면을 (?:나[눕눈눠]|구분)[가-힣 ]*', to: 는다, about: '{scene_break}'}
  - {find: '{arrow} (?:삭제|제거)\.?$', to: 금지}
  - {about: '한 (?:줄|행)에|같은 (?:줄|행)', find: '(?:함께|같이|섞어서?)[ ](?=쓰|적|두)'}
  - {find: '에 한(?:한다|합니다)', to: 만 쓴다}
  - {find: '(?<=없이)[ ](?:왼쪽(?: 끝)?에 )?붙여(?=[ ])'}
  - {find: '(?<=넣지[ ]않)고 줄만 바[꿉꾼꿔][가-힣 ]*', to: 는다}
  - {find: '줄을 바꾼 (?:뒤|다음|후)에? (?=지문)', to: '줄을 바꿔 '}
  - {about: '[번회개] (?:까지|이하|이내)', find: '(?<=[.(]) (?:\S+ 번째부터는|넘으면|초과분은|그 이상은|넘는 것은) (?:고[칩친쳐]|수정|삭제|지[웁운워]|반려|덜어)[^.()]*'}
  - {find: '(?<=없이) (?:쓰|써|씁|쓴|적|시작|끝[내냅낸]|맺)[가-힣]*(?: 주[가-힣]+)?(?=[.(]|[ ]\(|$)'}

# Where a term needs no quote marks. Each group is a list of them.
bare_terms:
  - '(?:^|(?<=:[ ])|(?<=,[ ]))(?P<a>{list}) {arrow} (?P<b>{phrase}(?: / {phrase})*)(?=$|[,.]|[ ]?\()'
  - '(?:{profanity}|{brand}) \((?:예[:)] )?(?P<a>{list})(?: 등)?\)'
  - '(?:{profanity}|{brand})[^.(:]*(?:금지|불가|않는다|않습니다|마세요|없습니다) \((?:예[:)] )?(?P<a>{several})(?: 등)?\)'
  - '{category} \((?P<a>{word}(?:{comma}{word})+?)(?: 등)?\)'
  - '(?:{category}|{profanity}|{brand})[^:\ue000-\uf8ff]*:[ ](?P<a>{several})(?: 등)?\.?$'
  - '^(?:금[지칙]어|금지 {category}|금지 {brand}):[ ](?P<a>{list})(?: 등)?\.?$'
  - '(?:^ |(?<=[.:][ ]))(?P<a>{word}(?:{comma}{word})*?)[와과]? (?:등의?|같은|따위의?) (?:{category}|{profanity}|{brand})'
  - '^(?P<a>{word}(?:{comma}{word})+?)[은는][ ]{brand}'
  - '{brand}(?::|인)[ ](?P<a>{word}(?:{comma}{word})+?)[은는][ ]'
  - '^(?P<a>[가-힣]{2,4}):[ ](?=(?:회차?당 |화당 )?(?:최대 )?\d+[회번])'
bare_terms_in_a_list:
  - '^(?P<a>{word}|[~-]{phrase}|{several})(?: 등)?(?=$|[ ]?\()'
  - '^(?P<a>{word}(?:{comma}{word}){2,}?)[은는][ ]'
# Words that name a kind of thing, and so are never a bare term.
kinds_of_thing: [category, profanity, brand, emoji, hanja, double_passive, banmal, honorific, indent, tense=past, tense=present, person=first, person=third, tone=formal, tone=informal, tone=polite, tone=deferential, tone=plain, stop, comma_mark, spaced, joined, voice=dialogue, voice=narration, mark=!, mark=?, mark=…, mark=—, mark=~, mark=;]

after_terms:
  - {find: '{example}(?! {term}(?:,[ ]{term})+(?: 등)?\)$)[^()]*(?:\)|$)', unless: '{qualified}'}
  - {about: '{profanity}|{brand}', find: '\(예[:)] (?={term})', to: (}
  - {find: '({brand})(?::|인)(?=[ ]{term}(?:,[ ]{term})*[은는][ ])', to: '\1'}
  # X발처럼 가린다 shows how.
  - {find: '(?:{term}|[\w*○]+)(?:처럼|[와과] 같이| 식으로) (?=가[리려린립]|마스킹)'}
  - {find: '^(?:금지|금칙)(?:어| ({category}|{brand})):(.*?)((?:[ ]\(.*)?)\.?$', to: '\1 \2 금지\3'}
  - {find: '(?:^|(?<=[ (]))(?:[#◆◇■□●○★☆※*=─-]+(?:,[ ]|[ ]))+(?=(?:사용 )?(?:[x×]|금지|불가))', to: '다른 기호 ', about: '{scene_break}.*[(.]'}
  # A particle belongs to the word before the parenthesis or the space.
  - {find: ' (\([^()]*\))((?:에서|에|으?로)?만?[은는을를이가도와과]?)(?<!\))(?![가-힣])', to: '\2 \1'}
  - {find: '(?<=[…*.◆◇#\ue000-\uf8ff])[ ](?=(?:으?로|[은는을를이가만])(?![가-힣]))'}
  - {find: '({term})[은는](?=[ ]{brand})', to: '\1'}
  - {find: '(?:[ ](?:모양|형태|꼴)|(?<=둥근|곧은)[ ]것)(?=으?로)'}
