# Raised by checks/proofreading/quotes.py.
version: 1
defaults:
  repair: {waives: punctuation, by_model: false}
  about_wording: false
rules:
  - id: quotes/unclosed
    message: "여는 따옴표만 있고 닫는 따옴표가 없습니다."
    instruction: "말이 끝나는 곳에 닫는 따옴표를 넣으세요."
    invalid: [["⟦“⟧거기 서.\n\n그는 달렸다.", "“거기 서.”\n\n그는 달렸다."]]
    valid: ["“잘 들어.\n한 번만 말한다.”"]

  - id: quotes/unopened
    message: "닫는 따옴표만 있고 여는 따옴표가 없습니다."
    instruction: "말이 시작되는 곳에 여는 따옴표를 넣거나 남은 따옴표를 지우세요."
    invalid: [["거기 서.⟦”⟧", "“거기 서.”"]]
    valid: ["27\" 모니터를 샀다."]

  - id: quotes/mismatched
    severity: medium
    message: "여는 따옴표와 닫는 따옴표의 모양이 짝이 맞지 않습니다."
    invalid: [["“거기 서.⟦\"⟧", "“거기 서.”"]]
    valid: ["\"거기 서.\"", "“거기 서.”"]

  - id: quotes/doubled
    message: "따옴표가 겹쳐 찍혔습니다."
    invalid: [["⟦“⟧“누구세요?”", "“누구세요?”"]]
    valid: ["“‘누구세요’라니?”"]
