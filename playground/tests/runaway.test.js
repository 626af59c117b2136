import assert from "node:assert/strict";

import { visit } from "./setup.js";

const library = (body, helpers = "") => `${helpers}\nfunction go\n${body}\nend\n`;
const files = { "a.src": "go\n", "a.capy": library('write "fine\\n"') };

/** Each statement stays within the engine's limit on work, and together they take minutes. */
const SLOW = library(
  'for i in (range 45)\nfor j in (range 45)\nset context.k (i * j)\nend\nend\nwrite "slow\\n"',
  "context\nk 0\nend",
);

async function assertRecovers(visitor) {
  await visitor.write("source", files["a.src"]);
  await visitor.write("library", library('write "again\\n"'));
  assert.equal(await visitor.output(), "again\n");
}

visit(
  "while a library runs away the page takes edits, and the engine is stopped",
  async (visitor, page) => {
    await visitor.write("library", SLOW);
    await visitor.settle();
    await visitor.write("source", "go\n".repeat(300_000));
    await page.locator("#output-1 .status", { hasText: "still working" }).waitFor();
    await page.keyboard.type("# alive");
    await visitor.line("source", "# alive").waitFor();
    assert.equal(await page.locator("#results").getAttribute("aria-busy"), "true");
    assert.equal(await visitor.output(), "slow\n");
    assert.match(await page.locator("#problems").textContent(), /stopped after 10 seconds/);
    await assertRecovers(visitor);
  },
  { files },
);

visit(
  "endless recursion and endless growth give errors, and the next edit works",
  async (visitor, page) => {
    for (const [text, message] of [
      [library("write (down 1)", "helper down n = (down (n + 1)) + 1"), /too deep|helper recursion/],
      [library('expand "go"'), /too deep|`expand` depth/],
      [library('write (grow "x")', "helper grow s = (grow `${s}${s}`)"), /out of memory|limit/],
    ]) {
      await visitor.write("library", text);
      await visitor.settle();
      assert.match(await page.locator("#problems").textContent(), message);
      await assertRecovers(visitor);
    }
  },
  { files },
);

visit("an expression too deep for the browser's stack gives an error", async (visitor, page) => {
  await visitor.write("source", `export proc f(a int) int\nreturn ${"-(".repeat(4900)}a${")".repeat(4900)}\nend\n`);
  await visitor.settle();
  assert.match(await page.locator("#problems").textContent(), /too deep for the browser's stack/);
  await visitor.write("source", "export proc shallow()\nend\n");
  assert.match(await visitor.output(), /shallow/);
});

visit(
  "a very long output is cut, and says so",
  async (visitor, page) => {
    await visitor.write("library", library("for i in (range 60000)\nwrite `${i}\\n`\nend"));
    await visitor.settle();
    assert.match(await page.locator("#output-1 .status").textContent(), /Only the start/);
    assert.ok((await visitor.output()).endsWith("\n49999\n"));
  },
  { files },
);
