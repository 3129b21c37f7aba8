# Spaces around marks, and marks typed twice.
version: 1
defaults: {boundary: anywhere, severity: medium, source: 한글 맞춤법 부록 ‘문장 부호’}
rules:
  - id: punctuation/double-space
    message: "낱말 사이는 한 칸만 띄웁니다."
    source: 한글 맞춤법 제2항
    words: {"  ": " "}
    requires: ['[가-힣,]  [가-힣0-9A-Za-z“‘][^|]*?[가-힣] ?[.?!…]']
    # Several gaps, a colon or a bar show columns that are lined up.
    unless: ['\S {2,}\S.*\S {2,}\S.*\S {2,}\S|\S {3,}\S.*  |  .*\S {3,}\S', '[:|│].*  |  .*[:|│]']
    fix: {safety: safe}
    invalid: [["그는 문을⟦  ⟧닫았다.", "그는 문을 닫았다."]]
    valid: ["근력  12  민첩  9", "이름: 강도윤  직업: 검사", "문이 닫혔다.  그는 돌아섰다."]

  - id: punctuation/space-before-mark
    message: "마침표, 쉼표, 물음표, 느낌표는 앞말에 붙여 씁니다."
    words: {" .": ".", " ,": ",", " ?": "?", " !": "!"}
    requires: ['[가-힣] (?:[.,](?! ?[.,])|[?!]|\?!|!\?|!!+)(?:[ ”’"'')\]]|$)']
    # A mark that is spoken of, or that stands for what is unknown.
    unless: ['(?:물음표|느낌표|마침표|쉼표|부호|기호)[가-힣]{0,2} [.,?!]', '(?:이름|나이|등급|레벨|직업|성별|종족|칭호) \?', '(?:[에는은]|위로) [?!] [가-힣]*(?:표시|모양|[가이] )']
    fix: {safety: safe}
    invalid:
      - ["종이 세 번 울렸다⟦ .⟧", "종이 세 번 울렸다."]
      - ["“거기 누구냐⟦ ?⟧”", "“거기 누구냐?”"]
    valid: ["“그게 ... 아니야.”", "“그건 . . . 몰라.”", "[등급 ???]", "권총은 .45 구경이었다."]

  - id: punctuation/space-inside-quote
    message: "따옴표는 안쪽의 말에 붙여 씁니다."
    words: {"“ ": "“", " ”": "”", "‘ ": "‘", " ’": "’", '" ': '"', ' "': '"'}
    # A straight mark opens or closes for certain only at the edge of a line.
    requires: ['(?:^| )“ [^\s“”][^“”]*(?:”|$)|(?:^| )‘ [^\s‘’][^‘’]*’', '[^\s“‘] [”’](?:[ .,]|이?라|하[고며]|$)', '^ *" (?=[^\s"])', '(?<=[^\s"]) "$']
    fix: {safety: safe}
    invalid:
      - ["“아직 멀었어.⟦ ”⟧", "“아직 멀었어.”"]
      - ["⟦“ ⟧당장 물러서라.”", "“당장 물러서라.”"]
    valid: ["그는 \"가자.\" 하고 말했다.", "“ ”", "때는 ’98년 여름이었다."]

  - id: punctuation/space-after-comma
    message: "쉼표는 앞말에 붙이고 뒷말과 띄어 씁니다."
    regex: ',(?<=[가-힣]{2} ?,)(?P<next>[가-힣])(?<=(?P<mark> ?,).)'
    fix: {safety: unsafe, replace: {mark: ","}, space_before: next}
    invalid: [["비가 그치자⟦,상⟧단은 길을 나섰다.", "비가 그치자, 상단은 길을 나섰다."]]
    valid: ["금화 1,000닢이었다.", "“그,그게 아니라.”"]

  - id: punctuation/doubled-mark
    message: "마침표와 쉼표는 하나만 찍습니다. 말을 줄인 것이라면 줄임표(…… 또는 ...)를 씁니다."
    words: {"..": null, ",,": null, ".,": null, ",.": null}
    requires: ['(?<=[가-힣] ?)(?:\.\.|,,|\.,|,\.)(?![.,/…])', '(?<=[가-힣]),,(?=,)']
    invalid:
      - ["“어디로 가는 거지⟦..⟧”", "“어디로 가는 거지…….”"]
      - ["“살아 있었다니⟦,,⟧”", "“살아 있었다니…….”"]
    valid: ["“어디로 가는 거지...”", "“글쎄…….”"]
