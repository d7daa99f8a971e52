import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

const DISPLAY = /^(?:\$\$|\\\[|\\begin)/;

let typesetter: typeof import("../math.js") | undefined;

/** A formula, set as MathML. Its source shows until the typesetter has loaded, and stays if it cannot be set. */
export function Formula({ written }: { written: string }): JSX.Element {
  const place = useRef<HTMLSpanElement>(null);
  const [isSet, setIsSet] = useState(false);
  const isDisplay = DISPLAY.test(written);

  useLayoutEffect(() => {
    let isWanted = true;
    const set = (): void => {
      if (!isWanted) return;
      try {
        typesetter!.typeset(written, place.current!, isDisplay);
        setIsSet(true);
      } catch {
        setIsSet(false);
      }
    };
    if (typesetter) set();
    else import("../math.js").then((loaded) => (typesetter = loaded)).then(set, console.warn);
    return () => void (isWanted = false);
  }, [written]);

  return (
    <span
      class={isDisplay ? "math display" : "math"}
      part="math"
      dir="ltr"
      data-tex={written}
      tabIndex={isDisplay ? 0 : undefined}
    >
      <span ref={place} />
      {!isSet && <code>{written}</code>}
    </span>
  );
}
