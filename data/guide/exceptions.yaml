# How free text bears on a rule beside it. An entry is for the keys that start with its name; patterns are as in words.yaml.
#   about      the text is on this rule's topic. For a list of words, that is one of the words
#   honoured   an exception that the check makes by itself
#   unsettled  in the rule's own item, this may change what the rule means
length.episode:
  about: '^(?!.*(?:문장|문단|단락|제목|줄거리|시놉|소개|작가의 말)).*(?:분량|글자 수|자수|[\d천백만] 자(?!리|릿)|(?:[화회편]|회차|{special_episode})[은는].*(?:짧|길))'
  honoured: '{item_start}{exempted}(?!.*{place})|^\W*(?:보통|평균|대개|모자라|부족|미달|넘[으치]면|넘[치칠는]|(?:너무 |더 |그보다 )(?:길|짧)[으어]?(?:면|지면))(?!.*{exception})|[상하]한[은선]* (?:따로 )?(?:없|두지)|(?:길어지|넘[치기]?)는 (?:건|것은)'
  unsettled: &counting 공백|띄어쓰기|빈칸|부호|원고지|[세셉센셀][는지니다어 ]|오차|안팎|내외|[\d천백만] (?:자|문장|어절)
length.paragraph: {about: '(?:문단|단락).*(?:길|넘|\d 자)', honoured: &typical '^\W*(?:보통|평균|대개|모바일|(?:그보다|이보다|더) 길|길어지|너무 길|넘[으치칠는어]|초과|그 이상)(?!.*{exception})', unsettled: *counting}
length.sentence: {about: '문장.*(?:길어|길게|길이|넘|\d 자)|긴 문장', honoured: *typical, unsettled: *counting}
structure.max_sentence_length: {about: '문장.*(?:길어|길게|넘|어절)|긴 문장', honoured: *typical, unsettled: *counting}
budget:
  honoured: '^\W*(?:\S+ 번째|넘[으치기는은]|초과|그 이상|나머지)(?!.*{exception})'
  unsettled: '합[쳐치산계해]|통틀어|[\d두세네섯곱덟홉열] [번회개](?!째)|세지'
spelling.auxiliary_verbs:
  about: '{auxiliary}'
  honoured: 사전|한 단어|한 낱말|합성어|등재|표제어|굳[어은]|고 (?:있|싶)|조사가|둘 다 맞|(?:맞춤법|규정|규범)(?:상|은|에서는|이)[^.]*(?:지만|[으하]나)
  unsettled: 음절|글자 이[상하]
spelling.double_passives: {about: '{double_passive}'}
number_format.pattern:
  about: '{thousands}|자릿점|(?:숫자|수)[^.]*{comma_mark}'
  honoured: 연도|년도|날짜|전화 번호
  unsettled: 만 단위|다섯 자리|한글로
punctuation.dialogue_full_stop:
  about: '(?:대[사화]|따옴표)[^.]*{stop}'
  honoured: 물음표|느낌표|줄임표|줄표|물결|중간|도중|가운데|문장 사이|[하라]고[’'"”]
punctuation.ellipsis_full_stop: {honoured: 물음표|느낌표|중간|도중}
punctuation.ellipsis:
  about: '줄임표[^.]*(?:…|\.\.\.|점)'
  unsettled: &how_many '^(?!.*(?:않|아니|마세요|말아|금[지한합]|불가|안 [되돼됩]|깨|[x×]|바[꿉꾼꿔]|고[칩친쳐]|[늘줄][린립려인입여])).*(?:[두세\d] [번개]|둘|셋|여섯|{divider}|{dots})'
punctuation.quote_shape: {about: '(?:{curly}|{straight}) (?:큰|작은)? 따옴표'}
punctuation.repeated_marks: {unsettled: '\?!|!\?'}
layout.dialogue_on_own_line:
  about: '대[사화][^.]*(?:지문|서술)[^.]*(?:줄|행|붙|이어)'
  honoured: '{item_start}(?:작은 따옴표|속마음|생각)|(?:단어|낱말|강조)[^.]*따옴표|^(?!.*(?:{exception}|{condition}|{allowance}|짧)).*(?:대[사화]|지문|서술)'
layout.scene_break:
  about: '{scene_break}[^.]*{divider}'
  honoured: '^\W*(?:그 |기호 )?(?:{around}|앞과 뒤|위와 아래)|빈 줄(?:만|로)|(?:예전|이전|기존)[^.]*(?:않|마세요|깨)'
  unsettled: *how_many
layout.indent: {about: '들여 [쓰써씁쓴]|들이지', honoured: '^\W*(?:뷰어|앱|조판)'}
layout.blank_lines: &blank_lines
  about: '{blank}'
  honoured: '{scene_break}|상태창|시스템'
layout.max_blank_lines: *blank_lines
narrative.tense: {about: '{tense_word}|현재형|과거형'}
narrative.point_of_view: {about: '\d 인칭'}
tone.markers.exclamation: {about: 느낌표}
tone.markers.question: {about: 물음표}
tone.markers.ellipsis: {about: 줄임표}
forbidden.names: {honoured: '지명|일반 명사|보통 명사|(?:국가|공공) 기관|^\W*(?:필요하면 )?(?:가상|가공|지어낸)'}
