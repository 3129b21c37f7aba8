schema: 1
version: 1.0.0
domain: non-fiction
compliance:
- cited-sources
- metric-units
rules:
  number_format:
    pattern: ^\d{1,3}(,\d{3})*(\.\d+)?$
    unit_required: true
    allowed_units:
    - mg
    - g
    - kg
    - t
    - mm
    - cm
    - m
    - km
    - mL
    - L
    - ㎡
    - ℃
    - '%'
  tone:
    allowed:
    - formal
    markers:
      exclamation: false
      question: true
      ellipsis: false
  structure:
    type: svo
    max_sentence_length: 25
    bullet_max: 7
  citation:
    mandatory: true
    format: '[출처: {title}]'
  forbidden:
    ngrams:
    - 무조건
    - 엄청
    - 되게
metadata:
  source: formal.md
