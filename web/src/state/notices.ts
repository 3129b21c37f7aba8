// What the page tells the writer in passing, and the dialog that is open.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { messageOf } from "../api";

interface Toast {
  text: string;
  detail?: string;
  undo?: () => unknown;
}

const TOAST_MS = 8000;

export const toast = signal<Toast | null>(null);
export const dialog = signal<VNode | null>(null);
let timer = 0;

export function tell(text: string, undo?: () => unknown): void {
  toast.value = { text, undo };
  clearTimeout(timer);
  timer = setTimeout(() => {
    toast.value = null;
  }, TOAST_MS);
}

/** A failure stays until it is closed. */
export async function attempt(failure: string, work: () => unknown): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    clearTimeout(timer);
    toast.value = { text: failure, detail: messageOf(error) };
    return false;
  }
}

export function showDialog(content: VNode | null): void {
  dialog.value = content;
}
