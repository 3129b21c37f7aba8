// What the writer must know before going on.

import type { ComponentChildren } from "preact";
import { isOnline } from "../api";
import { figure, moment } from "../format";
import { about } from "../state/about";
import type { Episode } from "../state/episode";
import { handOver } from "../state/handover";
import { attempt, tell } from "../state/notices";
import { keepingProblem } from "../state/outbox";
import { Button, Field, Form } from "./parts";
import { download, showChanges, showConflict, showOther } from "./saving";

const Banner = ({ isUrgent, children }: { isUrgent?: boolean; children: ComponentChildren }) => (
  <div class={isUrgent ? "banner urgent" : "banner"} role={isUrgent ? "alert" : "status"}>
    {children}
  </div>
);

const moveTo = (link: string) =>
  attempt("글을 옮기지 못했습니다.", async () => {
    await handOver(link);
    tell("새 창으로 글을 옮겼습니다. 이 창은 닫아도 됩니다.");
  });

export function Banners({ episode }: { episode: Episode }) {
  const { readOnly, isOffice, version } = episode.file.value;
  const { analysis, problem } = episode.review;
  const obstacle = analysis.value?.obstacle;
  const rescue = <Button onClick={() => download(episode)}>글 내려받기</Button>;
  const trouble = (what: string, why?: string | null) =>
    why && (
      <Banner isUrgent>
        <p>
          {what} <small>{why}</small>
        </p>
        {rescue}
      </Banner>
    );
  if (!isOnline.value) {
    return (
      <Banner isUrgent>
        <p>
          스튜디오와 연결이 끊겼습니다. 쓴 글은 이 창에 있습니다. novelkit studio를 다시 실행한 뒤, 새 창에
          방금 쓴 글이 없으면 그 주소를 여기에 붙여 넣으세요.
        </p>
        <Form label="글 옮기기" submit={(field) => moveTo(field("link"))}>
          <Field name="link" label="새 주소" required />
        </Form>
        {rescue}
      </Banner>
    );
  }
  return (
    <>
      {trouble("쓰는 글을 따로 보관하지 못하고 있습니다.", keepingProblem.value)}
      {trouble("파일을 읽지 못합니다.", episode.readingProblem.value)}
      {trouble("글을 살펴보지 못했습니다.", problem.value)}
      {trouble("이 파일에는 저장할 수 없습니다. 고친 글은 복사하거나 내려받으세요.", readOnly)}
      {!readOnly &&
        trouble("지금 글은 이 문서에 저장할 수 없습니다. 되돌리거나 글을 내려받으세요.", obstacle)}
      {isOffice && !readOnly && !obstacle && (
        <Banner>
          <p>
            문단 안에서 고친 글자는 서식 그대로 저장됩니다. 문단을 나누거나 합치거나 지우면 저장할 수
            없습니다.
          </p>
        </Banner>
      )}
      {episode.hasConflict.value ? (
        <Banner isUrgent>
          <p>
            {version ? "다른 곳에서 이 파일을 바꿨습니다." : "파일이 없어졌습니다."} 쓰던 글은 그대로
            있습니다.
          </p>
          <Button onClick={() => showConflict(episode)}>견주어 보기</Button>
        </Banner>
      ) : (
        episode.isRestored.value &&
        about.mode !== "paste" && (
          <Banner>
            <p>저장하지 않은 글을 되살렸습니다.</p>
            <Button onClick={() => showChanges(episode)}>바뀐 곳 보기</Button>
          </Banner>
        )
      )}
      {episode.others.value.slice(0, 2).map((other) => (
        <Banner key={other.id}>
          <p>
            따로 쓰던 글이 남아 있습니다.{" "}
            <small>
              {moment(other.time)}, {figure(other.text.length)}자
            </small>
          </p>
          <Button onClick={() => showOther(episode, other)}>그 글 보기</Button>
        </Banner>
      ))}
    </>
  );
}
