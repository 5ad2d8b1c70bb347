// Text with Markdown's **bold** and [links](address), as the starter's page has them.

import { html } from "../dom.js";

const MARK = /(\*\*.+?\*\*|\[.+?\]\(.+?\))/;

export const marked = (text) => text.split(MARK).map((piece, at) => (at % 2 ? element(piece) : piece));

function element(mark) {
  if (mark.startsWith("**")) return html("strong", {}, mark.slice(2, -2));
  const [, words, href] = mark.match(/\[(.+?)\]\((.+)\)/);
  return html("a", { href }, words);
}
