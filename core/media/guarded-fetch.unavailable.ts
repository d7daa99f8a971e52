import { MediaError } from "./media-error.js";

/** What stands for guarded-fetch.ts on a runtime whose `fetch` does not show the address that it dials. */
export function guardedNetwork(): never {
  throw new MediaError(
    "media-url-refused",
    "this runtime cannot check that a host is public, so give media.fetch or attach it as data",
  );
}
