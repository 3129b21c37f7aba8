// What the story has established, each fact with its quote.

import { useState } from "preact/hooks";
import { call } from "../api";
import type { Fact } from "../payloads";
import { settingsEdition } from "../state/serial";
import { BibleButton } from "./consulting";
import { PlaceLink, Remote, Rows } from "./parts";

export function FactsTab({ episode }: { episode: string }) {
  const [words, setWords] = useState("");
  const matches = (fact: Fact) => `${fact.subject} ${fact.attribute} ${fact.value}`.includes(words.trim());
  return (
    <>
      <BibleButton episode={episode} />
      <Remote load={() => call("facts", { episode })} on={[episode, settingsEdition.value]}>
        {(facts) =>
          facts.length === 0 ? (
            <p class="aside">
              아직 모은 설정이 없습니다. 스튜디오를 --llm으로 열면 모델이 원고에서 나이, 생김새, 지위 같은
              설정을 모아 줍니다.
            </p>
          ) : (
            <>
              <p class="entry">
                <input
                  type="text"
                  aria-label="설정 찾기"
                  placeholder="설정 찾기"
                  onInput={({ currentTarget }) => setWords(currentTarget.value)}
                />
              </p>
              <Rows items={facts.filter(matches)}>{(fact) => <Row fact={fact} />}</Rows>
            </>
          )
        }
      </Remote>
    </>
  );
}

const Row = ({ fact }: { fact: Fact }) => (
  <li class="across">
    <p>
      <b>{fact.subject}</b> {fact.attribute}: {fact.isCurrent ? fact.value : <s>{fact.value}</s>}{" "}
      <small>{fact.isCurrent ? fact.byWriter && "직접 정함" : "뒤에 바뀜"}</small>
    </p>
    <p class="aside">
      {fact.quote && `‘${fact.quote}’`} {fact.place && <PlaceLink place={fact.place} />}
    </p>
  </li>
);
