// Runs Khronos's validator on GLB files; exits with 1 if it finds an error.
import { readFileSync } from "node:fs";
import validator from "gltf-validator";

for (const file of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)));
  console.log(`${file}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
  for (const issue of issues.messages.slice(0, 5)) console.log(`  ${issue.code}: ${issue.message}`);
  if (issues.numErrors) process.exitCode = 1;
}
