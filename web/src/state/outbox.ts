// Unsaved text on its way to the server, which keeps it on disk. Until then localStorage holds it.

import { signal } from "@preact/signals";
import { call, messageOf } from "../api";
import type { Stamp, Unsaved } from "../payloads";
import { about } from "./about";

/** A text to keep, or without one, the stamp of a text to forget. */
export type Parcel = Unsaved | Stamp;

const PREFIX = `novelkit/1/${about.key}/`;
const DELAY_MS = 200;
const CHARACTERS_PER_MS = 50;
const RETRY_MS = 2000;

const waiting = new Map<string, Parcel>();
const forgotten = new Map<string, number>();
let timer = 0;
let sending = Promise.resolve();
let lastTime = 0;

/** Why the server hasn't kept the text. */
export const keepingProblem = signal<string | null>(null);

export const waitingTexts = () => [...waiting.values()].filter((parcel) => "text" in parcel) as Unsaved[];

export const isForgotten = ({ id, time }: Stamp) => time <= (forgotten.get(id) ?? -1);

export function now(): number {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return lastTime;
}

export function post(parcel: Parcel): void {
  if (!("text" in parcel)) forgotten.set(parcel.id, parcel.time);
  waiting.set(parcel.id, parcel);
  // Sending a whole book five times a second would slow the typing.
  const length = "text" in parcel ? parcel.text.length : 0;
  timer ||= setTimeout(flush, Math.min(RETRY_MS, Math.max(DELAY_MS, length / CHARACTERS_PER_MS)));
}

export function flush(): Promise<void> {
  clearTimeout(timer);
  timer = 0;
  store();
  sending = sending.then(send);
  return sending;
}

async function send(): Promise<void> {
  const parcels = [...waiting.values()];
  try {
    // A text is forgotten only once the one that replaces it is kept.
    for (const parcel of parcels.sort((a, b) => Number("text" in b) - Number("text" in a))) {
      await ("text" in parcel ? call("keep", { unsaved: parcel as Unsaved }) : call("forget", parcel));
      if (waiting.get(parcel.id) === parcel) waiting.delete(parcel.id);
      if ((stored(PREFIX + parcel.id)?.time ?? 0) <= parcel.time) localStorage.removeItem(PREFIX + parcel.id);
    }
    keepingProblem.value = null;
  } catch (error) {
    keepingProblem.value = messageOf(error);
    timer ||= setTimeout(flush, RETRY_MS);
  }
}

function store(): void {
  for (const parcel of waiting.values()) {
    const isNewest = (stored(PREFIX + parcel.id)?.time ?? 0) <= parcel.time;
    try {
      if (isNewest) localStorage.setItem(PREFIX + parcel.id, JSON.stringify(parcel));
    } catch {
      // The storage is full. The server still gets the text, and leaving before then is questioned.
    }
  }
}

function stored(key: string): Parcel | null {
  return JSON.parse(localStorage.getItem(key) ?? "null");
}

function sendOnLeaving(): void {
  store();
  // A browser sends at most 64 KiB after its page has gone.
  for (const unsaved of waitingTexts()) call("keep", { unsaved }, { keepalive: true }).catch(() => {});
}

/** Sends what an earlier page left behind. */
export function startOutbox(): Promise<void> {
  for (const key of Object.keys(localStorage)) {
    const parcel = key.startsWith(PREFIX) && stored(key);
    if (parcel) post(parcel);
  }
  addEventListener("pagehide", sendOnLeaving);
  addEventListener("beforeunload", (event) => {
    void flush();
    if (waitingTexts().length) event.preventDefault();
  });
  document.addEventListener("visibilitychange", flush);
  return flush();
}
