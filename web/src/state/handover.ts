// Text typed while the server was down goes to the studio's new address, from window to window.

import type { Unsaved } from "../payloads";
import { about } from "./about";
import { flush, post, waitingTexts } from "./outbox";

const LINK = /^http:\/\/(127\.0\.0\.1|localhost)(:\d+)?\/[\w-]{43}\/$/;
const WINDOW_NAME = "novelkit-handover";
const PATIENCE_MS = 15_000;

/** Resolves once the new server has the texts. */
export function handOver(written: string): Promise<void> {
  const link = written.trim().replace(/#.*/, "");
  if (!LINK.test(link)) throw new Error("검은 창의 첫 줄에 나온 주소를 끝까지 붙여 넣어 주세요.");
  const { origin, pathname } = new URL(link);
  const other = open(link + location.hash, `${WINDOW_NAME}-${Date.now()}`);
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS, new Error("그 주소에서 답이 없습니다."));
    addEventListener("message", ({ source, data }) => {
      if (!other || source !== other) return;
      if (data.kept) resolve();
      else if (data.key === about.key) other.postMessage({ pathname, texts: waitingTexts() }, origin);
      else reject(new Error("그 주소에는 다른 폴더가 열려 있습니다."));
    });
  });
}

/** In the new window, before any episode is opened. The sender shows that it knows the secret. */
export async function takeOver(): Promise<void> {
  if (!opener || !window.name.startsWith(WINDOW_NAME)) return;
  window.name = "";
  const texts = await new Promise<Unsaved[] | null>((resolve) => {
    setTimeout(resolve, PATIENCE_MS / 5, null);
    addEventListener("message", ({ data }) => data.pathname === location.pathname && resolve(data.texts));
    opener.postMessage({ key: about.key }, "*");
  });
  texts?.forEach(post);
  await flush();
  if (texts && !waitingTexts().length) opener.postMessage({ kept: true }, "*");
}
