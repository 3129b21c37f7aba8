"""The Korean names that the HTML report and the studio show."""

from novelkit.core.finding import FindingType, Severity

SEVERITIES: dict[Severity, str] = {"critical": "심각", "high": "높음", "medium": "보통", "low": "낮음"}
TYPES: dict[FindingType, str] = {
    "proofreading": "맞춤법",
    "name": "이름",
    "honorific": "말투",
    "draft": "초고 흔적",
    "continuity": "설정 충돌",
    "sense": "뜻",
    "guideline": "가이드",
    "banned-expression": "피할 표현",
    "translationese": "번역 투",
    "filter-word": "필터 단어",
    "rhythm": "리듬",
    "repetition": "반복",
}
