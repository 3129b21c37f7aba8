schema: 1
version: 1.0.0
domain: childrens-fiction
compliance: []
rules:
  tone:
    allowed:
    - deferential
    - polite
  structure:
    max_sentence_length: 15
  forbidden:
    ngrams:
    - 젠장
    - 제기랄
    - 빌어먹을
    - 익일
    - 금일
    - 작일
    - 조식
    patterns:
    - \p{Han}+
    preferred:
      익일:
      - 다음 날
      금일:
      - 오늘
      작일:
      - 어제
      조식:
      - 아침밥
  narrative:
    tense: past
  punctuation:
    quote_marks: double
    repeated_marks: false
  length:
    paragraph:
      sentences:
        max: 5
metadata:
  source: children.md
guidance:
- 이야기 › 교훈은 말로 풀지 않고 사건으로 보여 줍니다.
