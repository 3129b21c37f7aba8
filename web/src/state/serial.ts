// The list of episodes with their summaries, which of them is open, and watching the disk.

import { signal } from "@preact/signals";
import { call, isOnline, messageOf } from "../api";
import type { Listed, Place, Summary } from "../payloads";
import { about } from "./about";
import { Episode } from "./episode";
import { setHidden } from "./filters";
import { attempt } from "./notices";
import { flush } from "./outbox";

const POLL_MS = 1500;
const POLLS_PER_LISTING = 4;
const QUIET_MS = 1500;
const LAST_OPENED = `novelkit/last/${about.key}`;

export const listing = signal<Listed[]>([]);
export const isListed = signal(false);
/** Of the saved files. A string says why there is none. */
export const summaries = signal<ReadonlyMap<string, Summary | string>>(new Map());
export const opened = signal<ReadonlyMap<string, Episode>>(new Map());
export const shown = signal<Episode | null>(null);
export const reading = signal<[done: number, total: number] | null>(null);
/** Counts the changes of settings, glossary and silenced findings. */
export const settingsEdition = signal(0);
/** On a narrow screen, what lies over the text. */
export const overlay = signal<"episodes" | "panel" | null>(null);

const stale = new Set<string>();
let isSummarizing = false;
let wanted = "";

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const nameInAddress = () => new URLSearchParams(location.hash.slice(1)).get("episode");

/** An open episode's own analysis includes what isn't saved yet. */
export function summaryOf(name: string): Summary | string | undefined {
  const episode = opened.value.get(name);
  const isLive = episode === shown.value || episode?.isDirty.value;
  return (isLive && episode?.review.analysis.value?.summary) || summaries.value.get(name);
}

export async function openEpisode(name: string): Promise<Episode | null> {
  wanted = name;
  await attempt(`${name} 파일을 열지 못했습니다.`, async () => {
    const read = opened.value.has(name) ? null : await call("read", { episode: name });
    if (read && !opened.value.has(name))
      opened.value = new Map(opened.value).set(name, new Episode(name, read));
  });
  const episode = opened.value.get(name);
  if (!episode || wanted !== name) return null;
  const address = `#${new URLSearchParams({ episode: name })}`;
  if (nameInAddress() !== name) history[shown.value ? "pushState" : "replaceState"](null, "", address);
  overlay.value = null;
  if (shown.value !== episode) {
    shown.value = episode;
    episode.review.refresh();
    localStorage.setItem(LAST_OPENED, name);
  }
  return episode;
}

/** Opens the finding there if it still stands, and else lights up the line. */
export async function jumpTo(place: Place, findingId?: string): Promise<void> {
  const episode = await openEpisode(place.episode);
  if (!episode) return;
  const { review, editor } = episode;
  await review.ready();
  const note = review.analysis.value?.notes.find(({ findings }) =>
    findings.some(({ id }) => id === findingId),
  );
  if (note) {
    setHidden([note.type, note.severity], false);
    review.select(note);
  } else if (review.isCurrent.value) {
    review.light("", [editor.doc.line(Math.min(place.line, editor.doc.lines))]);
    editor.view.focus();
  }
}

/** After a change that may alter any episode's findings. */
export function reconsider(): void {
  settingsEdition.value++;
  shown.value?.review.refresh();
  void summarizeAll();
}

export async function list(): Promise<void> {
  const [old, present] = [listing.value, await call("episodes", {})];
  const versions = (episodes: Listed[]) => episodes.map(({ name, version }) => name + version).join();
  if (JSON.stringify(old) !== JSON.stringify(present)) listing.value = present;
  if (versions(old) !== versions(present)) reconsider();
}

async function summarizeAll(): Promise<void> {
  if (about.mode !== "folder") return;
  for (const { name } of listing.value) stale.add(name);
  if (isSummarizing) return;
  isSummarizing = true;
  for (const name of stale) {
    // The episode in the editor comes first.
    await shown.value?.review.ready();
    while (!isOnline.value || Date.now() - (shown.value?.review.lastTyped ?? 0) < QUIET_MS) await pause(300);
    stale.delete(name);
    const summary = await call("summarize", { episode: name }).catch(messageOf);
    if (isOnline.value) summaries.value = new Map(summaries.value).set(name, summary);
    else stale.add(name);
  }
  isSummarizing = false;
}

async function look(withListing: boolean): Promise<void> {
  const [episode, wasOnline] = [shown.value, isOnline.value];
  if (withListing || !episode) await list();
  if (!episode) return;
  const status = await call("status", { episode: episode.name });
  reading.value = status.reading;
  await episode.compare(status);
  if (!wasOnline) {
    void flush();
    episode.review.refresh();
  }
}

export async function startSerial(): Promise<void> {
  listing.value = await call("episodes", {});
  isListed.value = true;
  const names = listing.value.map(({ name }) => name);
  const choices = [nameInAddress(), localStorage.getItem(LAST_OPENED), names[0]];
  const first = choices.find((name) => name && names.includes(name));
  if (first) await openEpisode(first);
  void summarizeAll();
  addEventListener("popstate", () => void openEpisode(nameInAddress() ?? wanted));
  // The writer may have been in another program, with the settings.
  addEventListener("focus", () => {
    shown.value?.review.refresh();
    look(true).catch(() => {});
  });
  for (let polls = 1; ; polls++) {
    await pause(POLL_MS);
    // A failure shows through `isOnline`.
    await look(polls % POLLS_PER_LISTING === 0).catch(() => {});
  }
}
