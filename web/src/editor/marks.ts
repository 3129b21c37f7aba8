// What is drawn on the text.

import { Decoration, type DecorationSet } from "@codemirror/view";
import type { Analysis, Note, Range } from "../payloads";

interface Picture {
  voices: Analysis["voices"];
  notes: Note[];
  current: Note | null;
  lit: Range[];
}

/** `place` says where a range of the analysed text stands now. */
export function marksOf(picture: Picture, place: (range: Range) => Range, length: number): DecorationSet {
  const over = (range: Range, spec: Parameters<typeof Decoration.mark>[0]) => {
    const { from, to } = place(range);
    return from < to ? Decoration.mark(spec).range(from, to) : [];
  };
  const noted = (note: Note) => {
    const { from, to } = place(note);
    // A finding about a gap gets the letter beside it.
    const start = Math.max(0, Math.min(from, length - 1));
    return Decoration.mark({
      tagName: "mark",
      class: note === picture.current ? `${note.severity} current` : note.severity,
      attributes: { "data-note": note.id },
    }).range(start, Math.max(to, start + 1));
  };
  return Decoration.set(
    [
      ...picture.voices.flatMap((each) => over(each, { class: each.voice })),
      ...picture.lit.flatMap((each) => over(each, { class: "lit" })),
      ...(length ? picture.notes.map(noted) : []),
    ],
    true,
  );
}
