import type { Nodes, Parent, PhrasingContent, RootContent } from "mdast";
import type {} from "mdast-util-directive";
import type { Element } from "./literal.ts";

const PHRASING = new Set<string>([
  ...["text", "emphasis", "strong", "delete", "inlineCode", "break", "link", "linkReference", "image"],
  ...["imageReference", "footnoteReference", "textDirective", "mdxTextExpression", "mdxJsxTextElement"],
]);

export function isElement(node: Nodes): node is Element {
  return node.type === "mdxJsxFlowElement" || node.type === "mdxJsxTextElement";
}

export function isPhrasing(node: Nodes): node is PhrasingContent {
  return PHRASING.has(node.type);
}

export function isBlank(node: Nodes): boolean {
  return node.type === "text" && node.value.trim() === "";
}

export function childrenOf(node: Nodes): RootContent[] {
  return "children" in node ? (node as Parent).children : [];
}

export function lineOf(node: Nodes): number | undefined {
  return node.position?.start.line;
}

export function wordsOf(node: Nodes): string {
  return node.type === "text" || node.type === "inlineCode"
    ? node.value
    : childrenOf(node).map(wordsOf).join("");
}
