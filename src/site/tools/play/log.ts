import { houseRuleLabels } from "../../../printables/rules-in-force.ts";
import type { Game } from "../../../project/game.ts";
import type { SavedGame } from "../../store/saved-games.ts";
import type { History } from "./history.ts";
import type { LogLine } from "./table-kit.ts";

export function logOf({ moments }: History, journal: SavedGame["journal"] = []): LogLine[] {
  const notes = new Map<number, LogLine[]>();
  for (const { after, text } of journal) {
    const moment = Math.min(after, moments.length - 1);
    notes.set(moment, [...(notes.get(moment) ?? []), { kind: "note", text }]);
  }
  return moments.flatMap(({ lines }, moment) => [...lines, ...(notes.get(moment) ?? [])]);
}

/** The log cut before each heading. */
export function sectionsOf(lines: readonly LogLine[]): LogLine[][] {
  const sections: LogLine[][] = [];
  for (const line of lines) {
    const open = sections.at(-1);
    if (open && line.kind !== "heading") open.push(line);
    else sections.push([line]);
  }
  return sections;
}

/** Names and notes must read as typed, whatever Markdown or HTML they look like. */
function asMarkdownText(text: string): string {
  return text
    .trim()
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>&#|~$!]/g, "\\$&")
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

function markdownLine({ kind, text }: LogLine): string {
  const safe = asMarkdownText(text);
  if (kind === "heading") return `\n## ${safe}\n`;
  if (kind === "note") return `\n> ${safe}\n`;
  return kind === "result" ? `- **${safe}**` : `- ${safe}`;
}

export function logMarkdown(game: Game, saved: SavedGame, lines: readonly LogLine[]): string {
  const rules = houseRuleLabels({ engine: game.engine, rules: saved.rules });
  const about = `A game of ${game.title}, dealt from the seed “${saved.seed}”. House rules: ${rules.join("; ") || "none"}.`;
  const text = [
    `# ${asMarkdownText(saved.title)}\n`,
    `${asMarkdownText(about)}\n`,
    ...lines.map(markdownLine),
  ].join("\n");
  return `${text.replace(/\n{3,}/g, "\n\n").trimEnd()}\n`;
}
