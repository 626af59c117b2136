import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

import { ROOT, samples } from "../tools/content.js";
import { visit } from "./setup.js";

const CAPY = resolve(ROOT, process.env.CAPY ?? join("target", "debug", "capy"));

visit("the output is the command's, for every sample on each of its libraries", async (visitor, page) => {
  assert.ok(samples().length >= 20);
  for (const { id, folder, source, libraries } of samples()) {
    await visitor.choose("Example", id);
    for (const flags of [[], ["-O0", "--annotate"]]) {
      for (const flag of flags) await page.getByLabel(flag).dispatchEvent("click");
      for (const library of libraries) {
        const command = promisify(execFile)(CAPY, ["run", ...flags, library, source], { cwd: folder });
        await visitor.choose("Target", library.replace(/(\.capy)?$/, ".capy"));
        const [shown, printed] = [await visitor.output(), (await command).stdout].map((text) => text.split("\n"));
        const line = [...printed, ""].findIndex((text, index) => text !== (shown[index] ?? ""));
        const where = `${id} on ${library} ${flags.join(" ")}`;
        assert.ok(line < 0, `${where}: line ${line + 1} is "${shown[line]}", and not "${printed[line]}"`);
        assert.equal(shown.length, printed.length, where);
      }
    }
  }
});
