# Raised by checks/guideline. Each is named after the grammar's key that switches it on.
# The examples hold under the value in `details`.
version: 1
defaults:
  type: guideline
  about_wording: false
rules:
  - id: number_format.pattern
    message: "숫자 표기가 가이드의 형식과 다릅니다."
    instruction: "값은 그대로 두고 표기만 고치세요."
    repair: {waives: number}
    details: {grammar: "number_format.pattern: '^\\d{1,3}(,\\d{3})*$'"}
    invalid: [["무게는 ⟦1234⟧ kg이다.", "무게는 1,234 kg이다."]]
    valid: ["무게는 1,234 kg이다."]

  - id: number_format.unit_required
    message: "숫자에 단위가 없습니다."
    instruction: "문맥에서 알 수 있을 때만 단위를 붙이세요."
    repair: {waives: number, by_model: false}
    details: {grammar: "number_format.unit_required: true"}
    invalid: [["무게는 ⟦10⟧이다.", "무게는 10 kg이다."]]
    valid: ["무게는 10 kg이다."]

  - id: number_format.allowed_units
    message: "가이드에 없는 단위입니다."
    instruction: "가이드의 단위로 환산하세요."
    repair: {waives: number}
    details: {grammar: "number_format.allowed_units: [kg, m]"}
    invalid: [["무게는 22 ⟦lb⟧이다.", "무게는 10 kg이다."]]
    valid: ["무게는 10 kg이다."]

  - id: tone.allowed
    message: "가이드가 정한 문체가 아닙니다."
    instruction: "종결 어미를 가이드의 문체로 바꾸세요."
    repair: {waives: level}
    details: {grammar: "tone.allowed: [formal]"}
    invalid: [["회의는 ⟦끝났어⟧.", "회의는 끝났습니다."]]
    valid: ["회의는 끝났습니다."]

  - id: tone.markers.exclamation
    message: "가이드에서 느낌표를 금지합니다."
    instruction: "느낌표 없이 문장을 맺으세요."
    repair: {waives: punctuation}
    details: {grammar: "tone.markers.exclamation: false"}
    invalid: [["문이 열렸다⟦!⟧", "문이 열렸다."]]
    valid: ["문이 열렸다."]

  - id: tone.markers.question
    message: "가이드에서 물음표를 금지합니다."
    instruction: "물음표가 필요 없는 문장으로 바꾸세요."
    repair: {waives: punctuation}
    details: {grammar: "tone.markers.question: false"}
    invalid: [["누가 왔을까⟦?⟧", "누가 왔는지 궁금했다."]]
    valid: ["누가 왔는지 궁금했다."]

  - id: tone.markers.ellipsis
    message: "가이드에서 말줄임표를 금지합니다."
    instruction: "말줄임표 없이 문장을 맺으세요."
    repair: {waives: punctuation}
    details: {grammar: "tone.markers.ellipsis: false"}
    invalid: [["그러나 그는⟦……⟧", "그러나 그는 오지 않았다."]]
    valid: ["그러나 그는 오지 않았다."]

  - id: structure.type
    message: "서술어가 문장 끝에 있지 않습니다."
    instruction: "서술어가 맨 뒤에 오게 어순을 바꾸세요."
    details: {grammar: "structure.type: svo"}
    invalid: [["나는 보았다, ⟦그 얼굴을⟧.", "나는 그 얼굴을 보았다."]]
    valid: ["나는 그 얼굴을 보았다."]

  - id: structure.max_sentence_length
    message: "문장이 가이드보다 깁니다."
    instruction: "뜻을 살려 문장을 나누세요."
    details: {grammar: "structure.max_sentence_length: 4"}
    invalid: [["⟦그는 문을 열고 방으로 들어갔다.⟧", "그는 문을 열었다. 방으로 들어갔다."]]
    valid: ["그는 문을 열었다. 방으로 들어갔다."]

  - id: structure.bullet_max
    message: "목록의 항목이 가이드보다 많습니다."
    instruction: "항목을 합치거나 목록을 나누세요."
    repair: {by_model: false}
    details: {grammar: "structure.bullet_max: 2"}
    invalid: [["* 검\n* 방패\n⟦* 활⟧", "* 검과 방패\n* 활"]]
    valid: ["* 검과 방패\n* 활"]

  - id: citation.mandatory
    message: "출처가 없습니다."
    instruction: "실제 출처를 밝히세요. 출처를 지어내지 마세요."
    repair: {by_model: false}
    details: {grammar: "citation.mandatory: true"}
    enabled_by: citation
    invalid: [["⟦수출이 늘었다.⟧", "수출이 늘었다. [출처: 무역 통계]"]]
    valid: ["수출이 늘었다. [출처: 무역 통계]"]

  - id: citation.min_sources
    message: "출처가 가이드보다 적습니다."
    instruction: "실제 출처를 더하세요. 출처를 지어내지 마세요."
    repair: {by_model: false}
    details: {grammar: "citation.min_sources: 2"}
    enabled_by: citation
    invalid: [["⟦수출이 늘었다[출처: 연감].⟧", "수출이 늘었다[출처: 연감][출처: 백서]."]]
    valid: ["수출이 늘었다[출처: 연감][출처: 백서]."]

  - id: citation.per_paragraph
    message: "이 문단에 출처가 없습니다."
    instruction: "실제 출처를 밝히세요. 출처를 지어내지 마세요."
    repair: {by_model: false}
    details: {grammar: "citation.per_paragraph: true"}
    enabled_by: citation
    invalid:
      - ["수출이 늘었다[출처: 연감].\n\n⟦수입은 줄었다.⟧", "수출이 늘었다[출처: 연감].\n\n수입은 줄었다[출처: 백서]."]
    valid: ["수출이 늘었다[출처: 연감].\n\n수입은 줄었다[출처: 백서]."]

  - id: citation.format
    message: "출처 표기가 가이드의 형식과 다릅니다."
    instruction: "제목은 그대로 두고 형식만 고치세요."
    repair: {by_model: false}
    details: {grammar: "citation.format: '[Source: {title}]'"}
    enabled_by: citation
    invalid: [["수출이 늘었다⟦(출처: 연감)⟧.", "수출이 늘었다[Source: 연감]."]]
    valid: ["수출이 늘었다[Source: 연감]."]

  - id: forbidden.ngrams
    message: "가이드에서 금지한 표현입니다."
    instruction: "뜻을 살려 이 표현 없이 쓰세요."
    about_wording: true
    details: {grammar: "forbidden.ngrams: [절대]"}
    invalid: [["그는 ⟦절대⟧로 울지 않았다.", "절대자는 울지 않았다."]]
    valid: ["절대자는 울지 않았다."]

  - id: forbidden.patterns
    message: "가이드에서 금지한 꼴입니다."
    instruction: "뜻을 살려 이 부분을 고쳐 쓰세요."
    about_wording: true
    details: {grammar: "forbidden.patterns: ['ㅋ{2,}']"}
    invalid: [["“웃긴다 ⟦ㅋㅋ⟧”", "“웃긴다.”"]]
    valid: ["“웃긴다.”"]

  - id: forbidden.preferred
    message: "가이드에서 다른 표현을 쓰도록 정했습니다."
    about_wording: true
    details: {grammar: "forbidden.preferred: {핸드폰: 휴대전화}"}
    invalid: [["그는 ⟦핸드폰을⟧ 껐다.", "그는 휴대전화를 껐다."]]
    valid: ["그는 휴대전화를 껐다."]

  - id: narrative.tense
    message: "가이드가 정한 시제가 아닙니다."
    instruction: "서술어의 시제를 가이드에 맞추세요."
    repair: {waives: tense}
    details: {grammar: "narrative.tense: past"}
    invalid: [["그는 문을 ⟦연다⟧.", "그는 문을 열었다."]]
    valid: ["그는 문을 열었다."]

  - id: narrative.point_of_view
    message: "가이드가 정한 시점이 아닙니다."
    instruction: "가이드의 시점으로 서술하세요."
    repair: {waives: person}
    details: {grammar: "narrative.point_of_view: third"}
    invalid: [["⟦나는⟧ 문을 열었다.", "그는 문을 열었다."]]
    valid: ["그는 문을 열었다."]

  - id: punctuation.quote_marks
    message: "가이드가 정한 따옴표가 아닙니다."
    instruction: "가이드의 따옴표로 묶으세요."
    repair: {waives: punctuation, by_model: false}
    details: {grammar: "punctuation.quote_marks: double"}
    invalid: [["⟦「가자.」⟧", "“가자.”"]]
    valid: ["“가자.”"]

  - id: punctuation.quote_shape
    message: "따옴표의 모양이 가이드와 다릅니다."
    instruction: "따옴표만 바꾸세요."
    repair: {waives: punctuation, by_model: false}
    details: {grammar: "punctuation.quote_shape: curly"}
    invalid: [["⟦\"가자.\"⟧", "“가자.”"]]
    valid: ["“가자.”"]

  - id: punctuation.ellipsis
    message: "말줄임표의 모양이 가이드와 다릅니다."
    repair: {waives: punctuation}
    details: {grammar: "punctuation.ellipsis: ……"}
    invalid: [["“그건⟦...⟧ 몰라.”", "“그건…… 몰라.”"]]
    valid: ["“그건…… 몰라.”"]

  - id: punctuation.repeated_marks
    message: "가이드에서 느낌표나 물음표를 겹쳐 쓰지 않도록 정했습니다."
    repair: {waives: punctuation}
    details: {grammar: "punctuation.repeated_marks: false"}
    invalid: [["“멈춰⟦!!⟧”", "“멈춰!”"]]
    valid: ["“멈춰!”"]

  - id: length.sentence
    message: "문장의 길이가 가이드를 벗어납니다."
    instruction: "문장을 나누거나 이어 길이를 맞추세요."
    details: {grammar: "length.sentence: {characters: {max: 12}}"}
    invalid: [["⟦그는 문을 열고 방으로 들어갔다.⟧", "그는 문을 열었다."]]
    valid: ["그는 문을 열었다."]

  - id: length.paragraph
    message: "문단의 길이가 가이드를 벗어납니다."
    instruction: "문단의 길이를 가이드에 맞추세요."
    repair: {by_model: false}
    details: {grammar: "length.paragraph: {sentences: {max: 1}}"}
    invalid: [["⟦비가 왔다. 길이 젖었다.⟧", "비가 와서 길이 젖었다."]]
    valid: ["비가 와서 길이 젖었다."]

  - id: length.episode
    message: "회차의 분량이 가이드를 벗어납니다."
    instruction: "회차 전체의 분량을 조절하세요."
    repair: {by_model: false}
    details: {grammar: "length.episode: {characters: {min: 10}}"}
    invalid: [["⟦비가 왔다.⟧", "비가 와서 길이 젖었다."]]
    valid: ["비가 와서 길이 젖었다."]

  - id: forbidden.names
    message: "가이드에서 쓰지 못하게 한 이름입니다."
    instruction: "지어낸 이름이나 보통 명사로 바꾸세요."
    repair: {by_model: false}
    about_wording: true
    details: {grammar: "forbidden.names: [스타벅스]"}
    invalid: [["그는 ⟦스타벅스⟧에 들렀다.", "그는 카페에 들렀다."]]
    valid: ["그는 카페에 들렀다."]

  - id: punctuation.dialogue_full_stop
    message: "대사 끝의 마침표가 가이드와 다릅니다."
    repair: {waives: punctuation, by_model: false}
    details: {grammar: "punctuation.dialogue_full_stop: true"}
    invalid: [["“이제 ⟦가자⟧”", "“이제 가자.”"]]
    valid: ["“이제 가자.”"]

  - id: punctuation.ellipsis_full_stop
    message: "말줄임표 뒤의 마침표가 가이드와 다릅니다."
    repair: {waives: punctuation, by_model: false}
    details: {grammar: "punctuation.ellipsis_full_stop: true"}
    invalid: [["“그건⟦……⟧”", "“그건…….”"]]
    valid: ["“그건…….”"]

  - id: spelling.auxiliary_verbs
    message: "보조 용언의 띄어쓰기가 가이드와 다릅니다."
    repair: {by_model: false}
    about_wording: true
    details: {grammar: "spelling.auxiliary_verbs: spaced"}
    invalid: [["빵을 다 ⟦먹어버렸다⟧.", "빵을 다 먹어 버렸다."]]
    valid: ["친구를 도와주었다."]

  - id: spelling.double_passives
    message: "가이드에서 이중 피동을 금지합니다."
    instruction: "피동을 한 번만 쓰거나(잊혀졌다 → 잊혔다) 능동문으로 고치세요."
    about_wording: true
    details: {grammar: "spelling.double_passives: false"}
    invalid: [["그 약속은 곧 ⟦잊혀졌다⟧.", "그 약속은 곧 잊혔다."]]
    valid: ["사실이 밝혀졌다."]

  - id: layout.dialogue_on_own_line
    message: "대사와 지문이 한 줄에 있습니다."
    instruction: "대사의 앞뒤에서 줄을 바꾸세요."
    repair: {by_model: false}
    details: {grammar: "layout.dialogue_on_own_line: true"}
    invalid: [["⟦“가자.” ⟧그가 일어섰다.", "“가자.”\n그가 일어섰다."]]
    valid: ["“가자.”\n그가 일어섰다."]

  - id: layout.scene_break
    message: "장면 전환 표시가 가이드와 다릅니다."
    repair: {by_model: false}
    details: {grammar: "layout.scene_break: '* * *'"}
    invalid: [["밤이 왔다.\n\n⟦◆⟧\n\n날이 밝았다.", "밤이 왔다.\n\n* * *\n\n날이 밝았다."]]
    valid: ["밤이 왔다.\n\n* * *\n\n날이 밝았다."]

  - id: layout.indent
    message: "들여쓰기가 가이드와 다릅니다."
    repair: {by_model: false}
    details: {grammar: "layout.indent: false"}
    invalid: [["⟦ 밤이⟧ 왔다.", "밤이 왔다."]]
    valid: ["밤이 왔다."]

  - id: layout.blank_lines
    message: "문단 사이의 빈 줄이 가이드와 다릅니다."
    repair: {by_model: false}
    details: {grammar: "layout.blank_lines: 1"}
    invalid: [["밤이 왔다.\n⟦날이⟧ 밝았다.", "밤이 왔다.\n\n날이 밝았다."]]
    valid: ["밤이 왔다.\n\n날이 밝았다."]

  - id: layout.max_blank_lines
    message: "빈 줄이 가이드보다 많이 이어집니다."
    repair: {by_model: false}
    details: {grammar: "layout.max_blank_lines: 1"}
    invalid: [["밤이 왔다.\n\n⟦\n날이⟧ 밝았다.", "밤이 왔다.\n\n날이 밝았다."]]
    valid: ["밤이 왔다.\n\n날이 밝았다."]

  - id: budget.per_episode
    message: "한 회차에 쓸 수 있는 횟수를 넘었습니다."
    instruction: "뜻을 살려 이 표현 없이 쓰세요."
    details: {grammar: "budget.per_episode: {문득: 1}"}
    invalid: [["문득 비가 왔다. ⟦문득⟧ 추웠다.", "문득 비가 왔다. 추웠다."]]
    valid: ["문득 비가 왔다. 추웠다."]
