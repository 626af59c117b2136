// Takes the picture for the README.

import { join } from "node:path";

import { launch } from "./browser.js";
import { ROOT } from "./content.js";

const browser = await launch();
try {
  const visitor = await browser.visit({ viewport: { width: 1400, height: 740 }, colorScheme: "light" });
  await visitor.line("output-2", "ld ").locator("span").first().click();
  await visitor.page.locator("#library .lit", { hasText: "load(addr" }).waitFor();
  await visitor.page.screenshot({ path: join(ROOT, "docs/playground.png") });
} finally {
  await browser.close();
}
