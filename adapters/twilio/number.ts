const WRITTEN_NUMBER = /^\+?[\d ().-]+$/;
const INTERNATIONAL = /^(?:\+|00|(?=[1-9]\d{10}))/;

/**
 * A phone number in E.164, as Twilio's callbacks spell it. Ten bare digits or fewer get no plus: they are likelier
 * to lack a country code, and with one they would be a stranger's number abroad.
 */
export function normalizeNumber(number: string): string {
  if (!WRITTEN_NUMBER.test(number)) return number;
  return number.replace(/\(0\)|[ ().-]/g, "").replace(INTERNATIONAL, "+") || number;
}
