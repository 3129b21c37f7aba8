// The open note. It lies under the text, so it hides none of it and its buttons stay in one place.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import type { Finding, Note, Place } from "../payloads";
import { about } from "../state/about";
import { accept, allowWord, ignoreHere, turnOff, wholeNote } from "../state/answers";
import type { Review } from "../state/review";
import { Button, Pieces, PlaceLink, Remote } from "./parts";

interface Props {
  review: Review;
  note: Note;
}

/** The second click of a double click would answer the next note unseen. */
const once = (answer: () => unknown) => (event: MouseEvent) => event.detail < 2 && answer();

export function NoteCard({ review, note }: Props) {
  const element = useRef<HTMLElement>(null);
  const { fix, findings } = note;
  const answers = [
    ...(fix ? [{ pieces: fix.comparison[1], edits: fix.edits }] : []),
    ...note.alternatives.map((words) => ({
      pieces: words ? [["same", words] as ["same", string]] : [],
      edits: wholeNote(note, words),
    })),
  ];
  const take = (index: number) => answers[index] && accept(review, note, answers[index].edits);
  useLayoutEffect(() => {
    if (review.wantsFocus.value) element.current?.focus({ preventScroll: true });
    review.wantsFocus.value = false;
  }, [review.wantsFocus.value]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && event.code === "Enter") event.preventDefault();
    if (event.repeat) return;
    const [digit, allowed] = [/^(?:Digit|Numpad)([1-9])$/.exec(event.code), findings.find((f) => f.canAllow)];
    if (digit) take(Number(digit[1]) - 1);
    else if (event.code.endsWith("Enter") && event.target === element.current) take(0);
    else if (event.code === "KeyI") ignoreHere(review, note);
    else if (event.code === "KeyA" && allowed) allowWord(review, note, allowed);
    else return;
    event.preventDefault();
  };

  return (
    <section
      ref={element}
      class={`card ${note.severity}`}
      aria-label="쪽지"
      data-keys={review.hasKeys.value}
      tabindex={-1}
      onKeyDown={onKeyDown}
    >
      <header>
        <span class="grade">{about.severities[note.severity]}</span> {about.types[note.type]} ·{" "}
        {fix ? (fix.safe ? "확실한 수정" : "확인하고 고칠 곳") : "직접 고칠 곳"}
        <Button class="remove" aria-label="쪽지 닫기" onClick={() => review.close()}>
          ×
        </Button>
      </header>
      <p class="change">
        <span class="found">{fix ? <Pieces pieces={fix.comparison[0]} /> : note.text}</span>
        {answers.length > 0 && <span aria-hidden="true">→</span>}
        {answers.map(({ pieces }, index) => (
          <Button class="answer" aria-keyshortcuts={String(index + 1)} onClick={once(() => take(index))}>
            <ins>{pieces.length ? <Pieces pieces={pieces} /> : "[삭제]"}</ins>
            <kbd>{index ? index + 1 : "Enter"}</kbd>
          </Button>
        ))}
      </p>
      {findings.map((finding) => (
        <Reason key={finding.id} review={review} note={note} finding={finding} />
      ))}
    </section>
  );
}

function Reason({ review, note, finding }: Props & { finding: Finding }) {
  const [isExplained, setExplained] = useState(false);
  const { fix, rule } = finding;
  const cited = finding.type === "continuity" && about.mode === "folder" && finding.related[0];
  const isFirst = finding === note.findings[0];
  return (
    <div class="reason">
      <p>{finding.message}</p>
      {note.hints.length > 0 && <p class="hint">바꿔 쓸 때 참고: {note.hints.join(" · ")}</p>}
      {cited && <Passages review={review} note={note} cited={cited} />}
      {!cited && finding.related.length > 0 && (
        <p class="places">
          {finding.related.map((place) => (
            <PlaceLink place={place} />
          ))}
        </p>
      )}
      <p class="actions">
        {fix && <Button onClick={once(() => accept(review, note, fix.edits))}>이것만 고치기</Button>}
        <Button onClick={once(() => ignoreHere(review, note, [finding]))}>
          여기서만 넘기기{!fix && <kbd>I</kbd>}
        </Button>
        {finding.canAllow && (
          <Button onClick={once(() => allowWord(review, note, finding))}>
            이 말은 늘 허용{isFirst && <kbd>A</kbd>}
          </Button>
        )}
        <Button onClick={once(() => turnOff(review, note, finding))}>이 규칙 끄기</Button>
        <Button aria-expanded={isExplained} onClick={() => setExplained(!isExplained)}>
          근거
        </Button>
      </p>
      {isExplained && (
        <Remote load={() => call("explain", { episode: review.episode, rule })}>
          {({ source, instruction, examples }) => (
            <p class="aside">
              {instruction} {examples.map(([wrong, right]) => `보기: ${wrong}${right ? ` → ${right}` : ""} `)}
              {source && `(${source}) `}
              <span lang="en">{rule}</span>
            </p>
          )}
        </Remote>
      )}
    </div>
  );
}

function Passages({ review: { episode, analysedText }, note, cited }: Props & { cited: Place }) {
  const lead = analysedText.slice(0, note.from).split("\n").at(-1);
  const trail = analysedText.slice(note.to).split("\n", 1)[0];
  return (
    <div class="passages">
      <figure>
        <figcaption>
          <PlaceLink place={cited} />
        </figcaption>
        <Remote load={() => call("passage", { episode, cited: cited.episode, line: cited.line })}>
          {(text) => <blockquote>{text}</blockquote>}
        </Remote>
      </figure>
      <figure>
        <figcaption>이 회차 {note.line}행</figcaption>
        <blockquote>
          {lead}
          <b>{note.text}</b>
          {trail}
        </blockquote>
      </figure>
    </div>
  );
}
