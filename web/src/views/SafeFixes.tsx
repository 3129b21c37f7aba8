import { undo } from "@codemirror/commands";
import type { Text } from "@codemirror/state";
import { useState } from "preact/hooks";
import { call } from "../api";
import { figure } from "../format";
import type { PreviewRow, Refusal } from "../payloads";
import type { Episode } from "../state/episode";
import { attempt, showDialog, tell } from "../state/notices";
import { Change, Choice, Dialog, Rows } from "./parts";

export const previewSafeFixes = (episode: Episode) =>
  attempt("고칠 곳을 찾지 못했습니다.", async () => {
    const { doc } = episode.editor;
    const preview = await call("safe_fixes", { episode: episode.name, text: doc.toString() });
    if (episode.editor.doc !== doc) throw new Error("그사이 글이 바뀌었습니다.");
    showDialog(<Preview episode={episode} doc={doc} {...preview} />);
  });

/** The toast's undo is offered only for as long as nothing else has changed. */
export function tellChanged({ editor }: Episode, message: string): void {
  const { doc } = editor;
  tell(message, () =>
    editor.doc === doc ? undo(editor.view) : tell("그 뒤에 쓴 글이 있습니다. Ctrl+Z를 쓰세요."),
  );
  editor.view.focus();
}

interface Props {
  episode: Episode;
  doc: Text;
  rows: PreviewRow[];
  refused: Refusal[];
}

function Preview({ episode, doc, rows, refused }: Props) {
  const [left, setLeft] = useState<PreviewRow[]>([]);
  const chosen = rows.filter((row) => !left.includes(row));
  const toggle = (row: PreviewRow) =>
    setLeft(left.includes(row) ? left.filter((each) => each !== row) : [...left, row]);
  const apply = () =>
    attempt("고치지 못했습니다.", async () => {
      await episode.review.apply(
        doc,
        chosen.flatMap((row) => row.edits),
      );
      tellChanged(episode, `${figure(chosen.length)}곳을 고쳤습니다.`);
    });
  return (
    <Dialog
      title="확실한 것 모두 고치기"
      actions={
        chosen.length > 0 && (
          <Choice isPrimary action={apply}>
            {figure(chosen.length)}곳 고치기
          </Choice>
        )
      }
    >
      {rows.length === 0 && <p>확실하게 고칠 곳이 없습니다.</p>}
      <Rows items={rows}>
        {(row) => (
          <li>
            <label class="preview">
              <input type="checkbox" checked={!left.includes(row)} onChange={() => toggle(row)} />
              <span>
                <span class="context">{row.lead}</span>
                <Change comparison={row.comparison} />
                <span class="context">{row.trail}</span>
                <small>
                  {row.line}행 · {row.messages.join(" ")}
                </small>
              </span>
            </label>
          </li>
        )}
      </Rows>
      <Refusals refused={refused} />
    </Dialog>
  );
}

export const Refusals = ({ refused }: { refused: Refusal[] }) => (
  <>
    {refused.length > 0 && <h3>고치지 않는 곳</h3>}
    <Rows items={refused}>
      {({ line, text, reason }) => (
        <li class="aside">
          {line}행 ‘{text}’: {reason}
        </li>
      )}
    </Rows>
  </>
);
