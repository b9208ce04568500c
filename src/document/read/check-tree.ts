import GithubSlugger from "github-slugger";
import type { Heading, Nodes, Root, RootContent } from "mdast";
import { choicesHint, nearest, quote } from "../../input/choices.ts";
import { InputError, isInputError, type Problem } from "../../input/input-error.ts";
import { fillNames, namesOf } from "../../project/names.ts";
import { satisfying } from "../components/conditions.ts";
import type { Use } from "../components/models.ts";
import { checkUse, COMPONENT_NAMES, isComponent, SPECS, type Placement } from "../components/specs.ts";
import type { Scope } from "../context.ts";
import { valueAt } from "../questions/paths.ts";
import { scopeForQuestion } from "../scope.ts";
import { expressionOf, literalProps, type Element } from "./literal.ts";
import { childrenOf, isBlank, isElement, lineOf, wordsOf } from "./mdast.ts";
import { linePlace } from "./parse-page.ts";
import { regroup } from "./regroup.ts";

export interface Reference {
  readonly kind: "link" | "image";
  readonly url: string;
  readonly line: number | undefined;
}

interface CheckedUse {
  readonly use: Use;
  /** What it runs in. Absent for `<WebOnly>`, which needs no game. */
  readonly scope?: Scope;
}

export interface CheckedTree {
  readonly root: Root;
  /** Each of our components on the page, with its checked props. */
  readonly uses: ReadonlyMap<Element, CheckedUse>;
  readonly anchors: ReadonlyMap<Heading, string>;
  readonly references: readonly Reference[];
  /** Where there are any, the rest is not complete. */
  readonly problems: readonly Problem[];
}

export interface PageSetting {
  /** For messages. */
  readonly file: string;
  /** Absent for a page that belongs to no game. */
  readonly scope?: Scope;
  /** Every game, for a component that names one. */
  readonly scopes?: ReadonlyMap<string, Scope>;
  /** Set for a page that no book prints. */
  readonly webOnly?: boolean;
  /** Components that the site offers besides ours. Where this is given, any other is a mistake. */
  readonly siteComponents?: readonly string[];
}

interface Surroundings {
  readonly scope: Scope | undefined;
  readonly webOnly: boolean;
  readonly conditional: boolean;
  readonly heading: boolean;
}

const HOLDS_BLOCKS = new Set(["root", "blockquote", "listItem", "containerDirective", "mdxJsxFlowElement"]);

function fault(message: string, hint: string): InputError {
  return new InputError({ place: "", message, hint });
}

/** The names that a page imports or defines, which take the place of any of ours. */
function ownNames(root: Root): Set<string> {
  const statements = root.children.flatMap((node) =>
    node.type === "mdxjsEsm" ? (node.data?.estree?.body ?? []) : [],
  );
  return new Set(
    statements.flatMap((statement): string[] => {
      if (statement.type === "ImportDeclaration") return statement.specifiers.map(({ local }) => local.name);
      const declared = statement.type === "ExportNamedDeclaration" ? statement.declaration : undefined;
      if (declared?.type !== "VariableDeclaration") return declared?.id ? [declared.id.name] : [];
      return declared.declarations.flatMap(({ id }) => (id.type === "Identifier" ? [id.name] : []));
    }),
  );
}

function pictureIds(node: Nodes): string[] {
  return node.type === "imageReference" ? [node.identifier] : childrenOf(node).flatMap(pictureIds);
}

/** A heading's words with each name left as its id, so that links to it outlive a change of labels. */
function anchorWords(node: Nodes): string {
  if (node.type === "mdxTextExpression") return node.value.trim();
  return "children" in node ? childrenOf(node).map(anchorWords).join("") : wordsOf(node);
}

/** Fills in the game's names, checks every component, and lists all the mistakes. It changes `root`. */
export function surveyTree(root: Root, page: PageSetting): CheckedTree {
  const uses = new Map<Element, CheckedUse>();
  const anchors = new Map<Heading, string>();
  const references: Reference[] = [];
  const problems: Problem[] = [];
  const slugger = new GithubSlugger();
  let section: string | undefined;
  const own = ownNames(root);
  const pictures = new Set(pictureIds(root));
  const placement = (name: string | null): Placement | undefined =>
    name !== null && isComponent(name) && !own.has(name) ? SPECS[name].placement : undefined;

  function readExpression(
    node: RootContent & { value: string },
    { scope, webOnly }: Surroundings,
  ): RootContent {
    const expression =
      node.type === "mdxTextExpression" || node.type === "mdxFlowExpression"
        ? expressionOf(node.data?.estree)
        : undefined;
    const names = scope ? namesOf(scope.game) : new Map<string, string>();
    const name = expression?.type === "Identifier" && !own.has(expression.name) ? expression.name : undefined;
    const value = expression?.type === "Literal" ? String(expression.value) : names.get(name ?? "");
    if (value !== undefined) return { type: "text", value, position: node.position };
    if (name !== undefined && !(webOnly && ["props", "frontmatter"].includes(name))) {
      const known = [...names.keys()].map((id) => `{${id}}`);
      throw fault(
        `{${name}} is not a name in this game.`,
        `${choicesHint(`{${name}}`, known)} For a plain brace, write \\{.`,
      );
    }
    if (!expression || webOnly) return node;
    throw fault(
      `${quote(`{${node.value}}`)} is code, which a book cannot print.`,
      "Put it inside <WebOnly>. For a plain brace, write \\{.",
    );
  }

  function checkForeign({ name }: Element, { webOnly }: Surroundings): void {
    if (name === "br") return;
    const [first = ""] = name?.split(".") ?? [];
    const known =
      !/^[A-Z]/.test(first) || own.has(first) || (page.siteComponents?.includes(first) ?? webOnly);
    if (known && webOnly) return;
    const guess = own.has(first) ? undefined : nearest(first, COMPONENT_NAMES);
    if (!known && guess) throw fault(`there is no component <${name}>.`, `Did you mean <${guess}>?`);
    if (!known && webOnly)
      throw fault(`there is no component <${name}>.`, "Import it at the top of the page.");
    throw fault(
      `<${name ?? ""}> has no printed form.`,
      `Put it inside <WebOnly> to keep it out of the book, or use one of ours: ${COMPONENT_NAMES.join(", ")}.`,
    );
  }

  /** Gives the surroundings of the element's children. */
  function readElement(node: Element, around: Surroundings): Surroundings {
    const name = node.name ?? "";
    if (!isComponent(name) || own.has(name)) {
      checkForeign(node, around);
      return around;
    }
    if (around.heading)
      throw fault(`<${name}> cannot stand in a heading.`, "A heading takes words, and names such as {game}.");
    if (placement(name) === "block" && node.type === "mdxJsxTextElement")
      throw fault(`<${name}> cannot stand inside a line of text.`, "Give it a paragraph of its own.");
    if (name === "WebOnly" && node.attributes.length === 0) {
      uses.set(node, { use: { name, props: {} } });
      return { ...around, webOnly: true };
    }
    try {
      const { game, ...props } = literalProps(node);
      const scope = game === undefined ? around.scope : page.scopes?.get(String(game));
      if (!scope) {
        const message =
          game === undefined
            ? "this page belongs to no game, so name one."
            : `${quote(game)} is not a game here.`;
        throw fault(message, choicesHint(game, [...(page.scopes?.keys() ?? [])])).within('field "game"');
      }
      const asking = scopeForQuestion(valueAt(props, "question.ask"), scope);
      const use = checkUse(
        name,
        props,
        node.children.some((child) => !isBlank(child)),
        asking,
      );
      const placed: Use = use.name === "Rule" ? { ...use, props: { ...use.props, under: section } } : use;
      uses.set(node, { use: placed, scope: asking });
      if (use.name !== "When" && use.name !== "Unless") return { ...around, scope };
      const writtenRules = satisfying(use.props, scope.writtenRules);
      return { ...around, scope: { ...scope, writtenRules }, conditional: true };
    } catch (error) {
      throw isInputError(error) ? error.within(`<${name}>`) : error;
    }
  }

  function visit(node: RootContent, around: Surroundings): RootContent {
    let inside = around;
    try {
      if (node.type === "mdxTextExpression" || node.type === "mdxFlowExpression")
        return readExpression(node, around);
      if (isElement(node)) inside = readElement(node, around);
      if (node.type === "heading") {
        if (around.conditional)
          throw fault(
            "a heading cannot come and go with a switch, since links name it.",
            "Put it above the <When> or <Unless>.",
          );
        anchors.set(node, slugger.slug(anchorWords(node)).replace(/-$/, ""));
        inside = { ...around, heading: true };
      }
    } catch (error) {
      if (!isInputError(error)) throw error;
      problems.push(...error.within(linePlace(page.file, lineOf(node))).problems);
      // What is wrong inside a faulty element is mostly the same mistake again.
      return node;
    }
    if (node.type === "text" && around.scope && page.file.endsWith(".md"))
      node.value = fillNames(node.value, around.scope.game);
    if (node.type === "link" || node.type === "image" || node.type === "definition")
      references.push({
        kind:
          node.type === "image" || (node.type === "definition" && pictures.has(node.identifier))
            ? "image"
            : "link",
        url: node.url,
        line: lineOf(node),
      });
    descend(node, inside);
    if (node.type === "heading") section = wordsOf(node);
    return node;
  }

  function descend(node: Nodes, around: Surroundings): void {
    if (!("children" in node)) return;
    const foreign = isElement(node) && !placement(node.name);
    const children =
      HOLDS_BLOCKS.has(node.type) && !foreign ? regroup(node.children, placement) : node.children;
    node.children = children.map((child) => visit(child, around)) as typeof node.children;
  }

  descend(root, { scope: page.scope, webOnly: page.webOnly ?? false, conditional: false, heading: false });
  return { root, uses, anchors, references, problems };
}

export function checkTree(root: Root, page: PageSetting): CheckedTree {
  const tree = surveyTree(root, page);
  if (tree.problems.length > 0) throw new InputError(tree.problems);
  return tree;
}
