import assert from "node:assert/strict";
import { test } from "node:test";

import { site } from "../tools/server.js";
import { lineOfCursor, press, valueOf, visit } from "./setup.js";

const focused = (page) =>
  page.evaluate(() => {
    const { ariaLabel, labels, textContent } = document.activeElement;
    return ariaLabel ?? labels?.[0]?.textContent ?? textContent;
  });

async function tabTo(page, name) {
  for (let presses = 0; (await focused(page)) !== name; presses++) {
    assert.ok(presses < 40, `Tab never comes to ${name}`);
    await page.keyboard.press("Tab");
  }
}

visit("the keyboard alone is enough", async (visitor, page) => {
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await tabTo(page, "Example");
  await keys("Home");
  assert.match(await visitor.output(), /again0/);
  await tabTo(page, "--annotate");
  await keys("Space");
  assert.match(await visitor.output(), /; repeat edx/);
  await keys("Space");
  await tabTo(page, "Share");
  await keys("Enter");
  await page.getByText("The link is copied.").waitFor();
  await keys("Escape");

  await tabTo(page, "Source");
  await keys("ArrowDown", "ArrowDown", "End", "7");
  await visitor.settle();
  assert.deepEqual(await visitor.lit("output-1"), ["mov edx, 37", ".again0:", "dec edx", "jnz .again0"]);
  await keys("x");
  await visitor.settle();
  await keys("F8");
  await page.locator(".cm-tooltip .cm-diagnostic-error").waitFor();
  await keys("End", "Backspace");
  await visitor.settle();

  await tabTo(page, "Height of the source");
  const height = async () => (await page.locator("#source").boundingBox()).height;
  const before = await height();
  await keys("ArrowDown");
  assert.ok((await height()) > before);

  await tabTo(page, "Output");
  await keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
  assert.deepEqual(await visitor.lit("source"), ["repeat ecx, 4"]);
  await keys("Enter");
  assert.equal(await focused(page), "Library");
  assert.equal(await lineOfCursor(page), "function repeat");
});

/** The brightness of the editor's background, and the lowest contrast of any text in the editors with it. */
const colours = (page) =>
  page.evaluate(() => {
    const brightness = (colour) => {
      const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
      const [red, green, blue] = colour.match(/\d+/g).map((part) => linear(part / 255));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    const paper = brightness(getComputedStyle(document.querySelector(".editor")).backgroundColor);
    const texts = [...document.querySelectorAll(".cm-line, .cm-line *, .cm-gutterElement")];
    const inks = texts.map((text) => brightness(getComputedStyle(text).color));
    const contrasts = inks.map((ink) => (Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05));
    return { isDark: paper < 0.5, isLegible: Math.min(...contrasts) >= 4.5 };
  });

visit(
  "light and dark follow the system, or else the visitor's choice",
  async (visitor, page) => {
    assert.deepEqual(await colours(page), { isDark: true, isLegible: true });
    await press(page, "Dark theme");
    await page.reload();
    await visitor.settle();
    assert.deepEqual(await colours(page), { isDark: false, isLegible: true });
  },
  { colorScheme: "dark" },
);

visit(
  "on a phone everything fits, and a tap on an instruction shows its tile",
  async (visitor, page) => {
    const sticksOut = () =>
      page.locator(":is(button, select, label, .editor):visible").evaluateAll((all) => {
        const isOut = ({ left, right }) => left < 0 || right > 360;
        return all.filter((one) => isOut(one.getBoundingClientRect())).map((one) => one.outerHTML.slice(0, 80));
      });
    assert.deepEqual(await sticksOut(), []);
    assert.ok(await page.locator("#library").isHidden());
    await visitor.line("source", "sum += cells").tap();
    await visitor.line("output-2", "slli").tap();
    await page.locator("#library .lit", { hasText: "const(n)" }).first().waitFor();
    assert.equal(await valueOf(page, "Library file"), "machine/riscv64.capy");
    assert.deepEqual(await sticksOut(), []);
    await press(page, "Source");
    assert.ok(await visitor.line("source", "sum += cells").isVisible());
  },
  { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
);

test("the whole site is at most 1.5 MB as it is served", () => {
  const bytes = [...site().values()].reduce((sum, { packed }) => sum + packed.length, 0);
  assert.ok(bytes <= 1_500_000, `it has ${bytes} bytes`);
});
