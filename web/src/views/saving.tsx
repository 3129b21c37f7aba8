// Saving, copying, and the questions that come up when two texts disagree.

import { Failure } from "../api";
import { moment } from "../format";
import type { Unsaved } from "../payloads";
import { about } from "../state/about";
import type { Episode } from "../state/episode";
import { attempt, showDialog, tell } from "../state/notices";
import { list } from "../state/serial";
import { Difference } from "./Difference";
import { Choice, Dialog } from "./parts";

type SaveOptions = Parameters<Episode["save"]>[0];

export async function save(episode: Episode, options: SaveOptions = {}): Promise<void> {
  if (about.mode === "paste") return tell("붙여 넣은 글은 저절로 보관됩니다. ‘복사’로 가져가세요.");
  if (!episode.isDirty.value) return;
  await attempt("저장하지 못했습니다. 쓴 글은 그대로 있습니다.", async () => {
    try {
      await episode.save(options);
      list().catch(() => {});
    } catch (error) {
      const kind = error instanceof Failure && error.kind;
      if (kind === "changed") await episode.reread().then(() => showConflict(episode));
      else if (kind === "encoding" && !options.asUtf8) askForUtf8(episode, options);
      else throw error;
    }
  });
}

export const copy = (text: () => string | Promise<string>) =>
  attempt("복사하지 못했습니다.", async () => {
    // Safari takes the text late only if it was promised during the click.
    const written = Promise.resolve(text()).then((ready) => new Blob([ready], { type: "text/plain" }));
    await Promise.all([written, navigator.clipboard.write([new ClipboardItem({ "text/plain": written })])]);
    tell("복사했습니다.");
  });

export function download(episode: Episode): void {
  const href = URL.createObjectURL(new Blob([episode.text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), {
    href,
    download: episode.name.replace(/\.\w+$/, ".txt"),
  }).click();
}

function askForUtf8(episode: Episode, options: SaveOptions): void {
  const convert = () => save(episode, { ...options, asUtf8: true });
  showDialog(
    <Dialog
      title="이 파일에 담을 수 없는 글자가 있습니다"
      actions={
        <Choice isPrimary action={convert}>
          UTF-8로 바꿔 저장
        </Choice>
      }
    >
      <p>
        파일의 인코딩에 없는 글자(이모지 등)가 있어 아직 저장하지 않았습니다. UTF-8로 바꾸면 모든 글자를 담을
        수 있습니다.
      </p>
    </Dialog>,
  );
}

export function showConflict(episode: Episode): void {
  const { text, version } = episode.file.value;
  showDialog(
    <Dialog
      title={version ? "그사이 파일이 바뀌었습니다" : "파일이 없어졌습니다"}
      actions={
        <>
          {version && (
            <Choice action={() => episode.switchTo(episode.file.value.text)}>파일의 글 불러오기</Choice>
          )}
          <Choice action={() => save(episode, { over: version })}>
            {version ? "내 글로 덮어쓰기" : "파일 다시 만들기"}
          </Choice>
        </>
      }
    >
      {version && <p>불러오면 내 글은 따로 남겨 둡니다. 덮어쓴 파일은 novelkit undo로 되살릴 수 있습니다.</p>}
      <Difference before={text} after={episode.text} names={["파일에만 있는 글", "내 글에만 있는 글"]} />
    </Dialog>,
  );
}

export function showChanges(episode: Episode): void {
  const revert = () => {
    const { text } = episode;
    episode.revert();
    tell("저장한 글로 돌아갔습니다.", () => episode.switchTo(text));
  };
  showDialog(
    <Dialog
      title="저장한 뒤로 바뀐 곳"
      actions={
        <>
          <Choice action={revert}>바뀐 곳 버리기</Choice>
          <Choice isPrimary action={() => save(episode)}>
            저장
          </Choice>
        </>
      }
    >
      <Difference before={episode.file.value.text} after={episode.text} names={["지운 글", "새로 쓴 글"]} />
    </Dialog>,
  );
}

export function showOther(episode: Episode, other: Unsaved): void {
  showDialog(
    <Dialog
      title={`${moment(other.time)}에 쓰던 글`}
      actions={
        <>
          <Choice action={() => episode.discard(other)}>그 글 버리기</Choice>
          <Choice isPrimary action={() => episode.switchTo(other.text, other.base, other)}>
            그 글 불러오기
          </Choice>
        </>
      }
    >
      <p>불러오면 지금 글은 따로 남겨 둡니다.</p>
      <Difference
        before={episode.text}
        after={other.text}
        names={["지금 글에만 있는 곳", "그 글에만 있는 곳"]}
      />
    </Dialog>,
  );
}
