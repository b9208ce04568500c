import { z } from "zod";
import { quote } from "../../input/choices.ts";
import { formatProblem, InputError, isInputError, joinPlaces } from "../../input/input-error.ts";
import { parseInput } from "../../input/parse-input.ts";
import { BACKUP_MARK } from "./backup.ts";
import { characters, type SavedCharacter } from "./characters.ts";
import { FORMAT, isNewer, isObject, newerError } from "./format.ts";
import { savedGames, type SavedGame } from "./saved-games.ts";
import { saveTableRules, settingsShelf } from "./settings.ts";
import { newId, type Shelf, type Shelved } from "./shelf.ts";
import { applyChoices, isSameTable, tableRules, type RulesOwner, type TableRules } from "./visitor-rules.ts";

const MOST_RECORDS = 1000;

/** What restoring would bring to one game. What the visitor already has is left out. */
export interface GameRestore<G> {
  readonly game: G;
  readonly table?: TableRules;
  readonly characters: readonly SavedCharacter[];
  readonly savedGames: readonly SavedGame[];
}

export interface RestorePlan<G> {
  readonly games: readonly GameRestore<G>[];
  /** A sentence for each part of the file that cannot be restored. */
  readonly skipped: readonly string[];
}

const records = z.array(z.unknown()).max(MOST_RECORDS).default([]);
const backupSchema = z.strictObject({
  deckpress: z.literal(BACKUP_MARK),
  format: z.literal(FORMAT),
  games: z.record(
    z.string(),
    z.strictObject({ settings: records, characters: records, savedGames: records }),
  ),
});

function contentOf(item: Shelved): string {
  return JSON.stringify({ ...item, id: undefined, updated: undefined });
}

/** An item that the shelf holds in any copy is dropped. The rest get new ids, so they can replace nothing. */
function newTo<T extends Shelved>(shelf: Shelf<T>, items: readonly T[]): T[] {
  const held = new Set(shelf.list().map((item) => contentOf(shelf.check(item))));
  return items.filter((item) => !held.has(contentOf(item))).map((item) => ({ ...item, id: newId() }));
}

/** Checks a backup and works out what it would add, changing nothing. */
export function planRestore<G extends RulesOwner>(value: unknown, games: readonly G[]): RestorePlan<G> {
  if (!isObject(value) || value["deckpress"] !== BACKUP_MARK)
    throw new InputError({
      place: "",
      message: "This is not a backup from this site.",
      hint: "Choose a file that “Download a backup” made. Its name starts with table-backup.",
    });
  if (isNewer(value["format"])) throw newerError("This backup", value["format"]);
  const skipped: string[] = [];

  function sound<T extends Shelved>(shelf: Shelf<T>, items: readonly unknown[], place: string): T[] {
    return items.flatMap((item, index) => {
      try {
        return [shelf.check(item)];
      } catch (error) {
        const [problem] = isInputError(error) ? error.problems : [];
        const where = joinPlaces(`${place} ${index + 1}`, problem?.place ?? "");
        skipped.push(formatProblem({ place: where, message: problem?.message ?? "it is damaged." }));
        return [];
      }
    });
  }

  const planned = Object.entries(parseInput(backupSchema, value).games).flatMap(([id, lists]) => {
    const game = games.find((candidate) => candidate.id === id);
    if (!game) {
      skipped.push(`This site has no game ${quote(id)}.`);
      return [];
    }
    const [settings] = sound(settingsShelf(game), lists.settings, `${id}, settings`);
    const table = settings && applyChoices(game, settings);
    const restore: GameRestore<G> = {
      game,
      table: table && !isSameTable(table, tableRules(game)) ? table : undefined,
      characters: newTo(characters(game), sound(characters(game), lists.characters, `${id}, character`)),
      savedGames: newTo(savedGames(game), sound(savedGames(game), lists.savedGames, `${id}, saved game`)),
    };
    return restore.table || restore.characters.length + restore.savedGames.length > 0 ? [restore] : [];
  });
  return { games: planned, skipped };
}

/** Adds the plan's characters and games. A game's rules are replaced only if its id is in `takeRulesFor`. */
export function restore(plan: RestorePlan<RulesOwner>, takeRulesFor: readonly string[]): void {
  for (const { game, table, ...added } of plan.games) {
    if (table && takeRulesFor.includes(game.id)) saveTableRules(game, table, settingsShelf(game).list()[0]);
    for (const character of added.characters) characters(game).save(character);
    for (const saved of added.savedGames) savedGames(game).save(saved);
  }
}
