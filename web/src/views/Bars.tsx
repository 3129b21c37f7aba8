// The bars above and below the text.

import { redo, undo } from "@codemirror/commands";
import { useRef } from "preact/hooks";
import { call } from "../api";
import { figure, titleOf } from "../format";
import { about } from "../state/about";
import type { Episode } from "../state/episode";
import { overlay, reading } from "../state/serial";
import { loadFile } from "./dropping";
import { tab } from "./Panel";
import { Button, Verdict } from "./parts";
import { previewSafeFixes } from "./SafeFixes";
import { copy, save, showChanges } from "./saving";

type Props = { episode: Episode };

function Toggle({ pane, label }: { pane: "episodes" | "panel"; label: string }) {
  const isOpen = overlay.value === pane;
  const toggle = () => {
    overlay.value = isOpen ? null : pane;
  };
  return (
    <Button class={`opens-${pane}`} aria-expanded={isOpen} onClick={toggle}>
      {label}
    </Button>
  );
}

export function TopBar({ episode }: { episode: Episode | null }) {
  const title = episode ? titleOf(episode.name) : about.title;
  const isUnsaved = about.mode !== "paste" && episode?.isDirty.value;
  document.title = `${isUnsaved ? "● " : ""}${title} · novelkit`;
  return (
    <header class="top">
      {about.mode === "folder" && <Toggle pane="episodes" label="회차" />}
      <h1>{title}</h1>
      {episode && <Toggle pane="panel" label="살펴보기" />}
      {episode && <Tools episode={episode} />}
    </header>
  );
}

const TurnArrow = ({ isMirrored = false }) => (
  <svg class="icon" viewBox="-8 0 16 16" aria-hidden="true">
    <path d="M-3 3l-3 3 3 3M-6 6h8a3.5 3.5 0 0 1 0 7h-3" transform={isMirrored ? "scale(-1 1)" : undefined} />
  </svg>
);

function Tools({ episode }: Props) {
  const { editor, isDirty, file } = episode;
  const exported = async () => (await call("export", { episode: episode.name, text: episode.text })).text;
  const chooser = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) void loadFile(input.files[0]);
    input.value = "";
  };
  return (
    <div class="tools">
      <Button
        aria-label="되돌리기"
        title="되돌리기"
        onClick={() => editor.whenComposed(() => undo(editor.view))}
      >
        <TurnArrow />
      </Button>
      <Button
        aria-label="다시 하기"
        title="다시 하기"
        onClick={() => editor.whenComposed(() => redo(editor.view))}
      >
        <TurnArrow isMirrored />
      </Button>
      <Button onClick={() => previewSafeFixes(episode)}>확실한 것 모두 고치기</Button>
      <Button
        class={about.mode === "paste" ? "wide" : ""}
        title="머리말과 마크다운 기호를 뺀, 올릴 글을 복사합니다"
        onClick={() => copy(exported)}
      >
        올릴 글 복사
      </Button>
      {about.mode === "paste" ? (
        <>
          <input ref={chooser} type="file" accept=".txt,.md,.hwpx,.hwp,.docx" hidden onChange={choose} />
          <Button onClick={() => chooser.current?.click()}>파일에서</Button>
          <Button class="primary" onClick={() => copy(() => episode.text)}>
            복사
          </Button>
        </>
      ) : (
        <>
          <Button class="wide" onClick={() => copy(() => episode.text)}>
            복사
          </Button>
          <Button
            class={isDirty.value ? "primary" : ""}
            disabled={Boolean(file.value.readOnly)}
            aria-disabled={!isDirty.value}
            onClick={() => save(episode)}
          >
            {isDirty.value ? "저장" : "저장됨"}
          </Button>
        </>
      )}
    </div>
  );
}

export function BottomBar({ episode }: Props) {
  const { review } = episode;
  const [analysis, notes] = [review.analysis.value, review.notes.value];
  const position = review.current.value ? notes.indexOf(review.current.value) + 1 : 0;
  const showVerdict = () => {
    tab.value = "문체";
    overlay.value = "panel";
  };
  return (
    <footer class="bottom" aria-busy={!review.isCurrent.value}>
      {analysis && (review.isCurrent.value || !reading.value) ? (
        <>
          <Button class="link" title="판정 보기" onClick={showVerdict}>
            <Verdict summary={analysis.summary} />
          </Button>
          <span class="length">
            <span>공백 포함 {figure(analysis.summary.characters)}자</span>{" "}
            <span>공백 제외 {figure(analysis.charactersWithoutSpaces)}자</span>
          </span>
        </>
      ) : (
        <span class="length">
          {reading.value ? `연재를 읽는 중 (${reading.value.join("/")})` : "살펴보는 중…"}
        </span>
      )}
      {about.mode !== "paste" && episode.isDirty.value && (
        <Button class="link wide" onClick={() => showChanges(episode)}>
          바뀐 곳
        </Button>
      )}
      <span class="position">
        지적 {position > 0 && `${figure(position)}/`}
        {figure(notes.length)}
      </span>
      <Button aria-label="이전 지적" title="이전 지적 (Shift+F8)" onClick={() => review.step(-1)}>
        ↑
      </Button>
      <Button aria-label="다음 지적" title="다음 지적 (F8)" onClick={() => review.step(1)}>
        ↓<kbd>F8</kbd>
      </Button>
    </footer>
  );
}
