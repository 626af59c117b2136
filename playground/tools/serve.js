// The last step of `playground/serve`.

import { serve } from "./server.js";

const port = process.argv[2] ?? "8000";
try {
  const { address } = await serve(Number(port));
  console.log(`The playground is at ${address}`);
} catch (error) {
  console.error(`Cannot serve on port ${port}: ${String(error)}\nChoose another: playground/serve PORT`);
  process.exitCode = 1;
}
