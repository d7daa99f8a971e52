const UNKNOWN_AUTHORITY =
  "The server's certificate is not from a public authority. Add sslrootcert=<path of its authority's certificate> " +
  "to the URL, or set sslmode=no-verify to encrypt without checking who answers.";
const OTHER_NAME =
  "Connect by a name in the server's certificate, or check only its authority, with " +
  "uselibpqcompat=true&sslmode=verify-ca&sslrootcert=<path> in the URL.";

/** What to do about an error in opening the store, where its own message does not say. */
export function cureFor(error: unknown, schema: string): string | undefined {
  switch ((error as { code?: string }).code) {
    case "DEPTH_ZERO_SELF_SIGNED_CERT":
    case "SELF_SIGNED_CERT_IN_CHAIN":
    case "UNABLE_TO_GET_ISSUER_CERT_LOCALLY":
    case "UNABLE_TO_VERIFY_LEAF_SIGNATURE":
      return UNKNOWN_AUTHORITY;
    case "ERR_TLS_CERT_ALTNAME_INVALID":
      return OTHER_NAME;
    case "42501":
      return `The role needs CREATE on the database, or to own the schema ${schema}, which an administrator can create for it.`;
    default:
      return undefined;
  }
}
