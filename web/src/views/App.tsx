import { useLayoutEffect, useRef } from "preact/hooks";
import { about } from "../state/about";
import type { Episode } from "../state/episode";
import { dialog, toast } from "../state/notices";
import { isListed, listing, overlay, shown } from "../state/serial";
import { Banners } from "./Banners";
import { BottomBar, TopBar } from "./Bars";
import { EpisodeList } from "./EpisodeList";
import { NoteCard } from "./NoteCard";
import { Panel } from "./Panel";
import { Button } from "./parts";

export function App() {
  const episode = shown.value;
  return (
    <div class="studio" data-overlay={overlay.value}>
      <TopBar episode={episode} />
      {about.mode === "folder" && <EpisodeList />}
      <main>
        {episode ? <Desk key={episode.name} episode={episode} /> : <Vacant />}
        <Toast />
      </main>
      {episode && <Panel episode={episode} />}
      <OpenDialog />
    </div>
  );
}

const OpenDialog = () => dialog.value;

const Vacant = () => (
  <p class="vacant">
    {isListed.value &&
      listing.value.length === 0 &&
      "이 폴더에는 원고가 없습니다. .txt, .md, .hwpx, .docx 파일을 넣으면 여기 나타납니다."}
  </p>
);

function Desk({ episode }: { episode: Episode }) {
  const { review } = episode;
  const { view } = episode.editor;
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    sheet.current?.append(view.dom);
    view.focus();
    episode.editor.keepCaretInSight();
  }, []);
  return (
    <>
      <div class="banners">
        <Banners episode={episode} />
      </div>
      <div ref={sheet} class="sheet" />
      {review.current.value && <NoteCard review={review} note={review.current.value} />}
      <BottomBar episode={episode} />
    </>
  );
}

function Toast() {
  const { text, detail, undo } = toast.value ?? {};
  const close = (then?: () => unknown) => () => {
    toast.value = null;
    then?.();
  };
  return (
    <div class="toasts" role="status">
      {text && (
        <div class={detail ? "toast urgent" : "toast"}>
          <p>
            {text} {detail && <small>{detail}</small>}
          </p>
          {undo && <Button onClick={close(undo)}>취소</Button>}
          <Button class="remove" aria-label="알림 닫기" onClick={close()}>
            ×
          </Button>
        </div>
      )}
    </div>
  );
}
