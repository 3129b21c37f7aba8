"""A change as it is put to the writer."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from novelkit.core.result import Report
from novelkit.files.formats import is_office
from novelkit.report.diff import hunk_lines
from novelkit.report.display import one_line
from novelkit.surgeon.offers import Offer

_CONTEXT = 40
_CERTAINTIES = {
    "safe": ("확실한 수정", "green"),
    "unsafe": ("확인이 필요한 수정", "yellow"),
    "model": ("모델의 제안", "magenta"),
}


def offer_lines(path: str, offer: Offer, excerpt: str, shift: int, waiting: int) -> Iterator[Text]:
    yield Text()
    yield Text.assemble(
        (_place(path, offer), "bold"),
        "  ",
        _CERTAINTIES[offer.certainty],
        (one_line(f"  {', '.join(offer.change.rules)}") + f"  (이 뒤로 {waiting}건)" * bool(waiting), "dim"),
    )
    yield from change_lines(offer, excerpt, shift)
    yield from (Text(f"  {one_line(reason)}") for reason in offer.change.message.split("\n"))
    if len(offer.suggestions) > 1:
        yield Text(one_line(f"  후보: {' / '.join(offer.suggestions)}"), "dim")


def change_lines(offer: Offer, excerpt: str, shift: int) -> tuple[Text, Text]:
    """The old and the new text. `shift` leads from the offer's offsets to those of `excerpt`."""
    # A model's paragraph is judged as a whole.
    context = _CONTEXT + len(offer.change.before) * (offer.certainty == "model")
    return hunk_lines(excerpt, [edit.shifted(shift) for edit in offer.edits], context)


def accepted_line(path: str, offer: Offer) -> Text:
    """For a change that an earlier answer covers."""
    return Text(one_line(f"{_place(path, offer)}  {offer.change.before} → {offer.change.after}"), "dim")


def review_summary(reports: Sequence[Report], saved_files: int, unseen_files: int) -> Iterator[Text]:
    yield Text()
    yield Text(f"파일 {saved_files}개를 고쳤습니다." if saved_files else "고친 파일이 없습니다.", "bold")
    if saved_files:
        yield Text.assemble("  되돌리기: ", ("novelkit undo", "cyan"))
    if remaining := sum(len(report.findings) for report in reports):
        yield Text.assemble(f"  남은 지적 {remaining}건 보기: ", ("novelkit analyze PATH", "cyan"))
    if unseen_files:
        yield Text(f"  파일 {unseen_files}개는 아직 보지 않았습니다.")


def _place(path: str, offer: Offer) -> str:
    line = offer.change.line
    return one_line(f"{path} {line}번째 문단" if is_office(path) else f"{path}:{line}")
