// The bundle has this in place of the libraries with which the parser would rewrite a URL. Ours keeps each as written.

function unused(): never {
  throw new Error("The element's Markdown parser does not rewrite URLs.");
}

export { unused as decode, unused as default, unused as encode, unused as format, unused as parse };
