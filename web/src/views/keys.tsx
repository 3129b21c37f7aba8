// Shortcuts go by the key's place, so that they work in Hangul mode too.

import { redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import { dialog, showDialog } from "../state/notices";
import { overlay, shown } from "../state/serial";
import { Dialog } from "./parts";
import { save } from "./saving";

const SHORTCUTS = [
  ["F8, Shift+F8", "다음 지적, 이전 지적 (Alt+↓, Alt+↑도 됩니다)"],
  ["J, K", "다음 지적, 이전 지적 (글을 쓰는 중이 아닐 때)"],
  ["Enter, 1~9", "쪽지의 고칠 말 넣기"],
  ["I", "여기서만 넘기기"],
  ["A", "이 말은 늘 허용"],
  ["Esc", "쪽지를 닫고 원고로 돌아가기"],
  ["Ctrl+S", "저장"],
  ["Ctrl+Z, Ctrl+Y", "되돌리기, 다시 하기"],
  ["Ctrl+F", "찾기와 바꾸기"],
];

export const showKeys = () =>
  showDialog(
    <Dialog title="단축키">
      <dl class="keys">
        {SHORTCUTS.map(([keys, what]) => (
          <div key={keys}>
            <dt>{keys}</dt>
            <dd>{what}</dd>
          </div>
        ))}
      </dl>
    </Dialog>,
  );

function commandFor(event: KeyboardEvent): (() => unknown) | undefined {
  const episode = shown.value;
  if (!episode) return;
  const { review, editor } = episode;
  const { code, altKey, shiftKey } = event;
  const isTyping = (event.target as Element).closest("input:not([type=checkbox]), select, [contenteditable]");
  const step = (direction: 1 | -1) => () => review.step(direction);
  if (event.ctrlKey || event.metaKey) {
    if (code === "KeyS") return () => save(episode);
    const command = { KeyZ: shiftKey ? redo : undo, KeyY: redo, KeyF: openSearchPanel }[code];
    return command && !isTyping ? () => command(editor.view) : undefined;
  }
  if (code === "F8") return step(shiftKey ? -1 : 1);
  if (altKey) return { ArrowDown: step(1), ArrowUp: step(-1) }[code];
  if (code === "Escape" && !event.isComposing && !editor.isComposing) {
    return () => {
      overlay.value = review.lit.value = null;
      review.close();
    };
  }
  return isTyping ? undefined : { KeyJ: step(1), KeyK: step(-1) }[code];
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    const command = dialog.value || event.defaultPrevented ? undefined : commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
