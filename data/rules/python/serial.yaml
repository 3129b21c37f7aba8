# Raised by checks/serial.
version: 1
rules:
  - id: name/misspelt
    type: name
    message: "자주 나오는 이름과 한 끗 다른 이름입니다."
    instruction: "이름을 바로잡으세요. 정말 다른 인물이라면 용어집에 올리세요."
    invalid:
      - ["강도윤은 문을 열었다. 강도윤이 웃었다. 강도윤의 손이 떨렸다. ⟦강도운⟧은 돌아섰다.", "강도윤은 문을 열었다. 강도윤이 웃었다. 강도윤의 손이 떨렸다. 강도윤은 돌아섰다."]
    valid: ["강도윤은 문을 열었다. 강도윤이 웃었다. 강도윤의 손이 떨렸다. 동생 강도훈은 돌아섰다."]

  - id: name/spacing
    type: name
    severity: medium
    message: "같은 용어를 두 가지로 띄어 썼습니다."
    instruction: "용어의 띄어쓰기를 하나로 맞추세요."
    invalid:
      - ["흑린갑주가 빛났다. 흑린갑주를 입었다. 흑린갑주는 무거웠다. ⟦흑린 갑주⟧를 벗었다.", "흑린갑주가 빛났다. 흑린갑주를 입었다. 흑린갑주는 무거웠다. 흑린갑주를 벗었다."]
    valid: ["흑린갑주가 빛났다. 흑린갑주를 입었다. 흑린갑주는 무거웠다. 검은 갑주를 벗었다."]

  - id: honorific/slip
    type: honorific
    severity: medium
    message: "두 사람 사이에 늘 쓰던 말투가 한 번만 바뀌었습니다."
    instruction: "이 대사의 어미만 평소 말투로 고치세요. 일부러 바꾼 것이라면 그대로 두세요."
    invalid:
      - ["“오셨어요?” 서연이 도윤에게 물었다.\n“여기 앉으세요.” 서연이 말했다.\n“차를 드릴게요.” 서연이 말했다.\n“조금 뜨거워요.” 서연이 덧붙였다.\n⟦“천천히 마셔.”⟧ 서연이 말했다.", "“오셨어요?” 서연이 도윤에게 물었다.\n“여기 앉으세요.” 서연이 말했다.\n“차를 드릴게요.” 서연이 말했다.\n“조금 뜨거워요.” 서연이 덧붙였다.\n“천천히 마셔요.” 서연이 말했다."]
    valid:
      - "“오셨어요?” 서연이 도윤에게 물었다.\n“여기 앉으세요.” 서연이 말했다.\n“차를 드릴게요.” 서연이 말했다.\n“조금 뜨거워요.” 서연이 덧붙였다.\n“천천히 마셔.” 서연이 처음으로 반말을 했다."

  - id: honorific/declared
    type: honorific
    message: "용어집에 정해 둔 말투와 다릅니다."
    instruction: "이 대사의 어미만 정해 둔 말투로 고치세요."
    details: {needs: "a [[speech]] entry in the glossary, or speech_levels"}

  - id: repetition/gesture
    type: repetition
    severity: medium
    message: "여러 화에 걸쳐 되풀이되는 몸짓입니다."
    instruction: "곁의 대사나 행동이 같은 것을 전하면 빼고, 아니면 같은 뜻의 다른 말로 쓰세요."
    details: {needs: "several episodes"}

  - id: repetition/phrase
    type: repetition
    severity: medium
    message: "앞선 화에서 거듭 쓴 표현입니다."
    instruction: "일부러 되풀이한 것이 아니라면 새로 쓰거나 빼세요."
    details: {needs: "several episodes"}

  - id: repetition/closing-hook
    type: repetition
    severity: medium
    message: "앞선 화들과 같은 말로 끝납니다."
    instruction: "이번 화에서 실제로 벌어진 일이나 대사로 끝맺으세요."
    details: {needs: "several episodes"}

  - id: repetition/habit
    type: repetition
    severity: medium
    message: "이 화에 유난히 자주 나오는 말입니다."
    instruction: "없어도 뜻이 통하면 덜어 내고, 아니면 이 장면에 맞는 다른 말로 쓰세요."
    details: {needs: "a whole episode"}

  - id: continuity/person
    type: continuity
    about_wording: false
    message: "서술의 인칭이 앞 화와 다릅니다."
    instruction: "어느 인칭이 맞는지 작가가 정하세요. 일부러 바꾼 화라면 제목에 외전이나 막간이라고 밝히면 됩니다."
    details: {needs: "several episodes"}

  - id: continuity/lead
    type: continuity
    about_wording: false
    message: "앞 화를 이끌던 인물이 사라지고 새 이름이 그 자리에 있습니다."
    instruction: "같은 인물이라면 이름을 하나로 맞추거나, 용어집에 다른 이름으로 올리세요."
    details: {needs: "several episodes"}

  - id: continuity/fact
    type: continuity
    about_wording: false
    message: "앞서 나온 설정과 어긋납니다."
    instruction: "어느 쪽이 맞는지 작가가 정하고, 두 곳 가운데 하나를 고치세요."
    details: {needs: "several episodes, and analyze --llm"}
