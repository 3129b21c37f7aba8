// Names and repetition across the serial, and where a word is used.

import { useState } from "preact/hooks";
import { call } from "../api";
import { figure, titleOf } from "../format";
import { about } from "../state/about";
import { listing, summaryOf } from "../state/serial";
import { Field, Form, PlaceLink, Remote, Rows } from "./parts";

export function SerialTab() {
  const [search, setSearch] = useState({ words: "" });
  const found = listing.value.flatMap(({ name }) => {
    const summary = summaryOf(name);
    return typeof summary === "object"
      ? summary.serial.map((finding) => ({ ...finding, episode: name }))
      : [];
  });
  const unread = listing.value.filter(({ name }) => !summaryOf(name)).length;
  return (
    <>
      <Form label="찾기" submit={(field) => setSearch({ words: field("words") })}>
        <Field name="words" label="저장한 회차에서 찾을 말" />
      </Form>
      {search.words && <Uses search={search} />}
      {unread > 0 && <p class="aside">{figure(unread)}편을 아직 읽고 있습니다.</p>}
      {unread + found.length === 0 && (
        <p class="aside">회차 사이에 어긋난 이름이나 되풀이를 찾지 못했습니다.</p>
      )}
      {Object.entries(about.types).map(([type, label]) => {
        const own = found.filter((finding) => finding.type === type);
        return (
          own.length > 0 && (
            <section key={type} aria-label={label}>
              <h3>
                {label} <small>{figure(own.length)}</small>
              </h3>
              <Rows items={own}>
                {(finding) => (
                  <li class="across">
                    <p class="quote">
                      {finding.text}{" "}
                      {finding.suggestion && (
                        <>
                          → <ins>{finding.suggestion}</ins>
                        </>
                      )}
                    </p>
                    <p class="places">
                      <PlaceLink place={finding} finding={finding.id} />
                      {finding.related.length > 0 && <small>견줄 곳</small>}
                      {finding.related.map((place) => (
                        <PlaceLink place={place} />
                      ))}
                    </p>
                  </li>
                )}
              </Rows>
            </section>
          )
        );
      })}
    </>
  );
}

function Uses({ search }: { search: { words: string } }) {
  return (
    <Remote load={() => call("search", search)} on={[search]} waiting="찾는 중…">
      {(uses) => (
        <section aria-label="찾은 곳">
          <h3>
            찾은 곳 <small>{figure(uses.reduce((sum, { count }) => sum + count, 0))}</small>
          </h3>
          <Rows items={uses}>
            {({ episode, count, lines }) => (
              <li class="across">
                <small>
                  {titleOf(episode)} · {figure(count)}번
                </small>
                {lines.map(({ line, lead, trail }) => (
                  <p key={line}>
                    <PlaceLink place={{ episode, line }} /> {lead}
                    <b>{search.words}</b>
                    {trail}
                  </p>
                ))}
              </li>
            )}
          </Rows>
        </section>
      )}
    </Remote>
  );
}
