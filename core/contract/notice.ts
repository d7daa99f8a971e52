/** Something that did not go as written. `code` is for programs; `message` is a sentence fit for a model. */
export interface Notice {
  readonly code: string;
  readonly message: string;
}

/** Adds a notice unless the list already says the same, or says too much to be read. */
export function addNotice(notices: Notice[], { code, message }: Notice): void {
  const alike = notices.filter((notice) => notice.code === code);
  if (alike.length < 100 && !alike.some((notice) => notice.message === message))
    notices.push({ code, message });
}
