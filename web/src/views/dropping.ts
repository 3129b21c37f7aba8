// A file that is dropped on the page, or chosen, becomes the pasted text.

import { call } from "../api";
import { about } from "../state/about";
import { attempt, tell } from "../state/notices";
import { shown } from "../state/serial";

// As base64, it must fit in one request.
const MOST_BYTES = 10 * 1024 * 1024;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export const loadFile = (file: File) =>
  attempt(`${file.name} 파일을 읽지 못했습니다.`, async () => {
    if (file.size > MOST_BYTES) throw new Error("10MB까지 받습니다. 더 큰 파일은 폴더째 여세요.");
    const { text } = await call("decode", { name: file.name, data: await base64Of(file) });
    shown.value?.switchTo(text);
    tell("글만 가져왔습니다. 원래 파일은 바뀌지 않습니다.");
  });

export function listenForFiles(): void {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (about.mode === "paste") void loadFile(file);
    else tell("파일을 원고 폴더에 넣으면 회차 목록에 나타납니다.");
  });
}
