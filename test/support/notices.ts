export function codes({ notices }: { notices: readonly { code: string }[] }): string[] {
  return notices.map(({ code }) => code);
}
