/** What an embedded document may do. With `allow-same-origin` it could read the page and lift its own sandbox. */
export const SANDBOX = "allow-scripts allow-forms allow-popups";
