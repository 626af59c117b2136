// Under the output: the problems, and where the line at hand comes from.

import { button, element, find, prose } from "../dom.ts";
import type { Author, Place, Problem } from "../engine/protocol.ts";

type GoTo = (place: Place, column?: number) => void;

const cited = ({ file, line }: Place): string => `${file}:${String(line)}`;

export function summary({ name, cost }: Author): string {
  return cost === null ? name : `cost ${String(cost)} · ${name}`;
}

export class Details {
  private readonly problems = find(HTMLElement, "#problems");
  private readonly origin = find(HTMLElement, "#origin");
  private readonly invitation = [...this.origin.childNodes];
  /** What each shows. To build the same again would take the focus from its buttons. */
  private shown = { problems: "", origin: "" };

  constructor(private readonly goTo: GoTo) {}

  listProblems(problems: Problem[]): void {
    if (!this.isNew("problems", problems)) return;
    const item = ({ severity, message, place, drawn }: Problem): HTMLElement => {
      const kind = element("b", "", severity === "info" ? "print" : severity);
      const head = element("div", "row", kind, element("span", "what", ...prose(message)));
      if (place) head.append(this.link(place, place.start));
      // The head has said what the first line and the first arrow do.
      const rest = drawn
        .split("\n")
        .slice(message.split("\n").length)
        .join("\n")
        .replace(/^ *--> .*\n(?: *\|\n)?/, "");
      return element("li", severity, head, rest ? element("pre", "", rest) : "");
    };
    this.problems.replaceChildren(...problems.map(item));
    this.problems.hidden = problems.length === 0;
  }

  describe(line?: { text: string; source: Place | null; authors: Author[] }): void {
    if (!this.isNew("origin", line ?? null)) return;
    if (!line?.text) {
      this.origin.replaceChildren(...this.invitation);
      return;
    }
    const row = ({ name, cost, place }: Author): HTMLElement => {
      const price = cost === null ? "" : element("span", "cost", `cost ${String(cost)}`);
      return element("div", "row author", element("code", "what", name), price, this.link(place));
    };
    const head = element("div", "row", element("code", "what subject", line.text));
    if (line.source) head.append(this.link(line.source));
    const rows = line.authors.map(row);
    this.origin.replaceChildren(head, ...(rows.length > 0 ? rows : [element("p", "", "From the source's own text.")]));
  }

  private isNew(part: keyof Details["shown"], content: unknown): boolean {
    const [old, key] = [this.shown[part], JSON.stringify(content)];
    this.shown[part] = key;
    return key !== old;
  }

  private link(place: Place, column?: number): HTMLElement {
    const go = (): void => {
      this.goTo(place, column);
    };
    return button("place", go, cited(place));
  }
}
