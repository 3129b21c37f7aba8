schema: 1
version: 1.0.0
domain: web-novel
compliance: []
rules:
  tone:
    markers:
      exclamation: true
      question: true
  structure:
    max_sentence_length: 30
  punctuation:
    quote_marks: double
  length:
    paragraph:
      characters:
        max: 300
    episode:
      characters:
        min: 3000
        max: 8000
voices:
  narration:
    forbidden:
      patterns:
      - '[\p{Emoji_Presentation}❤]+'
metadata:
  source: web-novel.md
guidance:
- 사건은 일어난 차례대로 풀어 간다.
- 연재 › 회차는 다음 이야기가 궁금해지는 대목에서 맺는다.
- 연재 › 설정은 사건이 그것을 필요로 할 때 풀어놓는다.
