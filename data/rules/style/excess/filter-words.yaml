version: 1
defaults: {type: filter-word, scope: narration, severity: low, budget: always}
rules:
  - id: filter-word/perception
    message: "인물이 느끼고 보고 들었다는 말이 잦아 장면이 한 겹 멀어집니다."
    instruction: "느끼고 보고 들었다는 말을 빼고, 지각한 일을 바로 서술하세요."
    match:
      - {tag: [VV, VX], form: [느끼, 보이, 들리, 깨닫]}
      - {tag: EP, form: 었}
      - {tag: [EF, EC], form: 다}
    unless:
      # Showing something to someone is an action.
      - [{tag: JKO}, {tag: MAG, optional: true}, {tag: VV, optional: true}, {tag: EC, optional: true}, {form: 보이}]
    invalid: [["멀리서 종소리가 ⟦들렸다⟧.", "멀리서 종이 울렸다."]]
    valid: ["그는 빈손을 보였다."]
