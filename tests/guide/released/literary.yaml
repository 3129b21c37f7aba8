schema: 1
version: 1.0.0
domain: literary-fiction
compliance: []
rules:
  forbidden:
    patterns:
    - '[\p{Emoji_Presentation}❤]+'
  punctuation:
    quote_shape: curly
    ellipsis: ……
    repeated_marks: false
  allow:
    text:
    - —
    rules:
    - archaic-verb
voices:
  narration:
    forbidden:
      patterns:
      - '[ㅋㅎㅠㅜ]{2,}'
guidance:
- 작가가 고른 긴 호흡과 되풀이는 그대로 살린다.
metadata:
  source: literary.md
