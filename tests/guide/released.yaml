# Each guide and form that the first release showed, with the rules that it compiled to then.
# Where that release fell short of its docs (A → B, 3,000자 미만, 도윤의 말투), these are what the docs said.
- guide: |
    버전: 1.0.0

    - 서술은 과거형으로 쓴다.
    - 느낌표는 대화에서만 쓴다.
    - 한 문장이 60자를 넘지 않게 한다.
    - “핸드폰” 대신 “휴대전화”
    - 감정은 설명하지 말고 보여 준다.
  rules: {forbidden: {ngrams: [핸드폰], preferred: {핸드폰: [휴대전화]}}, narrative: {tense: past}, length: {sentence: {characters: {max: 60}}}}
  voices: {narration: {tone: {markers: {exclamation: false}}}, thought: {tone: {markers: {exclamation: false}}}}
- guide: '- 느낌표 금지'
  rules: {tone: {markers: {exclamation: false}}}
- guide: '- ‘문득’은 쓰지 마세요'
  rules: {forbidden: {ngrams: [문득]}}
- guide: '- No emoji'
  rules: {forbidden: {patterns: ['[\p{Emoji_Presentation}❤]+']}}
- guide: '- 물음표 사용 가능'
  rules: {tone: {markers: {question: true}}}
- guide: '- “한편,”은 써도 된다'
  rules: {allow: {text: ['한편,']}}
- guide: '- `archaic-verb` 규칙 허용'
  rules: {allow: {rules: [archaic-verb]}}
- guide: '- “A” 대신 “B”'
  rules: {forbidden: {ngrams: [A], preferred: {A: [B]}}}
- guide: '- A → B'
  rules: {forbidden: {ngrams: [A], preferred: {A: [B]}}}
- guide: '- Use "B", not "A"'
  rules: {forbidden: {ngrams: [A], preferred: {A: [B]}}}
- guide: '- “핸드폰” 대신 “휴대전화”'
  rules: {forbidden: {ngrams: [핸드폰], preferred: {핸드폰: [휴대전화]}}}
- guide: '- 핸드폰 → 휴대전화'
  rules: {forbidden: {ngrams: [핸드폰], preferred: {핸드폰: [휴대전화]}}}
- guide: '- Use "휴대전화", not "핸드폰"'
  rules: {forbidden: {ngrams: [핸드폰], preferred: {핸드폰: [휴대전화]}}}
- guide: '- 문장당 최대 25단어'
  rules: {structure: {max_sentence_length: 25}}
- guide: '- 회차는 공백 제외 4천~6천 자'
  rules: {length: {episode: {characters_without_spaces: {min: 4000, max: 6000}}}}
- guide: '- 3,000자 미만은 받지 않는다'
  rules: {length: {episode: {characters: {min: 3000}}}}
- guide: '- 느낌표는 서술에서만 금지'
  voices: {narration: {tone: {markers: {exclamation: false}}}}
- guide: '- 느낌표는 서술에서만'
  voices: {dialogue: {tone: {markers: {exclamation: false}}}, thought: {tone: {markers: {exclamation: false}}}}
- guide: '- “문득” 금지 (서술에서만)'
  voices: {narration: {forbidden: {ngrams: [문득]}}}
- guide: '- 느낌표 금지 (대화 제외)'
  voices: {narration: {tone: {markers: {exclamation: false}}}, thought: {tone: {markers: {exclamation: false}}}}
- guide: '- 느낌표 금지. 단, 대사에서는 괜찮다'
  voices: {narration: {tone: {markers: {exclamation: false}}}, thought: {tone: {markers: {exclamation: false}}}}
- guide: '- “문득”은 쓰지 않는다. 단, 대사에서는 괜찮다.'
  voices: {narration: {forbidden: {ngrams: [문득]}}, thought: {forbidden: {ngrams: [문득]}}}
- guide: '- “~할 것이다” 금지'
  rules: {forbidden: {ngrams: [~할 것이다]}}
- guide: '- 악당은 “고맙다”를 쓰지 않는다'
- guide: '- “그러나” 뒤 쉼표 금지'
- guide: '- 느낌표를 금지하자는 의견도 있다'
- guide: '- 느낌표 금지 (폐지됨)'
- guide: '- ~~느낌표 금지~~'
- guide: '- 군더더기를 뺀다. 예: “비가 왔다”'
- guide: '- 느낌표를 남발하지 않는다'
- guide: '- 제목에는 느낌표를 쓰지 않는다'
- guide: '- 회상 장면에서는 현재형으로 쓴다'
- guide: '- 한 문단은 3줄 이하'
- guide: |
    ## 금지어
    - 항상
    - “절대”
    - 패턴: `ㅋ{2,}`
  rules: {forbidden: {ngrams: [항상, 절대], patterns: ['ㅋ{2,}']}}
- guide: |
    ## Don't
    - 느낌표
    - “문득”
    - emoji
  rules: {tone: {markers: {exclamation: false}}, forbidden: {ngrams: [문득], patterns: ['[\p{Emoji_Presentation}❤]+']}}
- guide: |
    ## Don't
    - 항상
  rules: {forbidden: {ngrams: [항상]}}
- guide: |
    ## 대화
    - 말줄임표 금지
    - “그녀” 금지
  voices: {dialogue: {tone: {markers: {ellipsis: false}}, forbidden: {ngrams: [그녀]}}}
- guide: |
    ## 도윤의 말투
    - 느낌표 금지
- guide: |
    | 쓰지 않는 말 | 바른 말 |
    |---|---|
    | 핸드폰 | 휴대전화 |
  rules: {forbidden: {ngrams: [핸드폰], preferred: {핸드폰: [휴대전화]}}}
- guide: |
    - 느낌표 금지
    - 느낌표 허용
  rules: {tone: {markers: {exclamation: false}}}
- guide: |
    <!-- - 물음표 금지 -->
    - 느낌표 금지
  rules: {tone: {markers: {exclamation: false}}}
- guide: |
    ---
    version: 1.0.0
    domain: childrens-fiction
    ---

    # 동화 문체 안내

    <!-- 초등학생이 혼자 읽는 이야기를 위한 기준입니다. -->

    ## 문장

    - 서술은 존댓말로 씁니다.
    - 서술은 과거형으로 씁니다.
    - 한 문장은 15어절을 넘기지 않습니다.
    - 한 문단은 5문장 이하로 씁니다.

    ## 문장 부호

    - 대화는 큰따옴표로 묶습니다.
    - 느낌표와 물음표를 겹쳐 쓰지 않습니다.
    - 한자는 쓰지 않습니다.

    ## 낱말

    - “젠장”, “제기랄”, “빌어먹을”은 쓰지 않습니다.

    | 쓰지 않는 말 | 쉬운 말 |
    |---|---|
    | 익일 | 다음 날 |
    | 금일 | 오늘 |
    | 작일 | 어제 |
    | 조식 | 아침밥 |

    ## 이야기

    - 교훈은 말로 풀지 않고 사건으로 보여 줍니다.
  rules: {tone: {allowed: [deferential, polite]}, structure: {max_sentence_length: 15}, forbidden: {ngrams: [젠장, 제기랄, 빌어먹을, 익일, 금일, 작일, 조식], patterns: ['\p{Han}+'], preferred: {익일: [다음 날], 금일: [오늘], 작일: [어제], 조식: [아침밥]}}, narrative: {tense: past}, punctuation: {quote_marks: double, repeated_marks: false}, length: {paragraph: {sentences: {max: 5}}}}
- guide: |
    ---
    version: 1.0.0
    domain: non-fiction
    compliance: [cited-sources, metric-units]
    ---

    # 보고서 문체 안내

    <!-- 근거를 밝혀야 하는 보고서와 해설을 위한 기준이다. -->

    ## 숫자 형식

    - 숫자는 세 자리마다 쉼표를 찍는다.
    - 단위는 반드시 명시한다.
    - 허용 단위: mg, g, kg, t, mm, cm, m, km, mL, L, ㎡, ℃, %

    ## 어조

    - 격식체로 쓴다.
    - 느낌표와 말줄임표는 쓰지 않는다.
    - 물음표는 사용 가능.

    ## 구조

    - 서술어는 문장 끝에 둔다.
    - 한 문장은 25어절 이하로 쓴다.
    - 목록의 항목은 최대 7개.

    ## 출처

    - 출처는 반드시 밝힌다.
    - 출처 형식: [출처: 제목]

    ## 금지어

    - “무조건”, “엄청”, “되게”
  rules: {number_format: {pattern: '^\d{1,3}(,\d{3})*(\.\d+)?$', unit_required: true, allowed_units: [mg, g, kg, t, mm, cm, m, km, mL, L, ㎡, ℃, '%']}, tone: {allowed: [formal], markers: {exclamation: false, question: true, ellipsis: false}}, structure: {type: svo, max_sentence_length: 25, bullet_max: 7}, citation: {mandatory: true, format: '[출처: {title}]'}, forbidden: {ngrams: [무조건, 엄청, 되게]}}
- guide: |
    ---
    version: 1.0.0
    domain: literary-fiction
    ---

    # 문예 소설 문체 안내

    <!-- 단행본과 문예지에 싣는 소설을 위한 기준이다. 시제와 시점은 작가가 정한다. -->

    ## 문장 부호

    - 둥근 따옴표를 쓴다.
    - 말줄임표는 ……로 통일한다.
    - 느낌표와 물음표를 겹쳐 쓰지 않는다.
    - 이모지는 쓰지 않는다.
    - 줄표(—)는 허용한다.

    ## 금지 표현

    - 정규식: `[ㅋㅎㅠㅜ]{2,}` (서술에서만)

    ## 허용

    - `archaic-verb` 규칙

    ## 문체

    - 작가가 고른 긴 호흡과 되풀이는 그대로 살린다.
  rules: {forbidden: {patterns: ['[\p{Emoji_Presentation}❤]+']}, punctuation: {quote_shape: curly, ellipsis: ……, repeated_marks: false}, allow: {text: [—], rules: [archaic-verb]}}
  voices: {narration: {forbidden: {patterns: ['[ㅋㅎㅠㅜ]{2,}']}}}
- guide: |
    ---
    version: 1.0.0
    domain: web-novel
    ---

    # 웹소설 문체 안내

    <!-- 휴대전화 화면에서 읽는 연재물을 위한 기준이다. -->

    ## 문장과 문단

    - 한 문장은 30어절을 넘기지 않는다.
    - 한 문단은 공백 포함 300자 이하로 쓴다.
    - 사건은 일어난 차례대로 풀어 간다.

    ## 분량

    - 한 회차는 공백 포함 3,000자 이상 8,000자 이하로 쓴다.

    ## 문장 부호

    - 대사는 큰따옴표로 묶는다.
    - 느낌표와 물음표는 사용 가능.
    - 이모지는 서술에서만 금지.

    ## 연재

    - 회차는 다음 이야기가 궁금해지는 대목에서 맺는다.
    - 설정은 사건이 그것을 필요로 할 때 풀어놓는다.
  rules: {tone: {markers: {exclamation: true, question: true}}, structure: {max_sentence_length: 30}, punctuation: {quote_marks: double}, length: {paragraph: {characters: {max: 300}}, episode: {characters: {min: 3000, max: 8000}}}}
  voices: {narration: {forbidden: {patterns: ['[\p{Emoji_Presentation}❤]+']}}}
