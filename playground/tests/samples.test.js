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
        assert.equal(await visitor.output(), (await command).stdout, `${id} on ${library} ${flags.join(" ")}`);
      }
    }
  }
});
