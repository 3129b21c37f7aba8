import { signal } from "@preact/signals";

/** The types and severities that the writer has switched off. */
export const hiddenKinds = signal<ReadonlySet<string>>(new Set());

export const isShown = (type: string, severity: string) =>
  !hiddenKinds.value.has(type) && !hiddenKinds.value.has(severity);

export function setHidden(kinds: string[], isHidden: boolean): void {
  const others = [...hiddenKinds.value].filter((kind) => !kinds.includes(kind));
  hiddenKinds.value = new Set(isHidden ? [...others, ...kinds] : others);
}
