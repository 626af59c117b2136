// Starts the page.

import type { Content } from "./content.ts";
import { find } from "./dom.ts";
import { Engine } from "./engine/client.ts";
import { setUpDividers, setUpTabs, setUpTheme } from "./layout.ts";
import { Playground } from "./playground.ts";
import { Toolbar } from "./toolbar.ts";
import { Workspace } from "./workspace.ts";

async function fetched(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} gave status ${String(response.status)}`);
  return response;
}

async function start(): Promise<void> {
  setUpTheme();
  setUpDividers();
  setUpTabs();
  // Not by streaming, which fails on a host that does not know the file's type.
  const module = fetched("capy.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer()));
  const engine = new Engine(module);
  const workspace = new Workspace((await (await fetched("content.json")).json()) as Content);
  await new Toolbar(workspace, new Playground(workspace, engine)).start();
}

start().catch((error: unknown) => {
  find(HTMLElement, "#note").textContent = `The playground did not load: ${String(error)}`;
});
