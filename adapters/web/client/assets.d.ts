/** A style sheet's text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** A font's bytes, in base64. */
declare module "*.woff2" {
  const bytes: string;
  export default bytes;
}
