import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix, relative, resolve } from "node:path";
import { readInputText } from "../files/read-input.ts";
import { resolveRules, type Ruleset } from "../games/ruleset.ts";
import { findRuleset, RULESETS } from "../games/rulesets.ts";
import { choicesHint, nearest, quote } from "../input/choices.ts";
import { type ParsedYaml, parseYaml } from "../input/data-text.ts";
import type { Problem } from "../input/input-error.ts";
import { type FieldPath, parseInput } from "../input/parse-input.ts";
import { switchProblems } from "./chosen-rules.ts";
import { DEFAULT_THEME } from "./default-theme.ts";
import { type GameFile, gameSchema } from "./game-schema.ts";
import type { FontChoice } from "./game.ts";
import { refuseIfAny, shownPath } from "./problems.ts";
import type { GameFolder } from "./project.ts";

export const GAME_FILE = "game.yaml";
const USUAL_CARD_LISTS = ["cards.csv", "cards.tsv", "cards.xlsx"];
const SIZE_LIMIT = 1_000_000;

type PlaceOf = ParsedYaml["placeOf"];
type NamedFile = readonly [field: FieldPath, path: string | undefined];

function fontFiles(field: FieldPath, font: FontChoice | undefined): NamedFile[] {
  return Object.entries(font?.files ?? {}).map(([style, path]) => [[...field, "files", style], path]);
}

function namedFiles({ theme, fonts = [], deck, printables = [] }: GameFile): NamedFile[] {
  return [
    ...fontFiles(["theme", "fonts", "display"], theme?.fonts?.display),
    ...fontFiles(["theme", "fonts", "text"], theme?.fonts?.text),
    ...fonts.flatMap((font, index) => fontFiles(["fonts", index], font)),
    [["deck", "file"], deck?.file],
    [["deck", "template"], deck?.template],
    ...printables.map(({ template }, index): NamedFile => [["printables", index, "template"], template]),
  ];
}

function fileFault(folder: string, path: string): Omit<Problem, "place"> | undefined {
  const file = resolve(folder, path);
  const found = existsSync(file);
  const within = found ? relative(realpathSync(folder), realpathSync(file)) : relative(folder, file);
  if (isAbsolute(path) || isAbsolute(within) || path.split("/").includes("..") || /^\.\.[\\/]/.test(within)) {
    return {
      message: `${quote(path)} is outside the game's folder.`,
      hint: `Copy it into ${shownPath(folder)}.`,
    };
  }
  if (found && statSync(file).isFile()) return undefined;
  const beside = statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(dirname(file))
    : [];
  const guess = found ? undefined : nearest(basename(file), beside);
  return {
    message: `there is no file ${quote(path)}.`,
    hint: guess
      ? `Did you mean ${quote(posix.join(posix.dirname(path), guess))}?`
      : `Give its path from ${shownPath(folder)}.`,
  };
}

function labelProblems(
  ruleset: Ruleset,
  labels: Readonly<Record<string, string>>,
  placeOf: PlaceOf,
): Problem[] {
  const inForce = Object.entries({ ...ruleset.labels, ...labels });
  return Object.entries(labels).flatMap(([id, label]): Problem[] => {
    const place = placeOf(["labels", id]);
    if (!Object.hasOwn(ruleset.labels, id)) {
      return [
        { place, message: "there is no such label.", hint: choicesHint(id, Object.keys(ruleset.labels)) },
      ];
    }
    const twin = inForce.find(([other, name]) => other !== id && name.toLowerCase() === label.toLowerCase());
    if (!twin) return [];
    return [
      {
        place,
        message: `${quote(label)} names ${quote(twin[0])} too.`,
        hint: "Give each a name of its own.",
      },
    ];
  });
}

function engineProblems(file: GameFile, ruleset: Ruleset | undefined, placeOf: PlaceOf): Problem[] {
  if (ruleset) {
    return [
      ...switchProblems(ruleset, file.rules ?? {}, (name) => placeOf(["rules", name])),
      ...labelProblems(ruleset, file.labels ?? {}, placeOf),
    ];
  }
  return (["rules", "labels"] as const)
    .filter((field) => Object.keys(file[field] ?? {}).length > 0)
    .map((field) => ({
      place: placeOf([field]),
      message: `only a game with an engine has ${field}.`,
      hint: `Remove them, or set "engine". ${choicesHint(
        undefined,
        RULESETS.map(({ id }) => id),
      )}`,
    }));
}

/** Reads and checks the game.yaml in `folder`, and fills in every default. */
export async function readGameFile(folder: string): Promise<Omit<GameFolder, "pages" | "translations">> {
  const path = shownPath(join(folder, GAME_FILE));
  const { value, placeOf } = parseYaml(await readInputText(path, SIZE_LIMIT), path);
  const file = parseInput(gameSchema, value ?? {}, placeOf);
  const ruleset = findRuleset(file.engine);
  const cardList = file.deck?.file ?? USUAL_CARD_LISTS.find((name) => existsSync(join(folder, name)));
  const missingList = {
    message: "it has no card list.",
    hint: 'Add cards.csv, or name another with "file".',
  };
  refuseIfAny([
    ...engineProblems(file, ruleset, placeOf),
    ...(file.deck && !cardList ? [{ place: placeOf(["deck"]), ...missingList }] : []),
    ...namedFiles(file).flatMap(([field, named]) => {
      const fault = named === undefined ? undefined : fileFault(folder, named);
      return fault ? [{ place: placeOf(field), ...fault }] : [];
    }),
  ]);
  const rules = ruleset ? resolveRules(ruleset, file.rules) : {};
  return {
    writtenRules: rules,
    game: {
      id: basename(folder),
      title: file.title,
      tagline: file.tagline ?? "",
      credits: file.credits ?? [],
      engine: ruleset?.id,
      rules,
      labels: { ...ruleset?.labels, ...file.labels },
      theme: {
        colors: { ...DEFAULT_THEME.colors, ...file.theme?.colors },
        fonts: {
          display: file.theme?.fonts?.display ?? DEFAULT_THEME.fonts.display,
          text: file.theme?.fonts?.text ?? DEFAULT_THEME.fonts.text,
        },
      },
      language: file.language ?? "en",
    },
    folder,
    shownAs: shownPath(folder),
    deck: cardList === undefined ? undefined : { ...file.deck, file: cardList },
    printables: file.printables ?? [],
    fonts: file.fonts ?? [],
  };
}
