// Small pieces that several views use.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api";
import { figure, titleOf } from "../format";
import type { Comparison, Piece, Place, Summary } from "../payloads";
import { showDialog } from "../state/notices";
import { jumpTo, listing } from "../state/serial";

const PAGE_ROWS = 100;

type Children = { children?: ComponentChildren };

export function Button({ children, ...rest }: preact.ComponentProps<"button">) {
  return (
    <button type="button" {...rest}>
      {children}
    </button>
  );
}

interface DialogProps extends Children {
  title: string;
  closer?: string;
  actions?: ComponentChildren;
}

export function Dialog({ title, closer = "닫기", actions, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [own, opener] = [element.current, document.activeElement as HTMLElement | null];
    own?.showModal();
    return () => {
      own?.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog ref={element} aria-label={title} onCancel={() => showDialog(null)}>
      <h2>{title}</h2>
      <div class="body">{children}</div>
      <footer>
        <Button autofocus onClick={() => showDialog(null)}>
          {closer}
        </Button>
        {actions}
      </footer>
    </dialog>
  );
}

/** A dialog's button, which closes it first. */
export function Choice({
  action,
  isPrimary,
  children,
}: { action(): unknown; isPrimary?: boolean } & Children) {
  const choose = () => {
    showDialog(null);
    action();
  };
  return (
    <Button class={isPrimary ? "primary" : ""} onClick={choose}>
      {children}
    </Button>
  );
}

export const Pieces = ({ pieces }: { pieces: Piece[] }) => (
  <>{pieces.map(([kind, text]) => (kind === "same" ? text : <span class={kind}>{text}</span>))}</>
);

export const Change = ({ comparison: [before, after] }: { comparison: Comparison }) => (
  <>
    <span class="found">
      <Pieces pieces={before} />
    </span>
    {" → "}
    <ins>{after.length ? <Pieces pieces={after} /> : "[삭제]"}</ins>
  </>
);

export const Verdict = ({ summary }: { summary: Summary }) =>
  summary.score === null ? (
    <span class="verdict">빈 원고</span>
  ) : (
    <span class={`verdict ${summary.verdict.toLowerCase()}`}>
      {summary.verdict === "PASS" ? "통과" : "손보기"}
    </span>
  );

export const PlaceLink = ({ place, finding }: { place: Place; finding?: string }) => (
  <Button
    class="link"
    disabled={!listing.value.some(({ name }) => name === place.episode)}
    onClick={() => jumpTo(place, finding)}
  >
    {titleOf(place.episode)} {place.line}행
  </Button>
);

/** A long list shows a page at a time. */
export function Rows<Item>({ items, children }: { items: Item[]; children(item: Item): ComponentChildren }) {
  const [most, setMost] = useState(PAGE_ROWS);
  return (
    <ul class="rows">
      {items.slice(0, most).map(children)}
      {items.length > most && (
        <li>
          <Button class="link" onClick={() => setMost(most + 5 * PAGE_ROWS)}>
            {figure(items.length - most)}건 더 보기
          </Button>
        </li>
      )}
    </ul>
  );
}

interface RemoteProps<Value> {
  load(): Promise<Value>;
  /** It loads again when one of these changes. */
  on?: unknown[];
  waiting?: string;
  children(value: Value): ComponentChildren;
}

export function Remote<Value>({ load, on = [], waiting = "읽는 중…", children }: RemoteProps<Value>) {
  const [state, setState] = useState<{ value: Value } | string>(waiting);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error) => isWanted && setState(messageOf(error)),
    );
    return () => {
      isWanted = false;
    };
  }, on);
  return typeof state === "string" ? <p class="aside">{state}</p> : children(state.value);
}

interface FormProps extends Children {
  label: string;
  /** The form is emptied if this gives true. */
  submit(field: (name: string) => string, data: FormData): unknown;
}

/** A browser submits a form on Enter only once the composition has ended. */
export function Form({ label, submit, children }: FormProps) {
  const onSubmit = async (event: Event) => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form);
    if ((await submit((name) => String(data.get(name) ?? "").trim(), data)) === true) form.reset();
  };
  return (
    <form class="entry" autocomplete="off" onSubmit={onSubmit}>
      {children}
      <button type="submit">{label}</button>
    </form>
  );
}

export const Field = ({
  label,
  ...rest
}: {
  label: string;
  name: string;
  required?: boolean;
  defaultValue?: string;
}) => <input type="text" aria-label={label} placeholder={label} {...rest} />;

export const Remove = ({ what, action }: { what: string; action(): unknown }) => (
  <Button class="remove" aria-label={`${what} 빼기`} title="빼기" onClick={action}>
    ×
  </Button>
);

export function Words({ words, remove }: { words: string[]; remove(word: string): unknown }) {
  return (
    <ul class="words">
      {words.map((word) => (
        <li key={word}>
          {word} <Remove what={word} action={() => remove(word)} />
        </li>
      ))}
    </ul>
  );
}
