import assert from "node:assert/strict";

import { content } from "../tools/content.js";
import { lineOfCursor, valueOf, visit } from "./setup.js";

const { bundled } = content();
const mnemonics = async (visitor, pane) => (await visitor.lit(pane)).map((line) => line.split(" ")[0]);

visit("pointing at a source line lights its output in both targets, and the reverse", async (visitor) => {
  await visitor.line("source", "sum += cells").hover();
  assert.deepEqual(await mnemonics(visitor, "output-1"), ["add"]);
  assert.deepEqual(await mnemonics(visitor, "output-2"), ["slli", "add", "ld", "add"]);
  await visitor.line("source", "# Typed").hover();
  assert.deepEqual(await visitor.lit("output-2"), []);
  await visitor.line("output-2", "slli").hover();
  assert.deepEqual(await visitor.lit("source"), ["sum += cells[i]"]);
});

visit("pointing at an instruction shows its tile and cost, and a click goes to that line", async (visitor, page) => {
  await visitor.write("source", "export proc f(a int, b int) int\n    return a * b\nend\n");
  await visitor.choose("Library file", "macros/nasm.capy");
  const line = bundled["machine/riscv64.capy"].split("\n").findIndex((text) => text.startsWith("tile reg = mul(")) + 1;
  await visitor.line("output-2", "mul ").hover();
  const shown = await page.locator("#origin .author > *").allTextContents();
  assert.deepEqual(shown, ["tile reg = mul(reg a, reg b)", "cost 3", `machine/riscv64.capy:${line}`]);
  await visitor.line("output-2", "mul ").click();
  assert.equal(await valueOf(page, "Library file"), "machine/riscv64.capy");
  await visitor.line("library", "tile reg = mul(").waitFor();
  assert.match((await visitor.lit("library")).join("\n"), /^tile reg = mul\(reg a, reg b\)[^\n]*$/);

  await visitor.line("output-2", "ret").click();
  await page.locator("#origin .author .place").click();
  assert.match(await lineOfCursor(page), /^on (epilogue|early_return)/);
});

visit("a macro's lines name their function, whose lines light them", async (visitor, page) => {
  await visitor.choose("Example", "macros");
  await visitor.line("output-1", "dec ecx").hover();
  assert.deepEqual(await page.locator("#origin .author > *").allTextContents(), ["function repeat", "loops.capy:5"]);
  assert.deepEqual(await visitor.lit("source"), ["repeat ecx, 4"]);
  await visitor.line("output-1", "add eax").hover();
  assert.equal(await page.locator("#origin .author").count(), 0);
  await visitor.line("library", "block_closer").hover();
  assert.equal((await visitor.lit("output-1")).length, 8);
});

visit("a click on the code of an included file opens that file", async (visitor, page) => {
  await visitor.choose("Example", "portable/queens");
  await visitor.choose("Source file", "print.pasm");
  await visitor.line("source", "putchar(int(text[0]))").click();
  await page.locator("#output-1 .lit", { hasText: "putchar" }).first().waitFor();
  await visitor.choose("Source file", "queens.pasm");
  await visitor.line("output-1", /call .*putchar/).click();
  assert.equal(await valueOf(page, "Source file"), "print.pasm");
});

visit("a stale output lights no line of a source that has moved on", async (visitor) => {
  await visitor.write("source", "oops\n".repeat(12));
  await visitor.settle();
  await visitor.line("output-2", "slli").hover();
  assert.equal((await visitor.lit("output-2")).length, 4);
  assert.deepEqual(await visitor.lit("source"), []);
});
