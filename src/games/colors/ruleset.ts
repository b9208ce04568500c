import type { Ruleset } from "../ruleset.ts";

export const ACTIONS = ["fighting", "barter", "magic", "talking"] as const;

export type Action = (typeof ACTIONS)[number];
export type ColorsDeck = "colors" | "playing" | "playingSingle" | "tarot";

export type ColorsRules = {
  readonly deck: ColorsDeck;
  readonly colorChange: "reverse" | "wild";
  readonly widening: "tiesOnly" | "doubles";
  readonly plays: "one" | "unlimited";
  readonly drawExtras: "count" | "discard";
  readonly deckEnd: "stop" | "reshuffle";
  readonly ratingCards: "one" | "twoPerPlayer";
};

export const colorsRuleset: Ruleset<ColorsRules> = {
  id: "colors",
  labels: { fighting: "Fighting", barter: "Barter", magic: "Magic", talking: "Talking" },
  switches: {
    deck: {
      title: "Deck",
      default: "colors",
      options: [
        {
          value: "colors",
          label: "Four-colour deck",
          sentence: "Play with the 108-card deck of four colours.",
        },
        {
          value: "playing",
          label: "Two packs of playing cards",
          sentence: "Play with two packs of playing cards shuffled together, jokers and all.",
        },
        {
          value: "playingSingle",
          label: "One pack of playing cards",
          sentence: "Play with one pack of playing cards and its two jokers: enough for one or two players.",
        },
        { value: "tarot", label: "Tarot deck", sentence: "Play with a 78-card Tarot deck." },
      ],
    },
    colorChange: {
      title: "Colour change card",
      default: "reverse",
      options: [
        {
          value: "reverse",
          label: "Reverse",
          sentence: "In the four-colour deck, Reverse is the colour change, and it adds its own colour.",
        },
        {
          value: "wild",
          label: "Plain Wild",
          sentence:
            "In the four-colour deck, the plain Wild is the colour change and becomes the colour that you name. Reverse is a Block, and Wild Draw Four is still wild.",
        },
      ],
    },
    widening: {
      title: "Added colours",
      default: "tiesOnly",
      options: [
        {
          value: "tiesOnly",
          label: "Only lift a tie",
          sentence: "A colour added to a challenge lifts a tie, but only the challenge’s own colour doubles.",
        },
        {
          value: "doubles",
          label: "Double too",
          sentence: "A colour added to a challenge is as good as its own: it doubles, and it lifts a tie.",
        },
      ],
    },
    plays: {
      title: "Plays per challenge",
      default: "one",
      options: [
        { value: "one", label: "One each", sentence: "Each player has one play in each challenge." },
        {
          value: "unlimited",
          label: "Unlimited",
          sentence: "Plays never run out: the turns keep going round while the group wants to try.",
        },
      ],
    },
    drawExtras: {
      title: "Cards played after a Draw",
      default: "count",
      options: [
        {
          value: "count",
          label: "All count",
          sentence: "Every card that you play after a Draw card counts toward the challenge.",
        },
        {
          value: "discard",
          label: "One counts",
          sentence:
            "After a Draw card, one more card counts toward the challenge. Discard the rest, to no effect.",
        },
      ],
    },
    deckEnd: {
      title: "When the deck runs out",
      default: "stop",
      options: [
        { value: "stop", label: "The session ends", sentence: "The session ends when the deck runs out." },
        {
          value: "reshuffle",
          label: "Reshuffle",
          sentence: "When the deck runs out, shuffle the discards and play on until the story finds its end.",
        },
      ],
    },
    ratingCards: {
      title: "Cards turned for a rating",
      default: "one",
      options: [
        { value: "one", label: "One", sentence: "One number card gives a turned challenge its rating." },
        {
          value: "twoPerPlayer",
          label: "Two per player",
          sentence:
            "Turn two number cards for each player and add them up for the rating. The first gives the action.",
        },
      ],
    },
  },
};
