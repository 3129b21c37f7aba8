// The verdict, the episode's habits, and what to work on first.

import { figure } from "../format";
import type { Directive, Habit } from "../payloads";
import { about } from "../state/about";
import { setHidden } from "../state/filters";
import { jumpTo, overlay } from "../state/serial";
import { RewriteButton } from "./consulting";
import type { TabProps } from "./FindingsTab";
import { Button, Verdict } from "./parts";

export function StyleTab({ episode, analysis }: TabProps) {
  const { review } = episode;
  const { summary, habits, directives } = analysis;
  const light = ({ text, spans }: Habit) => {
    overlay.value = null;
    review.light(text, spans);
  };
  const select = ({ id, line, findings }: Directive) => {
    const own = analysis.notes.filter((note) => note.findings.some(({ id }) => findings.includes(id)));
    setHidden(
      own.flatMap(({ type, severity }) => [type, severity]),
      false,
    );
    overlay.value = null;
    review.lit.value = { name: id, ranges: own };
    // A directive for a low score may have only findings that are too light to be shown.
    if (own[0]) review.select(own[0]);
    else void jumpTo({ episode: episode.name, line });
  };
  return (
    <>
      <h3>
        판정 <Verdict summary={summary} />
      </h3>
      <p>{analysis.reason || "꼭 고쳐야 할 곳은 찾지 못했습니다."}</p>
      {summary.score !== null && (
        <details>
          <summary>
            문체 점수 <b class={summary.score < summary.floor ? "under" : ""}>{figure(summary.score)}</b>{" "}
            <small>기준 {figure(summary.floor)}점</small>
          </summary>
          {analysis.scoreParts.map(([label, lost]) => (
            <p key={label} class="aside">
              {label} −{figure(lost)}
            </p>
          ))}
        </details>
      )}
      <h3>이 회차의 버릇</h3>
      <p class="aside">
        {habits.length ? "누를 때마다 다음 자리로 갑니다." : "눈에 띄게 되풀이한 말이 없습니다."}
      </p>
      <ul class="rows">
        {habits.map((habit) => (
          <li key={habit.text}>
            <Button
              class="finding"
              aria-pressed={review.lit.value?.name === habit.text}
              onClick={() => light(habit)}
            >
              <span>{habit.text}</span>
              <small>
                {habit.count}번 · 보통 {figure(habit.usual)}번
              </small>
            </Button>
          </li>
        ))}
      </ul>
      {directives.length > 0 && <h3>먼저 손볼 곳</h3>}
      <ol class="directives">
        {directives.map((directive) => (
          <li key={directive.id}>
            <Button class="link" onClick={() => select(directive)}>
              {directive.line}행 · {about.types[directive.type]}
            </Button>
            <p>{directive.instruction}</p>
            <RewriteButton episode={episode} directive={directive} />
          </li>
        ))}
      </ol>
    </>
  );
}
