// The writer's answers to a note. Each lasting one can be taken back from its toast.

import { call } from "../api";
import type { Edit, Finding, Note } from "../payloads";
import { attempt, tell } from "./notices";
import type { Review } from "./review";
import { reconsider } from "./serial";

export const changeSettings = (change: () => Promise<unknown>) =>
  attempt("바꾸지 못했습니다.", async () => {
    await change();
    reconsider();
  });

export const accept = (review: Review, note: Note, edits: Edit[]) =>
  attempt("고치지 못했습니다.", () => review.accept(note, edits));

export const wholeNote = (note: Note, insert: string): Edit[] => [{ from: 0, to: note.text.length, insert }];

export function ignoreHere(review: Review, note: Note, findings = note.findings): Promise<boolean> {
  const fields = { episode: review.episode, findings: findings.map(({ id }) => id) };
  return silence(review, note, async (text) => {
    await call("dismiss", { ...fields, text });
    return ["여기서는 넘깁니다.", () => call("restore", fields)];
  });
}

export function allowWord(review: Review, note: Note, finding: Finding): Promise<boolean> {
  const { episode } = review;
  return silence(review, note, async (text) => {
    const { word } = await call("allow", { episode, text, finding: finding.id });
    return [
      `‘${word}’: 앞으로 지적하지 않습니다.`,
      () => call("set_allowed", { episode, word, listed: false }),
    ];
  });
}

export function turnOff(review: Review, note: Note, { rule }: Finding): Promise<boolean> {
  const set = (listed: boolean) => call("set_ignored", { episode: review.episode, rule, listed });
  return silence(review, note, async () => {
    await set(true);
    return ["이 규칙을 껐습니다.", () => set(false)];
  });
}

type Outcome = [message: string, undo: () => Promise<unknown>];

// Answers are recorded in order, so that the toast is always that of the last.
let recording: Promise<unknown> = Promise.resolve();

async function silence(review: Review, note: Note, answer: (text: string) => Promise<Outcome>) {
  const text = review.analysedText;
  const request = recording.then(() => answer(text));
  recording = request.catch(() => {});
  review.settle(note);
  const isDone = await attempt("기록하지 못했습니다.", async () => {
    const [message, undo] = await request;
    tell(message, () => changeSettings(undo));
  });
  reconsider();
  return isDone;
}
