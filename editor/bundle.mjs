// Trunk runs this to put the text editor beside the page.
import { buildSync } from "esbuild";

buildSync({
  entryPoints: ["editor/main.ts"],
  bundle: true,
  minify: true,
  outfile: `${process.env.TRUNK_STAGING_DIR}/editor.js`,
});
