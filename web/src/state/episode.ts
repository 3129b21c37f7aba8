// An open episode: its text, its file, and the unsaved texts that this or another window left.

import { Text } from "@codemirror/state";
import { batch, computed, signal } from "@preact/signals";
import { call, Failure, messageOf } from "../api";
import { Editor } from "../editor/editor";
import type { Opened, Stamp, Unsaved } from "../payloads";
import { tell } from "./notices";
import { isForgotten, now, post } from "./outbox";
import { Review } from "./review";

const newId = () => crypto.randomUUID().replaceAll("-", "");
const signatureOf = (stamps: Stamp[]) => stamps.map(({ id, time }) => `${id}@${time}`).join();

export class Episode {
  readonly editor: Editor;
  readonly review: Review;
  /** As it was last read or written. */
  readonly file;
  readonly isDirty = signal(false);
  readonly isRestored = signal(false);
  readonly readingProblem = signal<string | null>(null);
  /** Unsaved texts other than the one in the editor. */
  readonly others = signal<Unsaved[]>([]);
  readonly hasConflict = computed(() => this.isDirty.value && this.base.value !== this.file.value.version);

  /** The version of the file that the text in the editor began as. */
  private readonly base = signal("");
  private readonly savedDoc = computed(() => Text.of(this.file.value.text.split("\n")));
  /** Each window writes under an id of its own, so none overwrites another's text. */
  private id = newId();
  private inherited: Unsaved | undefined;
  private seen = "";
  private saving: Promise<unknown> | null = null;

  constructor(
    readonly name: string,
    opened: Opened,
  ) {
    // A reloaded window takes up its own text, and a new one the newest.
    const own = sessionStorage.getItem(name);
    this.inherited = opened.unsaved.find(({ id }) => own === null || id === own);
    this.file = signal(opened);
    this.base.value = this.inherited?.base ?? opened.version;
    this.isDirty.value = this.isRestored.value = Boolean(this.inherited);
    this.editor = new Editor(this.inherited?.text ?? opened.text, {
      changed: (update) => {
        this.keep();
        this.review.follow(update.changes);
      },
      clicked: (notes) => this.review.pick(notes),
    });
    this.review = new Review(name, this.editor, opened.isOffice);
    this.listOthers(opened.unsaved);
  }

  get text(): string {
    return this.editor.doc.toString();
  }

  /** With `over`, the writer has seen that version of the file and gives it up. */
  async save({ over, asUtf8 = false }: { over?: string; asUtf8?: boolean } = {}): Promise<void> {
    while (this.saving) await this.saving;
    const [text, version] = [this.text, over ?? this.base.value];
    const request = call("save", { episode: this.name, text, version, as_utf8: asUtf8 });
    this.saving = request.catch(() => {});
    try {
      const written = await request;
      batch(() => {
        this.file.value = { ...this.file.value, text, version: written.version };
        this.base.value = written.version;
        this.keep();
      });
    } finally {
      this.saving = null;
    }
  }

  /** Looks whether the file, or another window's text, has changed. */
  async compare(status: { version: string; unsaved: Stamp[] }): Promise<void> {
    const isSame = status.version === this.file.value.version && !this.readingProblem.value;
    if (!isSame || signatureOf(this.foreign(status.unsaved)) !== this.seen) await this.reread();
  }

  async reread(): Promise<void> {
    const known = this.file.value;
    try {
      const opened = await call("read", { episode: this.name });
      this.readingProblem.value = null;
      if (this.saving || this.file.value !== known || this.editor.isComposing) return;
      if (opened.version !== known.version) batch(() => this.meet(opened, known));
      this.listOthers(opened.unsaved);
    } catch (error) {
      if (!(error instanceof Failure && error.kind === "offline"))
        this.readingProblem.value = messageOf(error);
    }
  }

  /** Puts another text in the editor. The present one stays among `others` if it isn't saved. */
  switchTo(text: string, base = this.file.value.version, source?: Unsaved): void {
    this.editor.whenComposed(() => {
      const aside = this.isDirty.value ? [this.keep()] : [];
      this.id = newId();
      this.inherited = source;
      this.base.value = base;
      this.editor.replace(text);
      this.keep();
      this.listOthers([...aside, ...this.others.value]);
    });
  }

  revert(): void {
    this.editor.whenComposed(() => this.editor.replace(this.file.value.text));
  }

  discard({ id, time }: Unsaved): void {
    post({ id, time });
    this.listOthers(this.others.value);
  }

  private meet(opened: Opened, known: Opened): void {
    const follows = !this.isDirty.value && opened.version !== "";
    this.file.value = opened;
    if (opened.text === known.text && this.base.value === known.version) this.base.value = opened.version;
    if (follows && opened.text !== this.text) {
      this.editor.replace(opened.text);
      tell("다른 곳에서 바뀐 파일을 불러왔습니다.");
    }
    this.keep();
  }

  private keep(): Unsaved {
    this.isDirty.value = !this.editor.doc.eq(this.savedDoc.value);
    if (!this.isDirty.value) {
      this.base.value = this.file.value.version;
      this.isRestored.value = false;
    }
    const stamp = { id: this.id, time: now() };
    const unsaved = { ...stamp, episode: this.name, text: this.text, base: this.base.value };
    post(this.isDirty.value ? unsaved : stamp);
    sessionStorage.setItem(this.name, this.id);
    if (this.inherited) post({ id: this.inherited.id, time: this.inherited.time });
    this.inherited = undefined;
    return unsaved;
  }

  private foreign<Each extends Stamp>(stamps: Each[]): Each[] {
    const isInherited = ({ id, time }: Stamp) => id === this.inherited?.id && time === this.inherited.time;
    return stamps.filter((each) => each.id !== this.id && !isInherited(each) && !isForgotten(each));
  }

  private listOthers(unsaved: Unsaved[]): void {
    const others = this.foreign(unsaved);
    this.seen = signatureOf(others);
    this.others.value = others;
  }
}
