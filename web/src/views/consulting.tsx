// With --llm. Nothing is sent but on a click here.

import { signal } from "@preact/signals";
import { call } from "../api";
import { figure } from "../format";
import type { Directive } from "../payloads";
import { about } from "../state/about";
import type { Episode } from "../state/episode";
import { attempt, showDialog, tell } from "../state/notices";
import { reconsider } from "../state/serial";
import { Difference } from "./Difference";
import { Button, Choice, Dialog } from "./parts";
import { Refusals, tellChanged } from "./SafeFixes";

type Props = { episode: Episode };

const asked = signal("");

async function consult(name: string, work: () => Promise<void>): Promise<void> {
  asked.value = name;
  await attempt("모델의 답을 받지 못했습니다.", work);
  asked.value = "";
}

function Ask({ name, label, action }: { name: string; label: string; action(): unknown }) {
  return (
    about.llm && (
      <Button class="ask" aria-disabled={Boolean(asked.value)} onClick={() => asked.value || action()}>
        {asked.value === name ? "모델에게 묻는 중…" : label}
      </Button>
    )
  );
}

export function RewriteButton({ episode, directive }: Props & { directive: Directive }) {
  const { review, editor } = episode;
  const rewrite = async () => {
    const [doc, text] = [editor.doc, review.analysedText];
    if (text !== episode.text) throw new Error("글을 살펴보는 중입니다. 잠시 뒤에 다시 눌러 주세요.");
    const reply = await call("rewrite", { episode: episode.name, text, directive: directive.id });
    const apply = () =>
      attempt("고치지 못했습니다.", async () => {
        await review.apply(doc, reply.edits);
        tellChanged(episode, "고쳐 쓴 글을 넣었습니다.");
      });
    const show = () =>
      showDialog(
        <Dialog
          title="모델이 고쳐 쓴 글"
          closer={reply.edits.length ? "받지 않기" : "닫기"}
          actions={
            reply.edits.length > 0 && (
              <Choice isPrimary action={apply}>
                받아들이기
              </Choice>
            )
          }
        >
          <p>{reply.edits.length ? reply.messages.join(" ") : "바꾼 곳이 없습니다."}</p>
          {reply.edits.length > 0 && (
            <Difference before={text} after={reply.text} names={["지금 글", "고쳐 쓴 글"]} />
          )}
          <Refusals refused={reply.refused} />
          <p class="aside">
            {reply.stopped} 지금까지 모델을 {figure(reply.calls)}번 불렀습니다.
          </p>
        </Dialog>,
      );
    if (editor.doc === doc) show();
    else throw new Error("기다리는 사이 글이 바뀌었습니다. 다시 눌러 주세요.");
  };
  return (
    <Ask name={directive.id} label="모델에게 고쳐 쓰게 하기" action={() => consult(directive.id, rewrite)} />
  );
}

interface ReadingProps {
  label: string;
  warning: string;
  noun: string;
  request(): Promise<{ found: number; stopped: string | null }>;
}

function ReadingButton({ label, warning, noun, request }: ReadingProps) {
  const read = async () => {
    const { found, stopped } = await request().finally(reconsider);
    if (stopped) throw new Error(stopped);
    tell(`${noun} ${figure(found)}개를 찾았습니다.`);
  };
  const send = (
    <Choice isPrimary action={() => consult(label, read)}>
      보내기
    </Choice>
  );
  const confirm = () =>
    showDialog(
      <Dialog title={label} actions={send}>
        <p>{warning} 요금이 들 수 있습니다.</p>
      </Dialog>,
    );
  return <Ask name={label} label={label} action={confirm} />;
}

export const ReadButton = ({ episode }: Props) => (
  <ReadingButton
    label="모델에게 읽히기"
    warning="이 회차를 모델에게 보내, 뜻이 어긋난 곳과 앞의 설정에 맞지 않는 곳을 찾습니다. 설정집이 있으면 거기 아직 없는 앞 회차도 보냅니다."
    noun="살펴볼 곳"
    request={() => call("read_for_sense", { episode: episode.name, text: episode.text })}
  />
);

export const BibleButton = ({ episode }: { episode: string }) => (
  <ReadingButton
    label="원고에서 설정 모으기"
    warning="저장한 회차 가운데 새로 썼거나 바뀐 것을 모두 모델에게 보냅니다."
    noun="설정"
    request={() => call("update_bible", { episode })}
  />
);
