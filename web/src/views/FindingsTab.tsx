import { call } from "../api";
import { figure } from "../format";
import type { Analysis } from "../payloads";
import { about } from "../state/about";
import { changeSettings } from "../state/answers";
import type { Episode } from "../state/episode";
import { hiddenKinds, setHidden } from "../state/filters";
import { overlay } from "../state/serial";
import { ReadButton } from "./consulting";
import { Button, Change, Rows } from "./parts";

export interface TabProps {
  episode: Episode;
  analysis: Analysis;
}

export function FindingsTab({ episode, analysis }: TabProps) {
  const { review } = episode;
  const showLight = () => call("set_option", { episode: episode.name, key: "min_severity", value: "low" });
  return (
    <>
      <Filters label="종류" names={about.types} kinds={analysis.summary.findings.map(([type]) => type)} />
      <Filters
        label="등급"
        names={about.severities}
        kinds={analysis.summary.findings.map(([, grade]) => grade)}
      />
      {review.notes.value.length === 0 && <p class="aside">보여 드릴 지적이 없습니다.</p>}
      <Rows items={review.notes.value}>
        {(note) => (
          <li key={note.id}>
            <Button
              class={`finding ${note.severity}`}
              aria-current={note === review.current.value}
              onClick={() => {
                overlay.value = null;
                review.select(note);
              }}
            >
              <span>{note.fix ? <Change comparison={note.fix.comparison} /> : note.text}</span>
              <small>{about.types[note.type]}</small>
            </Button>
          </li>
        )}
      </Rows>
      <ReadButton episode={episode} />
      {analysis.hidden > 0 && (
        <Button class="link" onClick={() => changeSettings(showLight)}>
          가벼운 지적 {figure(analysis.hidden)}건도 보기
        </Button>
      )}
    </>
  );
}

function Filters({ label, names, kinds }: { label: string; names: Record<string, string>; kinds: string[] }) {
  return (
    <fieldset class="chips" aria-label={label}>
      {Object.entries(names).map(([kind, name]) => {
        const [count, isHidden] = [kinds.filter((each) => each === kind).length, hiddenKinds.value.has(kind)];
        return (
          (count > 0 || isHidden) && (
            <label key={kind} class={kind}>
              <input type="checkbox" checked={!isHidden} onChange={() => setHidden([kind], !isHidden)} />
              {name} <small>{figure(count)}</small>
            </label>
          )
        );
      })}
    </fieldset>
  );
}
