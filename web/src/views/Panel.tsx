import { signal } from "@preact/signals";
import { about } from "../state/about";
import type { Episode } from "../state/episode";
import { FactsTab } from "./FactsTab";
import { FindingsTab } from "./FindingsTab";
import { GlossaryTab } from "./GlossaryTab";
import { Button } from "./parts";
import { SerialTab } from "./SerialTab";
import { SettingsTab } from "./SettingsTab";
import { StyleTab } from "./StyleTab";

const TABS = ["지적", "문체", ...(about.mode === "folder" ? ["연재", "설정집"] : []), "용어집", "옵션"];
export const tab = signal("지적");

function Content({ episode }: { episode: Episode }) {
  const analysis = episode.review.analysis.value;
  if (tab.value === "연재") return <SerialTab />;
  if (tab.value === "설정집") return <FactsTab episode={episode.name} />;
  if (tab.value === "용어집") return <GlossaryTab episode={episode.name} />;
  if (tab.value === "옵션") return <SettingsTab episode={episode.name} />;
  if (!analysis) return <p class="aside">살펴보는 중…</p>;
  const Tab = tab.value === "문체" ? StyleTab : FindingsTab;
  return <Tab episode={episode} analysis={analysis} />;
}

export function Panel({ episode }: { episode: Episode }) {
  return (
    <aside class="panel" aria-label="살펴보기">
      <div class="tabs">
        {TABS.map((name) => (
          <Button
            key={name}
            aria-pressed={name === tab.value}
            onClick={() => {
              tab.value = name;
            }}
          >
            {name}
          </Button>
        ))}
      </div>
      <div class="content" key={tab.value}>
        <Content episode={episode} />
      </div>
    </aside>
  );
}
