import temml from "temml";
import styles from "temml/dist/Temml-Local.css";
import font from "temml/dist/Temml.woff2";

const DELIMITED = /^(?:\$\$([^]*)\$\$|\\\[([^]*)\\\]|\$([^]*)\$|\\\(([^]*)\\\))$/;
/** The largest rule or space that a formula may ask for, in ems and in points. */
const MAX_SIZE: [number, number] = [20, 200];

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles.replace(/@font-face\s*\{[^}]*\}/, ""));
// A shadow root cannot declare a font. This one has only primes and script capitals.
document.fonts.add(
  new FontFace(
    "Temml",
    Uint8Array.from(atob(font), (byte) => byte.charCodeAt(0)),
  ),
);

/** Sets a formula, given with its delimiters, as MathML in an element. Throws if it is not one that Temml knows. */
export function typeset(written: string, element: HTMLElement, isDisplay: boolean): void {
  const root = element.getRootNode();
  if (root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet))
    root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
  temml.render(DELIMITED.exec(written)?.slice(1).join("") ?? written, element, {
    displayMode: isDisplay,
    wrap: "tex",
    throwOnError: true,
    // The commands that need trust load images, make links, and set ids, classes and styles.
    trust: false,
    maxSize: MAX_SIZE,
  });
}
