import type { Nodes, RootContent, Table as MarkdownTable } from "mdast";
import type { ContainerDirective } from "mdast-util-directive";
import { choicesHint } from "../../input/choices.ts";
import { at, InputError } from "../../input/input-error.ts";
import { capitalised } from "../../input/words.ts";
import { modelOf } from "../components/models.ts";
import { plainText, text } from "../text.ts";
import type { Block, Cell, Inline } from "../tree.ts";
import type { CheckedTree } from "./check-tree.ts";
import type { Element } from "./literal.ts";
import { childrenOf, lineOf, wordsOf } from "./mdast.ts";
import { linePlace } from "./parse-page.ts";

const ASIDES = ["note", "tip", "caution", "danger"] as const;
const WRAPPERS = { strong: "strong", emphasis: "emphasis", delete: "strike" } as const;
const UNPRINTABLE: Readonly<Record<string, string>> = {
  html: "HTML",
  footnoteReference: "a footnote",
  footnoteDefinition: "a footnote",
};

function definitionsIn(node: Nodes): [string, string][] {
  return node.type === "definition" ? [[node.identifier, node.url]] : childrenOf(node).flatMap(definitionsIn);
}

/** What a book prints of a page. */
export function toBlocks({ root, uses, anchors }: CheckedTree, file: string): Block[] {
  const definitions = new Map(definitionsIn(root));

  function refuse(node: Nodes, message: string, hint: string): never {
    throw new InputError({ place: linePlace(file, lineOf(node)), message, hint });
  }

  function leaveOut(node: RootContent): [] {
    const isComment = node.type === "html" && node.value.startsWith("<!--");
    if (isComment || /^(mdx|definition|yaml)/.test(node.type)) return [];
    const what = UNPRINTABLE[node.type] ?? `this kind of Markdown (${node.type})`;
    return refuse(
      node,
      `${what} has no printed form.`,
      "Reword it, or put it inside <WebOnly> in an .mdx page.",
    );
  }

  function run<T extends Block | Inline>(
    node: Element,
    convert: (nodes: readonly RootContent[]) => T[],
  ): T[] {
    const { use, scope } = uses.get(node) ?? {};
    if (!use || !scope) return [];
    const children = convert(node.children);
    return at(`${linePlace(file, lineOf(node))}, <${use.name}>`, () => modelOf(use, scope, children) as T[]);
  }

  function inline(node: RootContent): Inline[] {
    switch (node.type) {
      case "text":
        return [text(node.value.replace(/\s*\n\s*/g, " "))];
      case "inlineCode":
        return [{ kind: "code", text: node.value }];
      case "strong":
      case "emphasis":
      case "delete":
        return [{ kind: WRAPPERS[node.type], children: inlines(node.children) }];
      case "link":
      case "linkReference":
        return [{ kind: "link", url: urlOf(node), children: inlines(node.children) }];
      case "image":
      case "imageReference":
        return [{ kind: "image", url: urlOf(node), alt: node.alt ?? "" }];
      case "break":
        return [{ kind: "break" }];
      case "textDirective":
        // Only a colon before a word, as in "3:1".
        return [text(`:${node.name}${node.children.length > 0 ? `[${wordsOf(node)}]` : ""}`)];
      case "mdxJsxTextElement":
        return node.name === "br" ? [{ kind: "break" }] : run(node, inlines);
      default:
        return node.type === "html" && /^<br\s*\/?>$/.test(node.value) ? [{ kind: "break" }] : leaveOut(node);
    }
  }

  function urlOf(node: { url: string } | { identifier: string }): string {
    return "url" in node ? node.url : (definitions.get(node.identifier) ?? "");
  }

  function inlines(nodes: readonly RootContent[]): Inline[] {
    return nodes.flatMap(inline);
  }

  function aside(node: ContainerDirective): Block {
    const tone = ASIDES.find((name) => name === node.name);
    if (!tone)
      return refuse(node, `":::${node.name}" is not a kind of aside.`, choicesHint(node.name, ASIDES));
    const [first, ...rest] = node.children;
    const title =
      first?.type === "paragraph" && first.data?.directiveLabel
        ? plainText(inlines(first.children))
        : undefined;
    return {
      kind: "callout",
      tone,
      label: capitalised(tone),
      title,
      children: blocks(title === undefined ? node.children : rest),
    };
  }

  function table({ align, children }: MarkdownTable): Block {
    const width = children[0]?.children.length ?? 0;
    const [head = [], ...rows] = children.map((row) =>
      Array.from({ length: width }, (_, column): Cell => ({
        content: inlines(row.children[column]?.children ?? []),
      })),
    );
    const overfull = children.find((row) => row.children.length > width);
    if (overfull)
      refuse(overfull, "this row has more cells than the table has columns.", 'For a plain "|", write \\|.');
    return { kind: "table", align: head.map((_, column) => align?.[column] ?? "left"), head, rows };
  }

  function block(node: RootContent): Block[] {
    switch (node.type) {
      case "paragraph": {
        const children = inlines(node.children);
        const isEmpty = children.every((child) => child.kind === "text" && child.text.trim() === "");
        return isEmpty ? [] : [{ kind: "paragraph", children }];
      }
      case "heading":
        return [
          {
            kind: "heading",
            depth: node.depth,
            id: anchors.get(node) ?? "",
            children: inlines(node.children),
          },
        ];
      case "list": {
        const items = node.children.map(({ children, checked }) => tick(blocks(children), checked));
        const start = node.ordered ? (node.start ?? 1) : undefined;
        return [{ kind: "list", start, items: items.filter((item) => item.length > 0) }];
      }
      case "blockquote":
        return [{ kind: "quote", children: blocks(node.children) }];
      case "code":
        return [{ kind: "listing", text: node.value }];
      case "thematicBreak":
        return [{ kind: "divider" }];
      case "table":
        return [table(node)];
      case "containerDirective":
        return [aside(node)];
      case "leafDirective":
        return refuse(
          node,
          `"::${node.name}" is not a kind of aside.`,
          "Open an aside with three colons: :::note",
        );
      case "mdxJsxFlowElement":
        return run(node, blocks);
      default:
        return leaveOut(node);
    }
  }

  function blocks(nodes: readonly RootContent[]): Block[] {
    return nodes.flatMap(block);
  }

  return blocks(root.children);
}

/** Puts the box in front of an item of a task list. */
function tick(item: Block[], checked: boolean | null | undefined): Block[] {
  const [first, ...rest] = item;
  if (typeof checked !== "boolean" || first?.kind !== "paragraph") return item;
  return [{ ...first, children: [text(checked ? "☑ " : "☐ "), ...first.children] }, ...rest];
}
