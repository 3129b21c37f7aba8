// How strict the checks are, and all that the writer has silenced.

import { call } from "../api";
import { changeSettings } from "../state/answers";
import { settingsEdition } from "../state/serial";
import { showKeys } from "./keys";
import { Button, Field, Form, Remote, Remove, Rows, Words } from "./parts";

const PROFILES = { fiction: "웹소설", literary: "순문학 (문체 지적을 줄임)", strict: "엄격하게" };
const LOWEST = { low: "가벼운 것까지", medium: "보통부터", high: "높음부터", critical: "심각한 것만" };

export function SettingsTab({ episode }: { episode: string }) {
  const option = (label: string, key: "profile" | "min_severity", value: string, names: object) => (
    <label class="listed">
      {label}
      <select
        value={value}
        onChange={({ currentTarget: { value } }) =>
          changeSettings(() => call("set_option", { episode, key, value }))
        }
      >
        {Object.entries(names).map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  const allow = (word: string, listed: boolean) =>
    changeSettings(() => call("set_allowed", { episode, word, listed }));
  const turnOn = (rule: string) =>
    changeSettings(() => call("set_ignored", { episode, rule, listed: false }));
  const restore = (id: string) => changeSettings(() => call("restore", { episode, findings: [id] }));
  return (
    <Remote load={() => call("settings", { episode })} on={[episode, settingsEdition.value]}>
      {({ profile, minSeverity, allowed, ignored, dismissed }) => (
        <>
          {option("기준", "profile", profile, PROFILES)}
          {option("보일 지적", "min_severity", minSeverity, LOWEST)}
          <h3>늘 허용하는 말</h3>
          <Words words={allowed} remove={(word) => allow(word, false)} />
          <Form label="허용" submit={(field) => allow(field("word"), true)}>
            <Field name="word" label="허용할 말" required />
          </Form>
          <h3>
            끈 규칙 <small>{ignored.length}</small>
          </h3>
          <Rows items={ignored}>
            {({ rule, message }) => (
              <li key={rule} class="listed">
                <span>
                  {message} <small lang="en">{rule}</small>
                </span>
                <Remove what={rule} action={() => turnOn(rule)} />
              </li>
            )}
          </Rows>
          <h3>
            이 회차에서 넘긴 지적 <small>{dismissed.length}</small>
          </h3>
          <Rows items={dismissed}>
            {({ id, text, sentence }) => (
              <li key={id} class="listed">
                <span>
                  {text} <small>{sentence}</small>
                </span>
                <Remove what={text} action={() => restore(id)} />
              </li>
            )}
          </Rows>
          <h3>도움말</h3>
          <Button onClick={showKeys}>단축키 보기</Button>
        </>
      )}
    </Remote>
  );
}
