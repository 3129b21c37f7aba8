// Writes the studio's bundle into the Python package. With --check, only fails if that copy is stale.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = "../src/novelkit/studio/static";
const { outputFiles, metafile } = await build({
  entryPoints: [
    { in: "src/main.tsx", out: "studio" },
    { in: "src/style/studio.css", out: "studio" },
  ],
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  metafile: true,
  write: false,
});

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = [...new Set(packages)]
  .sort()
  .map((folder) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(join(folder, "LICENSE"))}`);
const files = [...outputFiles, { path: join(outdir, "LICENSES.txt"), text: licences.join("\n\n") }];

for (const { path, text } of files) {
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) throw new Error(`${path} is stale: npm run build`);
}
