import type { Root } from "mdast";
import remarkDirective from "remark-directive";
import remarkGfm from "remark-gfm";
import remarkMdx from "remark-mdx";
import remarkParse from "remark-parse";
import remarkSmartypants from "remark-smartypants";
import { unified } from "unified";
import { InputError, type Problem } from "../../input/input-error.ts";

/** The extensions that the site compiles pages with, so that both read the same text. */
const markdown = unified().use(remarkParse).use(remarkGfm).use(remarkDirective).use(remarkSmartypants);
const mdx = markdown().use(remarkMdx);

const FRONT_MATTER = /^\s*---[ \t]*\n(?:[^]*?\n)?---[ \t]*(?=\n|$)/;

interface SyntaxFault extends Error {
  readonly reason: string;
  readonly line?: number;
  readonly source?: string;
}

export function linePlace(file: string, line: number | undefined): string {
  return line === undefined ? file : `${file}, line ${line}`;
}

function wordFault({ reason, source = "", line }: SyntaxFault, file: string): Problem {
  const opening = /`<([\w.-]*)>` \((\d+):/.exec(reason);
  if (opening) {
    const [, name, openedAt] = opening;
    return {
      place: linePlace(file, Number(openedAt)),
      message: `<${name}> is not closed where it should be.`,
      hint: `End it with "/>" or with </${name}>. Put both tags in one paragraph, or each on a line of its own.`,
    };
  }
  const place = linePlace(file, line);
  if (/closing (slash|tag)/.test(reason))
    return { place, message: "this closing tag closes nothing.", hint: "Remove it, or add its opening tag." };
  if (source.includes("esm"))
    return {
      place,
      message:
        'a paragraph that starts with "import" or "export" is read as code, and this is not valid code.',
      hint: "Mend the code, or start the sentence with another word.",
    };
  if (/acorn|expression|brace/.test(reason))
    return {
      place,
      message: "what stands in these braces cannot be read.",
      hint: 'Look for a missing comma, quote or brace: question={{ ask: "…", target: 12 }}. For a plain brace, write \\{.',
    };
  if (reason.includes("`!`"))
    return { place, message: "MDX has no <!-- comments -->.", hint: "Write {/* a comment */}." };
  return {
    place,
    message: 'this "<" starts a tag that cannot be read.',
    hint: 'Write a tag as <Name text="…" number={12} />. For a plain "<", write \\<.',
  };
}

/** Blanks out the front matter, which the project has already read, and keeps every line where it was. */
export function parsePage(source: string, file: string): Root {
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(FRONT_MATTER, (matter) => matter.replace(/[^\n]/g, ""));
  const processor = file.endsWith(".md") ? markdown : mdx;
  try {
    return processor.runSync(processor.parse(text)) as Root;
  } catch (error) {
    if (error instanceof Error && "reason" in error)
      throw new InputError(wordFault(error as SyntaxFault, file));
    throw error;
  }
}
