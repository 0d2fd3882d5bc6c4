// The text editor. The page loads this on first use, and owns the text and its undo history.
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, type Text } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

interface Mark {
  line: number;
  column: number;
  length: number;
  is_error: boolean;
  message: string;
}

interface Host {
  label: string;
  changed(text: string): void;
  /** The words that could follow this much of a line. */
  complete(before: string): string[];
}

const fromPage = Annotation.define<boolean>();

const insertions = new MatchDecorator({
  regexp: /<[^<>\s][^<>]*>|(?<=[^:\s-] |["'])\[[^\][,]+\]/g,
  decoration: Decoration.mark({ class: "tok-insertion" }),
});
const highlightInsertions = ViewPlugin.define(
  (view) => ({
    marks: insertions.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = insertions.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** The page counts columns in characters, and the editor in UTF-16 units. */
function offset(doc: Text, number: number, column: number): number {
  const line = doc.line(Math.max(1, Math.min(number, doc.lines)));
  return line.from + [...line.text].slice(0, column - 1).join("").length;
}

class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, doc: string, host: Host) {
    const complete = (context: CompletionContext): CompletionResult | null => {
      const from = context.matchBefore(/[\p{L}\p{N}_]*/u)?.from ?? context.pos;
      const before = context.state.sliceDoc(context.state.doc.lineAt(from).from, from);
      if (from === context.pos && !context.explicit && !/(\p{L}\.|[<[])$/u.test(before)) return null;
      return { from, options: host.complete(before).map((label) => ({ label })), validFor: /^[\p{L}\p{N}_]*$/u };
    };
    const report = (update: ViewUpdate): void => {
      if (update.docChanged && !update.transactions.some((change) => change.annotation(fromPage))) {
        host.changed(update.state.doc.toString());
      }
    };
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      EditorView.lineWrapping,
      yaml(),
      syntaxHighlighting(classHighlighter),
      highlightInsertions,
      autocompletion({ override: [complete], icons: false }),
      keymap.of([...defaultKeymap, ...searchKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": host.label, tabindex: "0" }),
      EditorView.updateListener.of(report),
    ];
    this.view = new EditorView({ parent, doc, extensions });
  }

  /** Changes only what differs, and shows where. */
  setText(text: string): void {
    const old = this.view.state.doc.toString();
    if (old === text) return;
    const most = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < most && old[from] === text[from]) from++;
    while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      selection: { anchor: text.length - tail },
      scrollIntoView: true,
      annotations: fromPage.of(true),
    });
  }

  setMarks(marks: Mark[]): void {
    const { doc } = this.view.state;
    const diagnostics = marks.map(
      ({ line, column, length, is_error, message }): Diagnostic => ({
        from: offset(doc, line, column),
        to: offset(doc, line, column + length),
        severity: is_error ? "error" : "warning",
        message,
      }),
    );
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number, column: number): void {
    const anchor = offset(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}

Object.assign(window, { UnscriptedEditor: Editor });
