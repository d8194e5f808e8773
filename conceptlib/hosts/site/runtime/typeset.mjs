// Usage: node typeset.mjs MATHJAX_FOLDER
// Each line of input is a page: JSON with its `formulas`, as [TeX, whether it is displayed], and its `fontURL`.
// Each line of output has the HTML of those formulas, with the styles that they need and no others.
import { createRequire } from "node:module";
import { createInterface } from "node:readline";

const errors = [];
const MathJax = await createRequire(import.meta.url)(process.argv[2]).init({
  loader: { load: ["input/tex-full", "output/chtml", "a11y/assistive-mml"] },
  tex: {
    packages: { "[-]": ["noundefined", "noerrors"] },
    formatError(jax, error) {
      errors.push(`${jax.latex}: ${error.message}`);
      return jax.formatError(error);
    },
  },
});

const { adaptor, output } = MathJax.startup;
for await (const line of createInterface({ input: process.stdin })) {
  const { formulas, fontURL } = JSON.parse(line);
  output.font.options.fontURL = fontURL;
  output.clearCache();
  MathJax.texReset();
  const html = formulas.map(([tex, display]) => adaptor.outerHTML(MathJax.tex2chtml(tex, { display })));
  console.log(JSON.stringify({ html, errors: errors.splice(0), css: adaptor.textContent(MathJax.chtmlStylesheet()) }));
}
