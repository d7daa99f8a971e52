// The bundle has this in place of the parser's table of named characters, which would be a fifth of its size.

let template: HTMLTemplateElement | undefined;

function decode(name: string | symbol): string | undefined {
  if (typeof name !== "string" || !/^[a-z\d]+$/i.test(name)) return undefined;
  const entity = `&${name};`;
  template ??= document.createElement("template");
  try {
    // In an attribute, "&notit;" is left alone. In text it would be read as "&not" and "it;".
    template.innerHTML = `<i title="${entity}">`;
  } catch {
    // A page that enforces Trusted Types forbids this, and so shows the entity as it was written.
    return undefined;
  }
  const { title } = template.content.firstChild as HTMLElement;
  return title === entity ? undefined : title;
}

/** The characters that HTML has names for, as the browser knows them. */
export const characterEntities: Readonly<Record<string, string>> = new Proxy(
  {},
  {
    get: (_, name) => decode(name),
    getOwnPropertyDescriptor: (_, name) => (decode(name) === undefined ? undefined : { configurable: true }),
  },
);
