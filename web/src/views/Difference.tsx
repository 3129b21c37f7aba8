import { diffArrays } from "diff";
import { useMemo } from "preact/hooks";

const TIME_LIMIT_MS = 300;
const CONTEXT = 60;

/** By words; if that takes too long, by lines, or else the two texts whole. */
function changesBetween(before: string, after: string) {
  const by = (separator: RegExp) =>
    diffArrays(before.split(separator), after.split(separator), { timeout: TIME_LIMIT_MS });
  return (
    by(/(?<=\s)|(?=\n)/) ??
    by(/(?<=\n)/) ?? [
      { value: [before], removed: true, added: false },
      { value: [after], removed: false, added: true },
    ]
  );
}

function shortened(text: string): string {
  const letters = [...text];
  if (letters.length < 4 * CONTEXT) return text;
  return `${letters.slice(0, CONTEXT).join("")}\n⋯\n${letters.slice(-CONTEXT).join("")}`;
}

export function Difference({
  before,
  after,
  names,
}: {
  before: string;
  after: string;
  names: [string, string];
}) {
  const changes = useMemo(() => changesBetween(before, after), [before, after]);
  return (
    <div class="difference">
      <p class="aside">
        <del>{names[0]}</del> <ins>{names[1]}</ins>
      </p>
      <p class="prose">
        {changes.map(({ value, added, removed }) => {
          const text = value.join("");
          if (!added && !removed) return shortened(text);
          const visible = text.replaceAll("\n", "↵\n");
          return added ? <ins>{visible}</ins> : <del>{visible}</del>;
        })}
      </p>
    </div>
  );
}
