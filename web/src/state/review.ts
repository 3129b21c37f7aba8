// An episode's findings: asking for them, following the typing, and walking through them.

import { type ChangeDesc, ChangeSet, type Text } from "@codemirror/state";
import { batch, computed, effect, signal } from "@preact/signals";
import { call, messageOf } from "../api";
import type { Editor } from "../editor/editor";
import { marksOf } from "../editor/marks";
import type { Analysis, Edit, Note, Range } from "../payloads";
import { isShown } from "./filters";

const TYPING_PAUSE_MS = 250;

export class Review {
  readonly analysis = signal<Analysis | null>(null);
  readonly problem = signal<string | null>(null);
  readonly isCurrent = signal(false);
  readonly current = signal<Note | null>(null);
  /** The places of a habit or a directive, and its name. */
  readonly lit = signal<{ name: string; ranges: Range[] } | null>(null);
  /** Whether the open note is to take the keyboard. */
  readonly wantsFocus = signal(false);
  /** False after a click in the text, where the keys still type. */
  readonly hasKeys = signal(false);
  readonly notes = computed(() =>
    (this.analysis.value?.notes ?? []).filter(
      (note) =>
        !this.settled.value.has(note) && note.findings.some((each) => isShown(each.type, each.severity)),
    ),
  );
  /** The text that `analysis` is about. */
  analysedText = "";
  lastTyped = 0;

  private readonly settled = signal<ReadonlySet<Note>>(new Set());
  /** What was typed since `analysedText`. */
  private drift: ChangeDesc;
  private turn = 0;
  private isAsking = false;
  private timer = 0;

  constructor(
    readonly episode: string,
    private readonly editor: Editor,
    private readonly isOffice: boolean,
  ) {
    this.drift = ChangeSet.empty(editor.doc.length).desc;
    effect(() => {
      void [this.notes.value, this.current.value, this.lit.value];
      // Later, since this may run within the editor's own update.
      queueMicrotask(() => editor.whenComposed(this.paint));
    });
  }

  /** Analyses the text again. A reply to any earlier request is dropped. */
  refresh(delay = 0): void {
    this.turn++;
    this.isCurrent.value = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = 0;
      void this.ask();
    }, delay);
  }

  follow(changes: ChangeSet): void {
    this.drift = this.drift.composeDesc(changes.desc);
    this.lastTyped = Date.now();
    if (this.current.value && !this.isIntact(this.current.value)) this.current.value = null;
    this.refresh(TYPING_PAUSE_MS);
  }

  /** Resolves once the findings are those of the text in the editor, or can't be had. */
  ready(): Promise<void> {
    return new Promise((resolve) => {
      const stop = effect(() => {
        if (this.isCurrent.value || this.problem.value) queueMicrotask(() => resolve(stop()));
      });
    });
  }

  /** After a click in the text, which keeps the keyboard. */
  pick(ids: string[]): void {
    const hit = this.notes.value.filter((note) => ids.includes(note.id) && this.isIntact(note));
    this.current.value = hit.sort((a, b) => a.text.length - b.text.length)[0] ?? null;
    this.hasKeys.value = false;
    if (hit.length) requestAnimationFrame(() => this.editor.keepCaretInSight());
  }

  select(note: Note): void {
    this.current.value = note;
    this.wantsFocus.value = this.hasKeys.value = true;
    this.editor.whenComposed(() => this.editor.reveal(this.place(note)));
  }

  close(): void {
    this.current.value = null;
    this.editor.view.focus();
  }

  step(direction: 1 | -1): void {
    const notes = this.notes.value.filter((note) => this.isIntact(note));
    const own = this.current.value ? notes.indexOf(this.current.value) : -1;
    const position = this.editor.readingPosition;
    const behind = notes.filter((note) => this.place(note).to < position).length;
    const index = own < 0 ? behind - Number(direction < 0) : own + direction;
    const next = notes.at(index % notes.length);
    if (next) this.select(next);
  }

  /** Each call goes on to the next of the places. */
  light(name: string, ranges: Range[]): void {
    const caret = this.lit.value?.name === name ? this.editor.view.state.selection.main.head : -1;
    const places = ranges.map(this.place);
    const next = places.find(({ from }) => from > caret) ?? places[0];
    this.lit.value = { name, ranges };
    this.current.value = null;
    if (next) this.editor.whenComposed(() => this.editor.reveal(next));
  }

  /** Hides the note until the next analysis, and opens the one after it. */
  settle(note: Note): void {
    const later = this.notes.value.slice(this.notes.value.indexOf(note) + 1);
    const next = later.find((each) => this.isIntact(each));
    this.settled.value = new Set([...this.settled.value, note]);
    // The text doesn't get the keyboard back, or one Enter too many would break a line.
    if (next) this.select(next);
    else this.current.value = null;
  }

  /** The edits count from the start of the note. */
  async accept(note: Note, edits: Edit[]): Promise<void> {
    if (!this.isIntact(note)) throw new Error("그사이 글이 바뀌었습니다.");
    const start = this.place(note).from;
    const placed = edits.map((edit) => ({ ...edit, from: start + edit.from, to: start + edit.to }));
    await this.apply(this.editor.doc, placed);
    this.settle(note);
  }

  /** Makes edits that were worked out for `doc`, unless the text has changed or the file couldn't take them. */
  async apply(doc: Text, edits: Edit[]): Promise<void> {
    const changes = ChangeSet.of(edits, doc.length);
    if (this.isOffice && !this.analysis.value?.obstacle) {
      const obstacle = await call("obstacle", { episode: this.episode, text: changes.apply(doc).toString() });
      if (obstacle) throw new Error(obstacle);
    }
    await new Promise<void>((resolve, reject) =>
      this.editor.whenComposed(() => {
        if (this.editor.doc.eq(doc)) resolve(this.editor.change(changes));
        else reject(new Error("그사이 글이 바뀌었습니다."));
      }),
    );
  }

  private readonly place = ({ from, to }: Range): Range => {
    const start = this.drift.mapPos(from, 1);
    return { from: start, to: Math.max(start, this.drift.mapPos(to, -1)) };
  };

  private isIntact(note: Note): boolean {
    const { from, to } = this.place(note);
    return this.editor.doc.sliceString(from, to) === note.text;
  }

  private readonly paint = (): void => {
    const picture = {
      voices: this.analysis.value?.voices ?? [],
      notes: this.notes.value.filter((note) => this.isIntact(note)),
      current: this.current.value,
      lit: this.lit.value?.ranges ?? [],
    };
    this.editor.paint(marksOf(picture, this.place, this.editor.doc.length));
  };

  private async ask(): Promise<void> {
    if (this.isAsking) return;
    const [turn, text] = [this.turn, this.editor.doc.toString()];
    this.isAsking = true;
    try {
      const analysis = await call("analyze", { episode: this.episode, text });
      this.editor.whenComposed(() => turn === this.turn && batch(() => this.show(analysis, text)));
    } catch (error) {
      if (turn === this.turn) this.problem.value = messageOf(error);
    }
    this.isAsking = false;
    if (turn !== this.turn && !this.timer) void this.ask();
  }

  private show(analysis: Analysis, text: string): void {
    // A note's id changes with its sentence, so the open one is found again by its place.
    const open = this.current.value;
    const start = open && this.place(open).from;
    const same = analysis.notes.filter((note) => note.from === start && note.type === open?.type);
    const habit = analysis.habits.find(({ text }) => text === this.lit.value?.name);
    this.drift = ChangeSet.empty(text.length).desc;
    this.analysedText = text;
    this.analysis.value = analysis;
    this.current.value = same.find((note) => note.text === open?.text) ?? same[0] ?? null;
    this.lit.value = habit ? { name: habit.text, ranges: habit.spans } : null;
    this.settled.value = new Set();
    this.problem.value = null;
    this.isCurrent.value = true;
  }
}
