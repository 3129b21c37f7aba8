// CodeMirror, set up for Korean prose. Every change that the page makes waits for the composition to end.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { search, searchKeymap } from "@codemirror/search";
import { type ChangeSpec, EditorState, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import type { Range } from "../payloads";

const PHRASES = {
  Find: "찾을 말",
  Replace: "바꿀 말",
  next: "다음",
  previous: "이전",
  replace: "바꾸기",
  "replace all": "모두 바꾸기",
  close: "닫기",
  "current match": "찾은 곳",
  "on line": "행",
  "replaced $ matches": "$곳을 바꿨습니다",
  "replaced match on line $": "$행에서 바꿨습니다",
  "Go to line": "갈 행",
  go: "가기",
  "Selection deleted": "고른 글을 지웠습니다",
};

// The other default bindings are a programmer's: they move, copy, indent or delete whole lines.
const PROSE_KEYS = defaultKeymap.filter(({ key = "" }) =>
  /^(Mod-)?(Arrow(Left|Right)|Home|End|Backspace|Delete)$|^(Arrow|Page)(Up|Down)$|^Mod-a$/.test(key),
);

function breakLine(view: EditorView): boolean {
  view.dispatch(view.state.replaceSelection("\n"), { scrollIntoView: true, userEvent: "input" });
  return true;
}

const repaint = StateEffect.define<DecorationSet>();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, change) =>
    change.effects.find((effect) => effect.is(repaint))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

interface Listeners {
  changed(update: ViewUpdate): void;
  /** The ids of the notes under the pointer. */
  clicked(notes: string[]): void;
}

export class Editor {
  readonly view: EditorView;
  private waiting: (() => void)[] = [];

  constructor(text: string, listeners: Listeners) {
    const release = () => void setTimeout(() => this.release());
    this.view = new EditorView({
      doc: text,
      extensions: [
        history({ minDepth: 1000 }),
        search({ top: true, literal: true }),
        keymap.of([
          { key: "Enter", run: breakLine, shift: breakLine },
          ...PROSE_KEYS,
          ...historyKeymap,
          ...searchKeymap,
        ]),
        marks,
        placeholder("여기에 원고를 쓰거나 붙여 넣으세요."),
        EditorState.phrases.of(PHRASES),
        EditorView.lineWrapping,
        EditorView.cspNonce.of(document.querySelector("script")?.nonce ?? ""),
        EditorView.contentAttributes.of({ "aria-label": "원고" }),
        EditorView.updateListener.of((update) => update.docChanged && listeners.changed(update)),
        EditorView.domEventObservers({
          compositionend: release,
          blur: release,
          click: ({ target }, view) => {
            if (view.state.selection.main.empty) listeners.clicked(notesAround(target as Element));
          },
        }),
        // CodeMirror would insert a dropped file as UTF-8, whatever it is.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      ],
    });
  }

  get doc(): Text {
    return this.view.state.doc;
  }

  get isComposing(): boolean {
    return this.view.compositionStarted && this.view.hasFocus;
  }

  /** The caret if it is in sight, or else the top of what is. */
  get readingPosition(): number {
    const { scrollDOM, state } = this.view;
    const { top, bottom } = scrollDOM.getBoundingClientRect();
    const caret = this.view.coordsAtPos(state.selection.main.head);
    if (caret && caret.bottom > top && caret.top < bottom) return state.selection.main.head;
    return this.view.lineBlockAtHeight(top - this.view.documentTop).from;
  }

  whenComposed(work: () => void): void {
    if (!this.waiting.includes(work)) this.waiting.push(work);
    this.release();
  }

  paint(decorations: DecorationSet): void {
    this.view.dispatch({ effects: repaint.of(decorations) });
  }

  /** One step of undo. Call it within `whenComposed`. */
  change(changes: ChangeSpec): void {
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** What both texts begin and end with is left alone, so the caret stays near its words. */
  replace(text: string): void {
    const old = this.doc.toString();
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head++;
    while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.change({ from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) });
  }

  /** Puts the caret there. Call it within `whenComposed`. */
  reveal({ from }: Range): void {
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
  }

  keepCaretInSight(): void {
    this.view.dispatch({
      effects: EditorView.scrollIntoView(this.view.state.selection.main.head, { yMargin: 40 }),
    });
  }

  private release(): void {
    // The next syllable may have begun as soon as the last one ended.
    while (!this.isComposing && this.waiting.length) this.waiting.shift()?.();
  }
}

function notesAround(element: Element | null): string[] {
  const mark = element?.closest<HTMLElement>("[data-note]");
  return mark ? [mark.dataset.note ?? "", ...notesAround(mark.parentElement)] : [];
}
