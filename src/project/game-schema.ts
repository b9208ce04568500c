import { z } from "zod";
import { RULESETS } from "../games/rulesets.ts";
import { choicesHint, quote } from "../input/choices.ts";
import type { FontChoice } from "./game.ts";
import { isLanguageTag } from "./routes.ts";

const GAME_FORMAT = 1;

const SHIPPED_FAMILIES = [
  "Playfair Display",
  "Bricolage Grotesque",
  "Source Serif 4",
  "Source Sans 3",
  "Noto Sans",
] as const;

/** YAML reads `1984` as a number, though a title or a column's name may well be one. */
export function line(longest: number): z.ZodType<string> {
  return z.preprocess(
    (value) => (typeof value === "number" ? String(value) : value),
    z.string().trim().min(1).max(longest),
  );
}

/** YAML reads a field with nothing under it as null. */
export function optional<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return z.preprocess((value) => value ?? undefined, schema.optional());
}

function refuse(context: z.RefinementCtx, message: string, hint: string): never {
  context.addIssue({ code: "custom", message, params: { hint } });
  return z.NEVER;
}

const color = z.unknown().transform((value, context): string => {
  const digits = typeof value === "string" && /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(value.trim())?.[1];
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`.toLowerCase();
  return value === null
    ? refuse(
        context,
        "it is empty, since # starts a comment in YAML.",
        'Put the colour in quotes: "#9e1b2f".',
      )
    : refuse(
        context,
        `${quote(value)} is not a colour.`,
        'Give six hex digits in quotes, such as "#9e1b2f".',
      );
});

const path = line(300).transform((text) => text.replaceAll("\\", "/").replace(/^(\.\/)+/, ""));

const font = z.preprocess(
  (value) => (typeof value === "string" ? { family: value } : value),
  z
    .strictObject({
      family: line(80),
      files: optional(
        z.strictObject({
          regular: path,
          bold: optional(path),
          italic: optional(path),
          boldItalic: optional(path),
        }),
      ),
    })
    .transform(({ family, files }, context): FontChoice => {
      if (files) return { family, files };
      const shipped = SHIPPED_FAMILIES.find((name) => name.toLowerCase() === family.toLowerCase());
      if (shipped) return { family: shipped };
      const own = "For a font of your own, write { family: Name, files: { regular: fonts/name.ttf } }.";
      const message = `${quote(family)} is not a font that deckpress ships.`;
      return refuse(context, message, `${choicesHint(family, SHIPPED_FAMILIES)} ${own}`);
    }),
);

const language = line(35).transform((tag, context): string =>
  isLanguageTag(tag)
    ? (Intl.getCanonicalLocales(tag)[0] ?? tag)
    : refuse(context, `${quote(tag)} is not a language tag.`, 'Use one such as "en", "de" or "pt-BR".'),
);

const webAddress = line(2000).transform((url, context): string =>
  /^https?:\/\/\S+$/i.test(url)
    ? url
    : refuse(context, `${quote(url)} is not a web address.`, "Start it with https://."),
);

/** A file with no `format` is of the first one. */
export function formatField(known: number): z.ZodType<unknown> {
  return z
    .unknown()
    .transform((format, context) => {
      if (format === known || format === String(known)) return format;
      return typeof format === "number" && format > known
        ? refuse(context, `format ${format} is newer than this deckpress.`, "Update deckpress to read it.")
        : refuse(context, `${quote(format)} is not a format.`, `Use ${known}.`);
    })
    .optional();
}

export const gameSchema = z.strictObject({
  format: formatField(GAME_FORMAT),
  title: line(80),
  tagline: optional(line(200)),
  credits: optional(z.array(z.strictObject({ name: line(120), for: line(200), url: optional(webAddress) }))),
  engine: optional(z.enum(["none", ...RULESETS.map(({ id }) => id)])),
  rules: optional(z.record(z.string(), z.unknown())),
  labels: optional(z.record(z.string(), line(24))),
  language: optional(language),
  theme: optional(
    z.strictObject({
      colors: optional(
        z.strictObject({ accent: color, secondary: color, ink: color, paper: color }).partial(),
      ),
      fonts: optional(z.strictObject({ display: optional(font), text: optional(font) })),
    }),
  ),
  fonts: optional(z.array(font)),
  deck: optional(
    z.strictObject({
      file: optional(path),
      size: optional(line(40)),
      template: optional(path),
      back: optional(line(300)),
      count: optional(line(200)),
      sheet: optional(line(200)),
    }),
  ),
  printables: optional(
    z.array(
      z.strictObject({
        template: path,
        title: line(80),
        kind: z.enum(["reference", "sheet"]),
        size: optional(line(40)),
      }),
    ),
  ),
});

export type GameFile = z.output<typeof gameSchema>;
