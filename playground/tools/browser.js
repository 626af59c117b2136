// Drives the page in headless Chromium, as a visitor would: for the tests, the benchmark and the picture.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { serve } from "./server.js";

/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @typedef {"source" | "library" | "output-1" | "output-2"} Pane */

/** @returns {string} */
function executable() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((at) => join(at, name)),
  );
  const found = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  if (!found) throw new Error("There is no Chromium on PATH. Install it, or name it in CHROMIUM.");
  return found;
}

export class Visitor {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    /** @type {string[]} What the page threw, or logged as an error. */
    this.errors = [];
    /** @type {string[]} */
    this.requests = [];
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.context().on("request", (request) => this.requests.push(request.url()));
  }

  /** Waits until the output has caught up. */
  async settle() {
    await this.page.locator('#results[aria-busy="false"]').waitFor();
  }

  /** @param {string} menu A label. @param {string} value */
  async choose(menu, value) {
    await this.page.getByLabel(menu, { exact: true }).selectOption(value);
    await this.settle();
  }

  /** Replaces all of a pane's text, and does not wait. @param {Pane} pane @param {string} text */
  async write(pane, text) {
    await this.page.locator(`#${pane} .cm-content`).focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  /** @param {Pane} pane @param {string | RegExp} text @returns {Locator} */
  line(pane, text) {
    return this.page.locator(`#${pane} .cm-line`, { hasText: text }).first();
  }

  /** @param {Pane} pane @returns {Promise<string[]>} */
  async lit(pane) {
    return (await this.page.locator(`#${pane} .lit`).allTextContents()).map((text) => text.trim());
  }

  /** All of it, where the pane draws only what is in sight. @param {Pane} pane @returns {Promise<string>} */
  async output(pane = "output-1") {
    await this.settle();
    return this.page.locator(`#${pane} .copy`).evaluate((/** @type {HTMLElement} */ button) => {
      button.click();
      return navigator.clipboard.readText();
    });
  }
}

/**
 * Starts a server and a browser.
 * @returns {Promise<{
 *   address: string,
 *   visit: (options?: BrowserContextOptions, link?: string) => Promise<Visitor>,
 *   close: () => Promise<void>,
 * }>}
 */
export async function launch() {
  const browser = await chromium.launch({
    executablePath: executable(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const server = await serve(0);
  return {
    address: server.address,
    async visit(options = {}, link = server.address) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ viewport: { width: 1400, height: 860 }, permissions, ...options });
      context.setDefaultTimeout(60_000);
      const visitor = new Visitor(await context.newPage());
      await visitor.page.goto(link);
      await visitor.settle();
      return visitor;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
