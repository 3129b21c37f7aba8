import { useEffect, useRef, useState } from "preact/hooks";
import { figure, titleOf } from "../format";
import type { Listed, Summary } from "../payloads";
import { about } from "../state/about";
import { isShown } from "../state/filters";
import { listing, openEpisode, opened, shown, summaryOf } from "../state/serial";
import { Button, Verdict } from "./parts";

const shownFindings = ({ findings }: Summary) =>
  findings.filter(([type, severity]) => isShown(type, severity));

function density({ name }: Listed): number {
  const summary = summaryOf(name);
  return typeof summary === "object" ? shownFindings(summary).length / (summary.characters || 1) : -1;
}

export function EpisodeList() {
  const [isByDensity, setByDensity] = useState(false);
  const element = useRef<HTMLElement>(null);
  const episodes = isByDensity ? listing.value.toSorted((a, b) => density(b) - density(a)) : listing.value;
  useEffect(() => {
    element.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [shown.value]);
  return (
    <nav ref={element} class="episodes" aria-label="회차">
      <header>
        <h2>{about.title}</h2>
        <select
          aria-label="늘어놓는 차례"
          onChange={(event) => setByDensity(event.currentTarget.selectedIndex > 0)}
        >
          <option>회차순</option>
          <option>분량에 비해 지적 많은 순</option>
        </select>
      </header>
      <ol onKeyDown={moveFocus}>
        {episodes.map((listed) => (
          <Row key={listed.name} listed={listed} />
        ))}
      </ol>
    </nav>
  );
}

/** The list is one stop for Tab, however long the serial. */
function moveFocus(event: KeyboardEvent): void {
  const row = (event.target as Element).closest("li");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.code];
  if (!next || event.altKey) return;
  event.preventDefault();
  next.querySelector("button")?.focus();
}

function Row({ listed: { name, hasUnsaved } }: { listed: Listed }) {
  const summary = summaryOf(name);
  const isOpen = shown.value?.name === name;
  const isUnsaved = opened.value.get(name)?.isDirty.value ?? hasUnsaved;
  return (
    <li>
      <Button
        aria-current={isOpen}
        tabindex={isOpen || !shown.value ? 0 : -1}
        onClick={() => openEpisode(name)}
      >
        <span class="name">
          {titleOf(name)} {isUnsaved && <small class="unsaved">저장 안 함</small>}
        </span>
        {typeof summary === "object" ? (
          <>
            <Verdict summary={summary} />
            {summary.score !== null && (
              <small class="counts">
                {figure(summary.characters)}자 · 지적 {figure(shownFindings(summary).length)} ·{" "}
                <span class={summary.score < summary.floor ? "under" : ""}>
                  문체 {Math.floor(summary.score)}
                </span>
              </small>
            )}
          </>
        ) : (
          <small class="counts" title={summary}>
            {summary ? "읽지 못했습니다" : "읽는 중…"}
          </small>
        )}
      </Button>
    </li>
  );
}
