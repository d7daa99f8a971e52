import { useEffect, useRef, useState } from "preact/hooks";

/** How long the host has to confirm a choice before the reader may choose again. */
const CONFIRM_MS = 8000;

/**
 * The answer to a question: the one that the host has confirmed, or else for a while the one that the reader gave.
 * The function gives one, unless there is one already. `announce` tells the host, and says whether to mark it.
 */
export function useChoice<T>(
  question: string,
  confirmed: T | undefined,
): [T | undefined, (choice: T, announce: () => boolean) => void] {
  // Not state, which a second click in the same task would not yet see.
  const given = useRef<T>(undefined);
  const [, render] = useState<object>();
  const give = (choice: T | undefined): void => {
    given.current = choice;
    render({});
  };
  useEffect(() => () => give(undefined), [question]);
  useEffect(() => {
    if (given.current === undefined) return undefined;
    const timer = setTimeout(() => give(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [given.current]);

  const choose = (choice: T, announce: () => boolean): void => {
    if ((confirmed ?? given.current) === undefined && announce()) give(choice);
  };
  return [confirmed ?? given.current, choose];
}
