// What the server sends; studio/payloads.py writes it. Offsets count UTF-16 units.

export type Severity = "critical" | "high" | "medium" | "low";
export type Piece = [kind: "same" | "changed" | "add-space" | "drop-space", text: string];
export type Comparison = [before: Piece[], after: Piece[]];

export interface Range {
  from: number;
  to: number;
}

export interface Edit extends Range {
  insert: string;
}

export interface Place {
  episode: string;
  line: number;
}

export interface About {
  mode: "paste" | "file" | "folder";
  title: string;
  /** Names the folder, whatever the port. */
  key: string;
  llm: boolean;
  types: Record<string, string>;
  severities: Record<Severity, string>;
}

export interface Listed {
  name: string;
  version: string;
  hasUnsaved: boolean;
}

export interface Stamp {
  id: string;
  time: number;
}

export interface Unsaved extends Stamp {
  episode: string;
  text: string;
  base: string;
}

export interface Opened {
  text: string;
  /** Empty if there is no such file. */
  version: string;
  readOnly: string | null;
  isOffice: boolean;
  unsaved: Unsaved[];
}

export interface Fix {
  safe: boolean;
  comparison: Comparison;
  /** They count from the start of the note. */
  edits: Edit[];
}

export interface Finding {
  id: string;
  rule: string;
  type: string;
  severity: Severity;
  text: string;
  message: string;
  canAllow: boolean;
  related: Place[];
  /** Only in a note that has several findings. */
  fix: Fix | null;
}

export interface Note extends Range {
  id: string;
  line: number;
  text: string;
  type: string;
  severity: Severity;
  fix: Fix | null;
  alternatives: string[];
  hints: string[];
  findings: Finding[];
}

export interface Directive {
  id: string;
  type: string;
  line: number;
  instruction: string;
  findings: string[];
}

export interface Habit {
  text: string;
  count: number;
  usual: number;
  spans: Range[];
}

export interface SerialFinding {
  id: string;
  type: string;
  line: number;
  text: string;
  suggestion: string | null;
  related: Place[];
}

export interface Summary {
  verdict: "PASS" | "REVISE";
  characters: number;
  score: number | null;
  floor: number;
  findings: [type: string, severity: Severity][];
  serial: SerialFinding[];
}

export interface Analysis {
  summary: Summary;
  reason: string;
  charactersWithoutSpaces: number;
  scoreParts: [label: string, pointsLost: number][];
  hidden: number;
  voices: (Range & { voice: string })[];
  notes: Note[];
  directives: Directive[];
  habits: Habit[];
  /** Why a document can't take this text. */
  obstacle: string | null;
}

export interface Refusal {
  line: number;
  text: string;
  reason: string;
}

export interface PreviewRow {
  line: number;
  lead: string;
  trail: string;
  comparison: Comparison;
  messages: string[];
  edits: Edit[];
}

export interface Explanation {
  source: string;
  instruction: string;
  examples: [wrong: string, right: string | null][];
}

export interface SpeechRule {
  speaker: string;
  listener: string;
  level: string[];
  since: number;
}

export interface Glossary {
  characters: [name: string, forms: string[]][];
  places: string[];
  terms: string[];
  speech: SpeechRule[];
  levels: string[];
}

export interface Settings {
  profile: string;
  minSeverity: Severity;
  allowed: string[];
  ignored: { rule: string; message: string }[];
  dismissed: { id: string; text: string; sentence: string }[];
}

export interface Uses {
  episode: string;
  count: number;
  lines: { line: number; lead: string; trail: string }[];
}

export interface Rewrite {
  text: string;
  edits: Edit[];
  messages: string[];
  refused: Refusal[];
  stopped: string | null;
  calls: number;
}

export interface Fact {
  subject: string;
  attribute: string;
  value: string;
  quote: string;
  byWriter: boolean;
  isCurrent: boolean;
  place: Place | null;
}
