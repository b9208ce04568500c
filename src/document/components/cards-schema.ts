import { z } from "zod";
import { parsePlayingCard } from "../../cards/playing-card.ts";
import { quote } from "../../input/choices.ts";
import { parseInput } from "../../input/parse-input.ts";
import type { Scope } from "../context.ts";
import { findCard, unknownCard } from "../deck/lookup-schema.ts";
import { playingCardView } from "../engines/playing-card-view.ts";
import { refuse } from "../refuse.ts";
import type { CardsProps, NamedCard } from "./cards.ts";
import { shapeOf, wordsProp } from "./prop-schemas.ts";

const MOST_CARDS = 120;

function namedCard(typed: string, field: string, exact: boolean, { deck, engine }: Scope): NamedCard {
  const found = (deck && findCard(deck, typed)?.view) ?? engine?.parseCard(typed);
  if (found !== undefined)
    return exact && engine && typeof found === "string" ? engine.cardView(found) : found;
  if (deck) return unknownCard(deck, typed, field);
  const playingCard = parsePlayingCard(typed);
  if (playingCard) return playingCardView(playingCard);
  return refuse(
    field,
    `${quote(typed)} is not a card of this game.`,
    `Write it like ${engine?.cardSpellings ?? '"QD", or list it in cards.csv'}.`,
  );
}

export const cardShape = shapeOf(() => ({ name: z.string(), exact: z.boolean().default(false) }));

export function checkCard(typed: unknown, scope: Scope): { readonly card: NamedCard } {
  const { name, exact } = parseInput(cardShape(scope), typed);
  return { card: namedCard(name, "name", exact, scope) };
}

export const cardsShape = shapeOf((scope) => ({
  names: z.array(z.string()).min(1).max(MOST_CARDS),
  title: wordsProp(scope).default(""),
  exact: z.boolean().default(false),
  captions: z.array(wordsProp(scope)).optional(),
}));

export function checkCards(typed: unknown, scope: Scope): CardsProps {
  const { names, title, captions, exact } = parseInput(cardsShape(scope), typed);
  if (captions && captions.length !== names.length)
    refuse("captions", `it has ${captions.length} captions for ${names.length} cards.`, "Give one for each.");
  return {
    cards: names.map((name, index) => namedCard(name, `names[${index}]`, exact, scope)),
    title,
    captions,
  };
}
