// The glossary and the cast.

import { useState } from "preact/hooks";
import { call } from "../api";
import type { Glossary, SpeechRule } from "../payloads";
import { about } from "../state/about";
import { changeSettings } from "../state/answers";
import { tell } from "../state/notices";
import { settingsEdition } from "../state/serial";
import { Button, Field, Form, Remote, Remove, Words } from "./parts";

interface Props {
  episode: string;
  glossary: Glossary;
}

async function remove(what: string, set: (isListed: boolean) => Promise<unknown>): Promise<void> {
  if (await changeSettings(() => set(false)))
    tell(`뺐습니다: ${what}`, () => changeSettings(() => set(true)));
}

export function GlossaryTab({ episode }: { episode: string }) {
  const [isLearning, setLearning] = useState(false);
  const learn = async () => {
    setLearning(true);
    await changeSettings(async () => tell(`${(await call("learn_names", {})).added}개를 새로 올렸습니다.`));
    setLearning(false);
  };
  return (
    <Remote load={() => call("glossary", { episode })} on={[episode, settingsEdition.value]}>
      {(glossary) => (
        <>
          <p class="aside">여기 오른 말은 고치지 않고, 한 글자만 다른 이름은 오타로 알려 줍니다.</p>
          {about.mode === "folder" && (
            <Button disabled={isLearning} onClick={learn}>
              {isLearning ? "원고를 읽는 중…" : "원고에서 이름 찾아 올리기"}
            </Button>
          )}
          <Characters episode={episode} glossary={glossary} />
          <WordList episode={episode} glossary={glossary} kind="places" label="장소" />
          <WordList episode={episode} glossary={glossary} kind="terms" label="용어" />
          <Speech episode={episode} glossary={glossary} />
        </>
      )}
    </Remote>
  );
}

function Characters({ episode, glossary }: Props) {
  const [edited, setEdited] = useState("");
  const form = (oldName: string, forms: string[]) => (
    <Form
      label={oldName ? "바꾸기" : "올리기"}
      submit={(field) =>
        changeSettings(async () => {
          const forms = field("forms")
            .split(/\s*,\s*/)
            .filter(Boolean);
          await call("set_character", { episode, name: field("name"), forms, old_name: oldName });
          setEdited("");
        })
      }
    >
      <Field name="name" label="이름" required defaultValue={oldName} />
      <Field name="forms" label="애칭, 줄임말" defaultValue={forms.join(", ")} />
    </Form>
  );
  const setListed = (name: string, forms: string[]) => (isListed: boolean) =>
    isListed
      ? call("set_character", { episode, name, forms, old_name: "" })
      : call("remove_character", { episode, name });
  return (
    <section aria-label="인물">
      <h3>인물</h3>
      <ul class="rows">
        {glossary.characters.map(([name, forms]) => (
          <li key={name} class="listed">
            {name === edited ? (
              form(name, forms)
            ) : (
              <Button class="finding" title="고치기" onClick={() => setEdited(name)}>
                {name} <small>{forms.join(", ")}</small>
              </Button>
            )}
            <Remove what={name} action={() => remove(name, setListed(name, forms))} />
          </li>
        ))}
      </ul>
      {form("", [])}
    </section>
  );
}

function WordList({ episode, glossary, kind, label }: Props & { kind: "places" | "terms"; label: string }) {
  const set = (word: string) => (listed: boolean) => call("set_word", { episode, key: kind, word, listed });
  return (
    <section aria-label={label}>
      <h3>{label}</h3>
      <Words words={glossary[kind]} remove={(word) => remove(word, set(word))} />
      <Form label="올리기" submit={(field) => changeSettings(() => set(field("word"))(true))}>
        <Field name="word" label={`새 ${label}`} required />
      </Form>
    </section>
  );
}

function Speech({ episode, glossary }: Props) {
  const set = (rule: SpeechRule) => (listed: boolean) => call("set_speech", { episode, rule, listed });
  const add = (field: (name: string) => string) => {
    const pair = { speaker: field("speaker"), listener: field("listener") };
    return changeSettings(() =>
      set({ ...pair, level: [field("level")], since: Number(field("since")) })(true),
    );
  };
  const choice = (name: string, label: string, options: string[]) => (
    <select name={name} aria-label={label} required>
      <option value="">{label}</option>
      {options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
  const names = glossary.characters.map(([name]) => name);
  return (
    <section aria-label="말투">
      <h3>말투</h3>
      <ul class="rows">
        {glossary.speech.map((rule) => {
          const pair = `${rule.speaker} → ${rule.listener}`;
          return (
            <li key={pair + rule.since} class="listed">
              <span>
                {pair} <b>{rule.level.join(", ")}</b> {rule.since > 0 && <small>{rule.since}화부터</small>}
              </span>
              <Remove what={pair} action={() => remove(pair, set(rule))} />
            </li>
          );
        })}
      </ul>
      <Form label="올리기" submit={add}>
        {choice("speaker", "누가", names)}
        {choice("listener", "누구에게", names)}
        {choice("level", "어떤 말투", glossary.levels)}
        <input type="number" name="since" min={0} aria-label="몇 화부터" placeholder="몇 화부터" />
      </Form>
    </section>
  );
}
