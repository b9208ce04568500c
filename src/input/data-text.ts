import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type YAMLError,
} from "yaml";
import { InputError, joinPlaces } from "./input-error.ts";
import { type FieldPath, fieldPlace } from "./parse-input.ts";

export { parseJson } from "./json-text.ts";

export interface ParsedYaml {
  readonly value: unknown;
  /** `game.yaml, line 4, field "theme.colors"` */
  placeOf(path: FieldPath): string;
}

const YAML_HINTS: Readonly<Partial<Record<YAMLError["code"], string>>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  DUPLICATE_KEY: "Keep one of the two.",
  MULTIPLE_DOCS: "Remove the --- line that starts the second one.",
  BLOCK_AS_IMPLICIT_KEY: 'Put text that holds ": " in quotes, and indent fields that belong together alike.',
};
const GENERAL_HINT = "Check the indentation, quotes and brackets here and on the line above.";

/** Where `path` is written, or else the nearest field around it that is. */
function offsetOf(document: Document, path: FieldPath): number | undefined {
  let node: unknown = document.contents;
  let offset: number | undefined;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0];
  }
  return offset;
}

/** Reads YAML, and so JSON too. */
export function parseYaml(text: string, fileName: string): ParsedYaml {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), {
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
  });
  const [fault] = document.errors;
  if (fault) {
    const { line, col } = lineCounter.linePos(fault.pos[0]);
    const reason = fault.code === "MULTIPLE_DOCS" ? "The file holds more than one document" : fault.message;
    throw new InputError({
      place: `${fileName}, line ${line}, column ${col}`,
      message: `this is not valid ${/\.json$/i.test(fileName) ? "JSON" : "YAML"}. ${reason}.`,
      hint: YAML_HINTS[fault.code] ?? GENERAL_HINT,
    });
  }
  return {
    value: valueOf(document, fileName),
    placeOf(path) {
      const offset = offsetOf(document, path);
      return joinPlaces(
        fileName,
        offset === undefined ? "" : `line ${lineCounter.linePos(offset).line}`,
        fieldPlace(path),
      );
    },
  };
}

function valueOf(document: Document, fileName: string): unknown {
  try {
    return document.toJS();
  } catch (error) {
    const message = `this is not valid YAML. ${(error as Error).message}.`;
    throw new InputError({ place: fileName, message, hint: "Put text that starts with * or & in quotes." });
  }
}
