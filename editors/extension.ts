// Starts `capy lsp` for VS Code, and again when its settings change.

import { commands, window, workspace, type ExtensionContext } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

const LANGUAGES = ["capy", "pasm", "sasm", "ssa"];

let client: LanguageClient | undefined;
/** Each start or stop waits for the one before it, so that no two servers run at once. */
let lastChange: Promise<void> = Promise.resolve();

export async function activate(context: ExtensionContext): Promise<void> {
  context.subscriptions.push(
    commands.registerCommand("capy.restart", restart),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("capy")) await restart();
    }),
  );
  await restart();
}

export function deactivate(): Promise<void> {
  return (lastChange = lastChange.then(stop));
}

function restart(): Promise<void> {
  return (lastChange = lastChange.then(stop).then(start));
}

async function start(): Promise<void> {
  const settings = workspace.getConfiguration("capy");
  const command = settings.get<string>("path", "capy");
  const patterns = ["**/capy.toml", ...settings.get<string[]>("sources", [])];
  // Not other schemes, such as the old side of a diff: their imports and includes cannot be found.
  const documentSelector = [
    ...LANGUAGES.flatMap((language) => ["file", "untitled"].map((scheme) => ({ scheme, language }))),
    ...patterns.map((pattern) => ({ scheme: "file", pattern })),
  ];
  const starting = new LanguageClient("capy", "Capy", { command, args: ["lsp"] }, { documentSelector });
  try {
    await starting.start();
    client = starting;
  } catch {
    void window.showErrorMessage(`Cannot start "${command} lsp". Install Capy, or set capy.path to where it is.`);
  }
}

async function stop(): Promise<void> {
  const running = client;
  client = undefined;
  // A server that has died cannot be stopped, and need not be.
  await running?.dispose().catch(() => undefined);
}
