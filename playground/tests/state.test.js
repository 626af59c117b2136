import assert from "node:assert/strict";

import { content } from "../tools/content.js";
import { browser, linkTo, press, valueOf, visit } from "./setup.js";

const RISCV = "machine/riscv64.capy";

/** Changes one thing of each kind, and gives both outputs. */
async function changeAll(visitor, page) {
  await visitor.write("source", "# Größe 😀\nexport proc f(a int) int\n    return a + 77\nend\n");
  await visitor.write("library", content().bundled[RISCV].replace("`addi${context.w", "`plus${context.w"));
  await visitor.choose("Target", "portable/aarch64.capy");
  await page.getByLabel("-O0").check();
  await page.getByLabel("--annotate").check();
  const outputs = await outputsOf(visitor);
  assert.match(outputs[1], /return a \+ 77.*\n +plus/);
  return outputs;
}

const outputsOf = async (visitor) => [await visitor.output(), await visitor.output("output-2")];

async function assertChanged(visitor, outputs) {
  assert.deepEqual(await outputsOf(visitor), outputs);
  await visitor.line("source", "Größe 😀").waitFor();
  assert.equal(await valueOf(visitor.page, "Library file"), RISCV);
  assert.equal(await visitor.page.locator(".switches :checked").count(), 2);
}

visit("a link holds the whole state, and edits to it survive a reload", async (visitor, page) => {
  const outputs = await changeAll(visitor, page);
  await press(page, "Share");
  await page.getByText("The link is copied.").waitFor();
  const other = await browser.visit({}, await valueOf(page, "Link"));
  await assertChanged(other, outputs);
  await other.write("source", "export proc later()\nend\n");
  await other.page.reload();
  assert.match(await other.output(), /later/);
  await other.page.context().close();
});

visit("edits survive a reload, another example and a reset that is undone", async (visitor, page) => {
  const [fresh, outputs] = [await outputsOf(visitor), await changeAll(visitor, page)];
  await page.reload();
  await assertChanged(visitor, outputs);
  await visitor.choose("Example", "macros");
  await visitor.choose("Example", "two-cpus");
  await assertChanged(visitor, outputs);
  await press(page, "Reset");
  assert.deepEqual(await outputsOf(visitor), fresh);
  await press(page, "Undo");
  await assertChanged(visitor, outputs);
});

visit("text from a link stays text", async (visitor, page) => {
  const markup = '<img src=x onerror="window.ran=1"><u>';
  const name = "<u>name";
  const library = `function say\n warning '${markup}\\n${markup}'\n write '${markup}\\n'\nend\n`;
  const files = { [name]: `say\n# ${markup}\n`, [`${name}.capy`]: library, ["__proto__"]: markup };
  await page.goto(linkTo(files));
  await visitor.line("output-1", markup).click();
  assert.ok((await page.locator("#origin").textContent()).includes(markup));
  await page.locator(".cm-lintRange").hover();
  for (const part of ["#problems", ".cm-tooltip", "#source .cm-content", "#library .cm-content"]) {
    assert.ok((await page.locator(part).first().textContent()).includes(markup), part);
  }
  assert.equal(await page.locator("#output-1 option:checked").textContent(), `${name}.capy`);
  assert.equal(await page.locator("u, img[src=x]").count(), 0);
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

visit("a damaged link is refused, and the page goes on", async (visitor, page) => {
  const [good, files] = [await visitor.output(), { a: "", "a.capy": "" }];
  for (const link of [
    linkTo(files).slice(0, -9),
    `${browser.address}#state=%%%`,
    linkTo(files, { libraries: [7] }),
    linkTo({ ...files, a: " ".repeat(5 << 20) }),
  ]) {
    await page.goto(link);
    await page.getByText("That link is damaged").waitFor();
    assert.equal(await visitor.output(), good);
    await page.getByText("The output is copied").waitFor();
  }
  await page.goto(linkTo({ ...files, a: "\ud800" }, { libraries: ["absent.capy"] }));
  await page.locator("#problems", { hasText: "cannot read absent.capy" }).waitFor();
});

visit("the page works where storage is damaged or refused", async (visitor, page) => {
  const good = await visitor.output();
  await page.evaluate(() => localStorage.setItem("capy-playground:draft:two-cpus", "{"));
  await page.reload();
  assert.equal(await visitor.output(), good);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => window.no.storage }));
  await page.reload();
  await page.getByText("will not keep your edits").waitFor();
  assert.equal(await visitor.output(), good);
});
