// The server's operations, as in studio/operations/.

import { signal } from "@preact/signals";
import type * as P from "./payloads";

type Of<Fields = unknown> = { episode: string } & Fields;
type OfText<Fields = unknown> = Of<{ text: string } & Fields>;
type Nothing = Record<string, never>;

interface Operations {
  about: [Nothing, P.About];
  episodes: [Nothing, P.Listed[]];
  status: [Of, { version: string; unsaved: P.Stamp[]; reading: [number, number] | null }];
  read: [Of, P.Opened];
  save: [OfText<{ version: string; as_utf8: boolean }>, { version: string }];
  obstacle: [OfText, string | null];
  keep: [{ unsaved: P.Unsaved }, null];
  forget: [P.Stamp, null];
  export: [OfText, { text: string }];
  decode: [{ name: string; data: string }, { text: string }];
  analyze: [OfText, P.Analysis];
  summarize: [Of, P.Summary];
  safe_fixes: [OfText, { rows: P.PreviewRow[]; refused: P.Refusal[] }];
  explain: [Of<{ rule: string }>, P.Explanation];
  dismiss: [OfText<{ findings: string[] }>, null];
  restore: [Of<{ findings: string[] }>, null];
  allow: [OfText<{ finding: string }>, { word: string }];
  rewrite: [OfText<{ directive: string }>, P.Rewrite];
  read_for_sense: [OfText, { found: number; stopped: string | null }];
  update_bible: [Of, { found: number; stopped: string | null }];
  facts: [Of, P.Fact[]];
  passage: [Of<{ cited: string; line: number }>, string];
  glossary: [Of, P.Glossary];
  set_word: [Of<{ key: "places" | "terms"; word: string; listed: boolean }>, null];
  set_character: [Of<{ name: string; forms: string[]; old_name: string }>, null];
  remove_character: [Of<{ name: string }>, null];
  set_speech: [Of<{ rule: P.SpeechRule; listed: boolean }>, null];
  learn_names: [Nothing, { added: number }];
  search: [{ words: string }, P.Uses[]];
  settings: [Of, P.Settings];
  set_option: [Of<{ key: "profile" | "min_severity"; value: string }>, null];
  set_allowed: [Of<{ word: string; listed: boolean }>, null];
  set_ignored: [Of<{ rule: string; listed: boolean }>, null];
}

export class Failure extends Error {
  constructor(
    readonly kind: "offline" | "changed" | "encoding" | "refused" | "internal",
    message: string,
  ) {
    super(message);
  }
}

export const isOnline = signal(true);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

export async function call<Name extends keyof Operations>(
  name: Name,
  fields: Operations[Name][0],
  options: RequestInit = {},
): Promise<Operations[Name][1]> {
  const request = { method: "POST", body: JSON.stringify(fields), ...options };
  const response = await fetch(`api/${name}`, request).catch(() => null);
  if (response?.status === 413) throw new Failure("refused", "너무 큽니다. 한 번에 16MB까지 받습니다.");
  // What answers without JSON is another program on this port, or a studio with another secret.
  const reply = await response?.json().catch(() => undefined);
  isOnline.value = reply !== undefined;
  if (reply === undefined) throw new Failure("offline", "스튜디오와 연결이 끊겼습니다.");
  if (!response?.ok) throw new Failure(reply.kind, reply.message);
  return reply;
}
