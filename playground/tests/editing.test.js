import assert from "node:assert/strict";

import { content } from "../tools/content.js";
import { lineOfCursor, press, valueOf, visit } from "./setup.js";

const { bundled, examples, targets } = content();
const RISCV = "machine/riscv64.capy";

visit("the output of two targets follows the source as it is typed", async (visitor, page) => {
  const [left, right] = await Promise.all([1, 2].map((n) => page.locator(`#output-${n}`).boundingBox()));
  assert.ok(left.y === right.y && left.x + left.width <= right.x);
  await visitor.line("source", "return sum").click();
  await page.keyboard.type(" ^ 77");
  assert.match(await visitor.output(), /xor \w+, 77/);
  assert.match(await visitor.output("output-2"), /xori \w+, \w+, 77/);

  await press(page, "Two targets");
  assert.ok(await page.locator("#output-2").isHidden());
  await press(page, "Two targets");
  await visitor.choose("Second target", "portable/aarch64.capy");
  assert.match(await visitor.output("output-2"), /ldr x/);
});

visit("an edit to an imported tile changes the output, until it is reverted", async (visitor, page) => {
  const before = [await visitor.output(), await visitor.output("output-2")];
  assert.equal(await valueOf(page, "Library file"), RISCV);
  await visitor.write("library", bundled[RISCV].replace("`addi${context.w", "`plus${context.w"));
  assert.equal(await visitor.output("output-2"), before[1].replace("addi", "plus"));
  assert.equal(await visitor.output(), before[0]);
  assert.equal(await page.locator("#library option:checked").textContent(), `${RISCV} (edited)`);
  await press(page, "Revert");
  assert.equal(await visitor.output("output-2"), before[1]);
});

visit("every bundled library can be opened, and the targets' imports come first", async (visitor, page) => {
  const values = (selector) => page.locator(selector).evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual((await values("#library option")).sort(), Object.keys(bundled));
  assert.deepEqual(await values("#output-1 option"), targets);
  const used = await values("#library optgroup:first-child option");
  assert.ok(used.includes("portable/language.capy") && used.includes(RISCV) && !used.includes("macros/nasm.capy"));
  await visitor.choose("Library file", "macros/nasm.capy");
  await visitor.line("library", "Structured macros").waitFor();
});

visit("every example of the tour works, and does what its note says", async (visitor, page) => {
  for (const { id } of examples.filter(({ isSample }) => !isSample)) {
    await visitor.choose("Example", id);
    assert.notEqual(await visitor.output(), "", id);
    assert.equal(await page.locator("#problems").textContent(), "", id);
  }
  for (const [id, gone, come] of [
    ["new-instruction", /xori/, /andn/],
    ["multiplier", /call/, /mul a0/],
  ]) {
    await visitor.choose("Example", id);
    assert.match(await visitor.output(), gone);
    await visitor.line("library", "# tile").click();
    await page.keyboard.press("ControlOrMeta+/");
    assert.match(await visitor.output(), come);
    assert.doesNotMatch(await visitor.output(), gone);
  }
});

visit("each switch works by itself", async (visitor, page) => {
  await visitor.choose("Example", "peepholes");
  assert.match(await visitor.output(), /add #7/);
  await page.getByLabel("-O0").check();
  assert.match(await visitor.output(), /add #5\n +add #2/);
  await page.getByLabel("-O0").uncheck();
  await page.getByLabel("--annotate").check();
  assert.match(await visitor.output(), /; bump \d\n +add #7/);
});

visit("an error is underlined with its hint, and the last good output stays as stale", async (visitor, page) => {
  const good = await visitor.output();
  await visitor.write("source", 'extern g(ptr, int)\nexport proc f(count int)\n    g("😀", coutn)\nend\n');
  assert.equal(await visitor.output(), good);
  assert.match(await page.locator("#output-1.stale .status").textContent(), /^Stale/);
  const underlined = page.locator("#source .cm-lintRange-error");
  assert.deepEqual(await underlined.allTextContents(), ["coutn"]);
  await underlined.hover();
  assert.match(await page.locator(".cm-tooltip .hint").textContent(), /count/);
  assert.equal(await page.locator("#problems li").count(), 1);

  await visitor.write("source", "export proc f() int\n    return 42\nend\n");
  assert.match(await visitor.output(), /42/);
  assert.equal(await page.locator(".stale, .cm-lintRange, #problems li").count(), 0);
});

visit("an error in an imported file leads to its line", async (visitor, page) => {
  await visitor.write("library", bundled[RISCV].replace("tile reg = sub(", "tile reg = subb("));
  await visitor.choose("Library file", "portable/language.capy");
  assert.deepEqual(await page.locator(".pane.stale").evaluateAll((all) => all.map(({ id }) => id)), ["output-2"]);
  assert.doesNotMatch(await page.locator("#problems").textContent(), /\.\.\//);
  await page.locator("#problems .place").first().click();
  assert.equal(await valueOf(page, "Library file"), RISCV);
  assert.match(await lineOfCursor(page), /^tile reg = subb/);
  assert.equal(await page.locator("#library .cm-lintRange-error").first().textContent(), "subb");
});

visit(
  "a warning is underlined, and the output is not stale",
  async (visitor, page) => {
    assert.equal(await visitor.output(), "done\n");
    assert.equal(await page.locator("#source .cm-lintRange-warning").textContent(), "old");
    assert.equal(await page.locator(".stale").count(), 0);
  },
  { files: { "a.src": "old\n", "a.capy": 'function old\n warning "it is old"\n write "done\\n"\nend\n' } },
);
