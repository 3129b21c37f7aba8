"""Words whose exchange the gates must understand. Predicates are given by their stems."""

from functools import cache

from novelkit.document.words import word_set

LIGHT = word_set(
    """
    하 되 있 없 없이 같 아니 그렇 그러 이렇 이러 가지 갖 지니 대하 관하 의하 인하 통하 위하 불구 것 거
    수 데 뿐 때문 탓 덕분 듯 따름 만큼 대로 대신 경우 사실 도리 그 이 저 그것 그거 이것 이거 그런 이런
    어떤 자신 자기 그곳 거기 그렇게 이렇게 그리고 그러고 그러고는 그러자 그러다 그러다가 그러더니 그러나
    하지만 그런데 그렇지만 그래도 다만 그래서 그러니 따라서 그리하여 그러므로 그러니까 한편 또한 게다가
    반면 정작 급기야 심지어 오히려 그때 이때 그사이 그동안 그즈음 그제야 그다음 무렵 동시 순간 동안 이제
    이어 이어서 곧 이내 곧장 곧바로 바로 이윽고 어느새 문득 결국 끝내 마침내 기어이 기어코 그대로 그저
    그만 마치
    무엇 별 별수
    """
)
"""They join and point, and say little of the story; style is mostly a matter of these."""
LIGHT_IF_BOUND = word_set(
    """
    바 채 중 바람 터 등 쪽 때 줄 법 셈 가운데 점 일 시각 시간 사이 뒤 후 다음 즈음 틈 와중 곳 축 편 만들 모양
    결과 끝
    속 까닭 이유 연유 나머지 찰나 참
    """
)
"""Light after a modifier (문을 연 뒤, 그 바람에), and full words elsewhere (문 뒤, 바람이 불었다)."""

LOADED = word_set(
    """
    아마 아마도 어쩌면 혹시 거의 겨우 간신히 가까스로 하마터면 항상 늘 언제나 가끔 자주 절대 결코 전혀
    반드시 다시 또 아직 이미 벌써 먼저 처음 모두 다 모든 전부 혼자 홀로 함께 같이 일부러 몰래 더 덜
    취소 중단 포기 거부 거절 실패 그만두 피하 막 잊 잃 놓치
    """
)
"""They state or undo a fact, so a rewrite for style has no call to add or drop them."""

TIMES = word_set(
    """
    어제 오늘 내일 모레 그제 어젯밤 간밤 새벽 아침 낮 점심 오전 오후 저녁 밤 한밤중 자정 봄 여름 가을 겨울
    작년 올해 내년 이튿날 훗날 옛날 꿈 꿈속
    """
)
"""They would move the scene."""

SILENT = word_set(
    """
    침묵 정적 고요 적막 잠잠 잠자코 조용 조용히 묵묵히 묵묵부답 말없이 다물 함구 가만히 외면 무시 참
    삼키 말문
    """
)
"""They deny something without a negation: 입을 다물었다 for 대답하지 않았다."""

CALQUES = word_set(
    """
    실시 진행 수행 이루어지 행하 가하 취하 요하 위치 존재 불과 틀림없 다름없 기반 관련 다르 중
    """
)
GLUE = word_set(
    """
    손 여파 결과 면 측면 분야 듣 받 입 당하 생기 일어나 남기 비롯 손꼽히 대표 으뜸
    """
)
"""What plain Korean uses where a calque had a particle: 병사들 손에, 지진이 남긴."""
PERCEPTS = word_set("소리 모습 느낌 기분 감각 생각 기척 눈 귀")

PEOPLE = word_set(
    """
    아버지 어머니 아빠 엄마 할아버지 할머니 형 누나 누이 오빠 언니 동생 아들 딸 남편 아내 삼촌 이모
    노인 노파 아이 소년 소녀 청년 사내 남자 여자 여인 친구 선배 후배 스승 사부 제자 선생 선생님 주인
    손님 왕 황제 공주 왕자 황태자 공작 백작 영주 기사 병사 단장 대장 장군 하녀 시녀 집사 마법사 의사
    형사 경비 사장 회장 팀장 부장 직원 놈 녀석 상대
    """
)
"""They stand for a character as a name does."""
ANYONE = word_set("아무 누구")
THIRD_PERSON = word_set("그 그녀 그들 그녀들")
PRONOUNS = {"저": "나", "내": "나", "제": "나", "저희": "우리", "네": "너", "니": "너"}
COUNTS = word_set(
    """
    한 두 세 네 석 넉 서 너 첫 몇 스무 여러 한두 두세 서너 두어 반 절반 하루 이틀 사흘 나흘 닷새 엿새
    이레 여드레 아흐레 열흘 보름
    """
)
_COURTEOUS_VERBS = (
    "먹 마시 드시 들 잡수",
    "자 주무시",
    "묻 여쭈 여쭙",
    "보 뵙 뵈 만나",
    "데리 모시",
    "아프 편찮",
)
COURTESIES = word_set(
    """
    주 드리 계시 말 말씀 밥 진지 식사 집 댁 이름 성함 명 나이 연세 사람 분 미안 죄송 고맙 감사 응 어 그래
    네 예 아니요 아뇨 아니오 아니야 야 당신 너 자네 그쪽 님 씨 좀
    """
).union(*map(word_set, _COURTEOUS_VERBS))
"""What a change of speech level brings with it."""

# A line is a field of meaning. Words between bars are alike, and words across a bar contradict.
_FIELDS = """
    두렵 두려움 두려워 무섭 공포 공포심 겁 겁나 | 기쁘 기쁨 즐겁 행복 신나 반갑 |
    슬프 슬픔 서럽 서글프 | 분노 화 화나 노엽 노여움 | 안도 안도감 안심 편안 평온 |
    불안 불안감 초조 긴장 긴장감 | 부끄럽 부끄러움 창피 수치심 | 외롭 외로움 쓸쓸 고독 | 절망 절망감 |
    희망
    끄덕이 끄덕 끄덕거리 주억거리 수긍 동의 승낙 찬성 받아들이 |
    젓 가로젓 내젓 저 흔들 도리질 거절 거부 반대 부정
    웃 웃음 미소 미소짓 | 울 울음 눈물 흐느끼 | 찌푸리 찡그리 일그러지
    열 열리 열어젖히 | 닫 닫히 잠그 잠기
    켜 켜지 밝히 | 끄 꺼지
    들어가 들어서 | 들어오 | 나가 나서 빠져나가 | 나오 빠져나오
    가 향하 | 오
    다가가 다가서 | 다가오 가까워지 | 물러서 물러나 멀어지 뒷걸음질
    오르 올라가 올라서 올리 치켜들 솟 솟구치 | 내리 내려가 내려오 내려서 숙이 떨구 떨어지 가라앉
    앉 주저앉 걸터앉 | 서 일어서 일어나 일으키 | 눕 쓰러지 넘어지
    살 살아나 살리 | 죽 죽이 숨지
    이기 승리 성공 | 지 패배 패하 실패
    주 건네 내주 | 받 빼앗 뺏
    밀 밀치 밀어내 | 당기 끌 끌어당기
    잡 쥐 움켜쥐 붙잡 붙들 집 | 놓 놓치 내려놓 펴
    뜨 깨 깨어나 | 감 잠들 자
    입 걸치 | 벗
    꺼내 뽑 빼 빼내 | 넣 집어넣 꽂
    나타나 드러나 생기 | 사라지 없어지 숨
    시작 | 끝나 끝내 마치 멈추 멈춰서 그치 멎
    걷 걸어가 | 달리 뛰 달려가 내달리
    기억 떠올리 떠오르 | 잊 잊히
    보 바라보 쳐다보 응시 살피 둘러보 | 듣
    좋 좋아하 사랑 | 나쁘 싫 싫어하 미워하 증오
    크 커다랗 커지 거대 | 작 작아지 조그맣
    많 늘 늘어나 | 적 줄 줄어들
    높 | 낮
    길 | 짧
    멀 멀리 | 가깝 가까이
    빠르 빨리 빨라지 재빨리 서두르 급히 얼른 | 느리 느려지 천천히 서서히 느릿느릿
    밝 환하 밝아지 | 어둡 캄캄 어둠 어두워지
    뜨겁 따뜻 덥 열기 온기 | 차갑 차 춥 서늘 싸늘 한기 냉기 식
    무겁 | 가볍
    강하 세 강력 굳세 굳건 단단 튼튼 | 약하 나약
    쉽 | 어렵 힘들
    조용 조용히 고요 침묵 정적 적막 | 시끄럽 소란 요란 떠들 소음 함성
    사 구입 | 팔
    발견 찾 찾아내 알아내 | 감추 숨기
    깨닫 알아채 알아차리 눈치채
    도착 닿 다다르 이르 당도 | 떠나 출발
    부수 부서지 깨뜨리 파괴 무너뜨리 | 고치 세우 짓
    구하 구출 | 버리
    기르 키우 자라 크
    쓰 쓰이 적 적히 새기 기록 | 지우
    놀라 움찔 흠칫
    고프 허기지 | 부르
    아프 쓰리 욱신거리 쑤시 아리 통증 고통
    곱 예쁘 아름답 | 추하 흉하
    깨끗 맑 | 더럽 흐리 탁하
    넓 | 좁
    깊 | 얕
    가득 가득하 차 채우 | 비 비우
    늦 | 이르
    믿 신뢰 | 의심 속
    중요 | 사소 하찮
    안전 | 위험
    피곤 지치 | 쌩쌩 활기 상쾌
    날카롭 매섭 | 무디 부드럽 순하
    왼쪽 왼손 왼팔 | 오른쪽 오른손 오른팔
    앞 전 | 뒤 후
    항상 늘 언제나 | 가끔 이따금 때때로
    매우 몹시 아주 무척 너무 | 조금 약간 살짝
    얻 획득 차지 되찾 | 잃 상실 빼앗기 잃어버리
    지키 보호 방어 수호 막 | 부수 부서지 파괴 무너지 함락 공격 습격 침략
    세우 짓 건설 복구 재건 수리 | 허물 헐 파괴 무너지 철거
    묶 묶이 매 가두 갇히 봉인 체포 잡히 | 풀 풀리 풀려나 석방 해방 해제
    허락 허가 승인 채택 통과 | 금지 기각 부결 반려 거부
    살해 암살 처형 죽이 | 구조 구출 구하 치료 살리
    칭찬 존경 환영 | 비난 꾸짖 경멸 모욕
    모이 모으 | 흩어지 해산
    만나 만남 재회 | 헤어지 이별
    젖 적시 넘치 | 마르 말리
    얼 얼어붙 | 녹
    붙 붙이 잇 | 떼 끊 끊기 자르
    증가 상승 | 감소 하락
    임명 고용 | 해임 해고 추방 쫓겨나
    밝혀지 알려지 공개 폭로 | 숨겨지 은폐 묻히
"""

# Within each of these, one verb for another changes the shading and not the event.
_DOMAINS = (
    "가 오 걷 걸어가 향하 들어가 들어서 나가 나서 옮기 내딛 내디디 다가가 다가서 지나 지나가 건너 돌아가 돌",
    "보 바라보 쳐다보 응시 살피 둘러보 내려다보 올려다보 훑 지켜보 노려보 들여다보 내다보 돌아보",
    "말 묻 답 대답 중얼거리 덧붙이 내뱉 대꾸 되묻",
    "놓 두 내려놓 올려놓 놓이 자리 서 쌓이 걸리 널리 남",
    "올리 얹 올려놓",
    "들 집 잡 쥐 집어들 움켜쥐 챙기 꺼내 뽑",
    "오 내리 쏟아지 퍼붓 불 일 불어오 흐르 흘러내리 번지 퍼지 나 울리 들리 들려오 풍기 감돌",
    "떨 떨리 흔들리 펄럭이 나부끼 일렁이 휘날리",
    "마시 들이켜 들이키 삼키 넘기 비우",
)


def plainer_or_politer(verb: str) -> frozenset[str]:
    """Empty for a verb that is the same at every level."""
    return next((word_set(verbs) for verbs in _COURTEOUS_VERBS if verb in verbs.split()), frozenset())


def are_akin(first: str, second: str) -> bool:
    return any({first, second} <= set(domain.split()) for domain in _DOMAINS)


@cache
def _senses() -> dict[str, set[tuple[int, int]]]:
    senses: dict[str, set[tuple[int, int]]] = {}
    for field, line in enumerate(_FIELDS.replace("|\n", "|").splitlines()):
        for side, words in enumerate(line.split("|")):
            for word in words.split():
                senses.setdefault(word, set()).add((field, side))
    return senses


def are_synonyms(first: str, second: str) -> bool:
    return not _senses().get(first, set()).isdisjoint(_senses().get(second, ()))


def are_different(first: str, second: str) -> bool:
    """Both are known, and not as alike."""
    is_alike = are_synonyms(first, second) or are_akin(first, second)
    return first in _senses() and second in _senses() and not is_alike


def are_opposites(first: str, second: str) -> bool:
    fields = {field for field, _ in _senses().get(first, ())}
    return not are_synonyms(first, second) and any(field in fields for field, _ in _senses().get(second, ()))
