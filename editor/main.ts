// The text editor. The page loads this on first use, and owns the text and its undo history.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Text } from "@codemirror/state";
import {
  activateHover,
  Decoration,
  EditorView,
  highlightActiveLine,
  hoverTooltip,
  keymap,
  lineNumbers,
  MatchDecorator,
  type Tooltip,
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

interface Help {
  title: string;
  /** Backticks mark code. */
  text: string;
  link: string;
}

interface Offer {
  label: string;
  /** What is typed after it. */
  suffix: string;
  detail: string;
  help?: Help;
}

interface Host {
  label: string;
  linkLabel: string;
  isReading: boolean;
  changed(text: string): void;
  /** Says where the person is in the text. */
  moved(line: number, column: number): void;
  /** What could be typed between these two parts of the text. */
  complete(before: string, after: string, isAsked: boolean): Offer[];
  explain(before: string, word: string, after: string): Help | undefined;
}

function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function card({ title, text, link }: Help, host: Host): HTMLElement {
  const parts = text.split("`").map((part, at) => (at % 2 === 0 ? part : element("code", {}, part)));
  // A press on the link would otherwise take the focus, and close the card before the click.
  const onmousedown = (event: Event) => event.preventDefault();
  const more = element("a", { href: link, target: "_blank", onmousedown }, host.linkLabel);
  return element("div", { className: "key-help" }, element("strong", {}, title), element("p", {}, ...parts), more);
}

function complete(host: Host, context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const from = context.matchBefore(/[\p{L}\p{N}_]*/u)?.from ?? pos;
  const before = state.sliceDoc(0, from);
  if (from === pos && !explicit && !/(\p{L}\.|[<[])$/u.test(before.slice(-3))) return null;
  const options = host.complete(before, state.sliceDoc(pos), explicit).map(
    ({ label, suffix, detail, help }): Completion => ({
      label,
      apply: label + suffix,
      ...(help && { detail, info: () => card(help, host) }),
    }),
  );
  return { from, options, validFor: /^[\p{L}\p{N}_]*$/u };
}

function explain(host: Host, { state }: EditorView, at: number): Tooltip | null {
  const word = state.wordAt(at);
  if (!word) return null;
  const { from, to } = word;
  const help = host.explain(state.sliceDoc(0, from), state.sliceDoc(from, to), state.sliceDoc(to, to + 1));
  return help ? { pos: from, end: to, create: () => ({ dom: card(help, host) }) } : null;
}

/** The caret if it is in sight, and otherwise the middle of what is. */
function reportPlace(host: Host, view: EditorView): void {
  const { scrollTop, clientHeight } = view.scrollDOM;
  const { head } = view.state.selection.main;
  const { top } = view.lineBlockAt(head);
  const isInSight = top >= scrollTop && top < scrollTop + clientHeight;
  const at = isInSight ? head : view.lineBlockAtHeight(scrollTop + clientHeight / 2).from;
  const line = view.state.doc.lineAt(at);
  host.moved(line.number, [...line.text.slice(0, at - line.from)].length + 1);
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
    const explainCaret = (view: EditorView): boolean => {
      activateHover(view, view.state.selection.main.head, 1);
      return true;
    };
    const report = (update: ViewUpdate): void => {
      if (update.docChanged && !update.transactions.some((change) => change.annotation(fromPage))) {
        host.changed(update.state.doc.toString());
      }
      if (update.selectionSet && host.isReading) reportPlace(host, update.view);
    };
    const extensions = [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      EditorView.lineWrapping,
      yaml(),
      syntaxHighlighting(classHighlighter),
      highlightInsertions,
      autocompletion({ override: [(context) => complete(host, context)], icons: false }),
      hoverTooltip((view, at) => explain(host, view, at), { hideOnChange: true }),
      EditorState.readOnly.of(host.isReading),
      EditorView.domEventObservers({ scroll: (_, view) => host.isReading && reportPlace(host, view) }),
      keymap.of([...defaultKeymap, ...searchKeymap, indentWithTab, { key: "F1", run: explainCaret }]),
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
