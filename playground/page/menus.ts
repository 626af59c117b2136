// What the menus of examples, files and targets offer.

import type { Choices } from "./dom.ts";
import { LINK, type Workspace } from "./workspace.ts";

type Option = [string, string];

export function exampleChoices(workspace: Workspace): Choices {
  const options = (areSamples: boolean): Option[] =>
    workspace.content.examples.filter(({ isSample }) => isSample === areSamples).map(({ id, title }) => [id, title]);
  const hasLink = workspace.slot === LINK || workspace.saved(LINK) !== undefined;
  return [
    ["Shared", hasLink ? [[LINK, "From a link"]] : []],
    ["A tour", options(false)],
    ["Samples", options(true)],
  ];
}

export function sourceChoices(workspace: Workspace): Choices {
  const { source } = workspace.draft;
  const others = workspace.ownFiles().filter((name) => name !== source && !workspace.isLibrary(name));
  return [
    ["Source", [[source, source]]],
    ["To include", others.map((name) => [name, name])],
  ];
}

/** `used` has the files that the targets have read. */
export function libraryChoices(workspace: Workspace, used: string[]): Choices {
  const option = (name: string): Option => [name, workspace.isEditedBundled(name) ? `${name} (edited)` : name];
  const all = [...workspace.ownFiles(), ...workspace.bundled.keys()].filter((name) => workspace.isLibrary(name));
  const first = new Set([...workspace.draft.libraries, ...used].filter((name) => all.includes(name)));
  return [
    ["The targets and their imports", [...first].map(option)],
    ["Other libraries", all.filter((name) => !first.has(name)).map(option)],
  ];
}

export function targetChoices(workspace: Workspace): Choices {
  const { targets } = workspace.content;
  const option = (name: string): Option => [name, targets.includes(name) ? name.replace(/\.capy$/, "") : name];
  const own = workspace.ownFiles().filter((name) => workspace.isLibrary(name));
  const imports = (name: string): string => `import "${name.replace(/\.capy$/, "")}"`;
  const whole = own.filter((name) => !own.some((other) => workspace.text(other)?.includes(imports(name))));
  const chosen = workspace.draft.libraries.filter((name) => !targets.includes(name));
  const folders = new Set(targets.map((name) => name.slice(0, name.indexOf("/") + 1)));
  return [
    ["Your own", [...new Set([...whole, ...chosen])].map(option)],
    ...[...folders].map((folder): Choices[number] => [
      folder,
      targets.filter((name) => name.startsWith(folder)).map(option),
    ]),
  ];
}

/** A library to show beside the first: one that takes the same source, if any is known to. */
export function secondTarget(workspace: Workspace): string {
  const [{ targets }, [first = ""]] = [workspace.content, workspace.draft.libraries];
  const language = /^import "(?:\.\.\/)?(portable|stack)\//m.exec(workspace.text(first) ?? "")?.[1];
  const alike = targets.filter((name) => language !== undefined && name.startsWith(`${language}/`) && name !== first);
  return alike.find((name) => /\/(?:aarch64|riscv64)\.capy$/.test(name)) ?? alike[0] ?? first;
}
