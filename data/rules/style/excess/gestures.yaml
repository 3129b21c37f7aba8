version: 1
defaults: {type: repetition, severity: medium, severity_in: {literary: low}, scope: narration, budget: always}
rules:
  - id: gesture/head
    budget: unless-in-passing
    message: "고개를 끄덕이거나 젓는 몸짓이 잦습니다."
    instruction: "대사만으로 뜻이 통하면 몸짓을 지우세요. 몸짓이 곧 대답이면 그 뜻을 말로 적거나 그대로 두세요."
    match: [고개, JKO, &adverb {tag: [MAG, VA, EC], optional: true, repeat: 2}, [끄덕이, 끄덕, 끄덕거리, 젓, 가로젓, 갸웃, 갸웃거리, 기울이, 떨구]]
    # A nod on the way to another action is not a beat of its own.
    unless: [[끄덕이, {form: 고, tag: EC}]]
    invalid: [["그는 ⟦고개를 끄덕였다⟧. “가자.”", "그는 벌써 신을 꿰고 있었다. “가자.”"]]
    valid: ["일행은 고개를 넘었다."]

  - id: gesture/breath
    budget: unless-in-passing
    message: "숨을 고르고 삼키고 내쉬는 묘사가 잦습니다."
    instruction: "이 묘사를 지우세요. 화자를 알리거나 뜸을 들이는 자리면 두세요."
    phrases:
      - [[숨, 호흡], {tag: [JKO, JKS]}, *adverb, [고르, 삼키, 내쉬, 들이쉬, 들이켜, 들이키, 들이마시, 멈추, 몰아쉬, 멎, 가다듬, 뱉, 내뱉]]
      - [한숨, JKO, *adverb, [쉬, 내쉬, 삼키, 내뱉]]
      - [[침, 마른침], JKO, *adverb, 삼키]
    invalid: [["그녀는 ⟦한숨을 내쉬었다⟧.", "그녀는 고지서를 도로 접었다."]]
    valid: ["노인은 새벽에 숨을 거두었다."]

  - id: gesture/face
    budget: unless-in-passing
    message: "눈과 입, 표정의 작은 움직임으로 감정을 알리는 묘사가 잦습니다."
    instruction: "곁의 대사나 행동에서 감정이 이미 드러나면 표정 묘사를 지우세요."
    phrases:
      - [[눈, 눈빛, 눈동자, 눈매, 눈썹, 미간, 표정, 얼굴, 턱, 꼬리, 입가, 입술], JKS, *adverb, [가늘, 커지, 흔들리, 빛나, 굳, 굳어지, 올라가, 떨리, 좁, 좁히, 꿈틀, 꿈틀거리, 달라지, 변하, 날카롭, 동그랗, 휘, 번뜩이, 반짝이, 차갑, 깊어지]]
      - [[미간, 눈썹, 꼬리], JKO, *adverb, [찌푸리, 좁히, 올리, 치켜올리, 비틀]]
      - [[입술, 이, 어금니], JKO, *adverb, [깨물, 악물, 달싹이]]
      - [눈, JKO, [가늘, 지그시], ..., VV]
    invalid: [["그는 ⟦미간을 찌푸렸다⟧.", "그는 영수증을 처음부터 다시 읽었다."]]
    valid: ["그는 이를 닦았다."]

  - id: gesture/hands
    budget: unless-in-passing
    message: "손이 떨리고 심장이 뛰고 어깨를 으쓱하는 따위의 몸 묘사가 잦습니다."
    instruction: "곁의 대사나 행동에서 감정이 이미 드러나면 이 묘사를 지우세요."
    phrases:
      - [[손, 손끝, 손가락], {tag: [JKS, JX]}, *adverb, [떨리, 멈추, 멎, 굳]]
      - [주먹, JKO, *adverb, [쥐, 움켜쥐]]
      - [에, 힘, JKS, 들어가]
      - [어깨, JKO, [으쓱, 으쓱거리]]
      - [심장, JKS, ..., [뛰, 두근거리, 날뛰, 쿵쾅거리, 빠르, 떨리, 식]]
    invalid: [["그의 ⟦손이 떨렸다⟧.", "그는 들고 있던 종이컵을 구겼다."]]
    valid: ["그는 손을 씻었다."]

  - id: gesture/pause
    severity: low
    message: "말없이 멈추거나 대답하지 않는 장면이 잦습니다."
    instruction: "멈췄다는 말을 지우고 바로 다음 말이나 행동으로 넘어가세요."
    phrases:
      - [{tag: [ETM, MAG]}, [침묵, 정적], {tag: [SF, VCP], context: true}]
      - [침묵, XSV, EP, EF]
      - [[대답, 답], XSV, 지, 않, EP, EF]
      - [아무, 말, 도, ..., [않, 없], EP, EF]
      - [입, JKO, 다물, EP, EF]
      - [[말, 걸음, 손, 발, 잠깐, 잠시], {tag: [JKO, JKS], optional: true}, [멈추, 끊, 멎], EP, EF]
    invalid: [["그는 ⟦대답하지 않았다⟧.", "그는 국에 밥을 말았다."]]
    valid: ["그는 곧바로 대답했다."]

  - id: gesture/close-up
    severity: low
    message: "‘손끝’, ‘시선’, ‘스치다’, ‘내려다보다’처럼 기계가 세부를 비출 때 즐겨 쓰는 말이 잦습니다."
    instruction: "곁의 대사나 행동이 같은 것을 전하면 지우고, 아니면 같은 뜻의 담백한 말로 바꾸세요."
    phrases:
      - [{form: [손끝, 손바닥, 손가락, 손목, 시선, 숨, 공기, 온기, 무게, 감각, 너머, 안쪽, 가장자리, 허공, 결, 발끝, 윤곽, 체온, 침묵, 심장], tag: [NNG]}]
      - [목소리, JKS, *adverb, [갈라지, 낮]]
      - [고개, JKO, [들, 돌리, 숙이]]
      - [{form: [스치, 번지, 가라앉, 내려앉, 스며들, 닿, 멎, 삼키, 새기, 흔들리, 떨리, 내려놓, 내려다보, 훑, 짚, 감싸, 멈추], tag: VV}]
    invalid: [["⟦손끝이⟧ 차가웠다.", "동전을 세다가 자꾸 떨어뜨렸다."]]
    valid: ["그는 동전을 세었다."]

  - id: gesture/body-as-subject
    severity: low
    message: "눈, 손, 목소리가 사람 대신 주어가 되는 문장이 잦습니다."
    instruction: "그 사람이 하는 일로 바꾸거나, 없어도 되면 지우세요."
    match: [{form: [눈, 손, 목소리, 표정, 시선, 눈빛, 얼굴, 어깨, 입, 입술, 숨, 가슴, 손가락], tag: NNG}, JKS, {not_tag: ["S*", "J*", EF, ETM], optional: true, repeat: 5}, EF]
    invalid: [["형의 ⟦어깨가 처졌다⟧.", "형은 가방을 끌고 갔다."]]
    valid: ["형은 어깨에 가방을 멨다."]
