// Bundles editor.js into one shipped file, beside the licence of every package that went into it.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const VENDOR = "../../src/banrye/web/static/vendor";

const { metafile } = await build({
  entryPoints: ["editor.js"],
  outfile: `${VENDOR}/codemirror.js`,
  bundle: true,
  minify: true,
  metafile: true,
  globalName: "CodeEditor",
  target: "es2020",
  banner: { js: "/*! CodeMirror 6 (MIT): see LICENSES.txt. Built by scripts/editor; do not edit. */" },
});

const folders = Object.keys(metafile.inputs).map((file) => file.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
const notices = [...new Set(folders.filter(Boolean))].sort().map((folder) => {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `== ${name} ${version} ==\n\n${readFileSync(`${folder}/LICENSE`, "utf8").trim()}\n`;
});
writeFileSync(`${VENDOR}/LICENSES.txt`, `codemirror.js holds these packages.\n\n${notices.join("\n")}`);
