import * as v from "valibot";

const ADVICE = 'expected a time with its zone, such as "2030-01-31T09:00:00Z", or milliseconds since 1970';
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)$/;
/** Anything less is in seconds, and would be taken for a time long past. */
const MIN_MS = 1e11;

/** A moment, as JSON and a command line can write it. One with no zone would mean something else on each machine. */
export const time: v.GenericSchema<string | number, number> = v.pipe(
  v.union([v.pipe(v.string(), v.check(isReal, ADVICE)), v.number()], ADVICE),
  v.description("An ISO 8601 time with its zone, or milliseconds since 1970."),
  v.transform((given) => new Date(given).getTime()),
  v.check((ms) => ms >= MIN_MS, ADVICE),
);

/** `Date` takes 30 February for a day in March. */
function isReal(text: string): boolean {
  return ISO_TIME.test(text) && new Date(text.slice(0, 10)).getUTCDate() === Number(text.slice(8, 10));
}
