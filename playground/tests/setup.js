// One browser for a file of tests, and a new visitor for each.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";

import { launch } from "../tools/browser.js";

export let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** The address of a draft, made apart from the page's own code. */
export function linkTo(files, more = {}) {
  const [source, library] = Object.keys(files);
  const draft = { version: 1, source, libraries: [library], files: Object.entries(files), ...more };
  return `${browser.address}#state=${deflateSync(JSON.stringify(draft)).toString("base64url")}`;
}

/** Every visit also shows that the page threw nothing, and asked no other host for anything. */
export function visit(name, body, { files, ...options } = {}) {
  test(name, async () => {
    const visitor = await browser.visit(options, files && linkTo(files));
    try {
      await body(visitor, visitor.page);
      assert.deepEqual(visitor.errors, []);
      assert.deepEqual(
        visitor.requests.filter((url) => !url.startsWith(browser.address)),
        [],
      );
    } finally {
      await visitor.page.context().close();
    }
  });
}

export const valueOf = (page, label) => page.getByLabel(label, { exact: true }).inputValue();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** The text of the line that has the cursor, in whichever pane has the focus. */
export const lineOfCursor = (page) =>
  page.evaluate(() => {
    const node = window.getSelection().focusNode;
    return (node.closest ? node : node.parentElement).closest(".cm-line").textContent.trim();
  });
