import type { RootContent } from "mdast";

/** The line `import name from "from"`, for a plugin to put at the top of a page. */
export function importOf(name: string, from: string): RootContent {
  const declaration = {
    type: "ImportDeclaration",
    specifiers: [{ type: "ImportDefaultSpecifier", local: { type: "Identifier", name } }],
    source: { type: "Literal", value: from },
  };
  const estree = { type: "Program", sourceType: "module", body: [declaration] };
  return { type: "mdxjsEsm", value: "", data: { estree } } as RootContent;
}
