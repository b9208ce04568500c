import { chancePoint, estimatePoint, type Chart } from "../../../../document/charts/chart.ts";
import { table } from "../../../../document/text.ts";
import { wholeNumbers } from "../../../../document/whole-numbers.ts";
import { difficultyLadder, pickRating } from "../../../../games/colors/difficulty.ts";
import { handOdds } from "../../../../games/colors/hand-odds.ts";
import { PARTY_LIMITS } from "../../../../games/colors/limits.ts";
import {
  DEFAULT_TRIALS,
  simulateParty,
  simulateTurned,
  type Party,
  type PartyOdds,
} from "../../../../games/colors/party.ts";
import { ACTIONS, colorsRuleset, type Action, type ColorsRules } from "../../../../games/colors/ruleset.ts";
import { STRATEGY } from "../../../../games/colors/strategy.ts";
import { actionLabel, OUTCOME_NAMES } from "../../../../games/colors/wording/actions.ts";
import { counted } from "../../../../input/words.ts";
import { simulatedFigure } from "../../../../odds/estimate.ts";
import type { OnProgress } from "../../../../odds/progress.ts";
import { choice, range } from "../controls.ts";
import { studyFor, type NotedChart } from "../study.ts";
import { exactChance, intervalOf, simulatedChance } from "./headlines.ts";

const colorsStudy = studyFor<ColorsRules>();

const ACTION_NAMES = colorsRuleset.labels as Record<Action, string>;
const HIGHEST_ONE_CARD_RATING = 20;
const POINTS_PER_PLAYER = { least: 4, most: 16 };
const METHOD = `Simulated: ${DEFAULT_TRIALS} challenges on the play table’s own engine, with the ${STRATEGY.name} strategy. ${STRATEGY.description}`;

const PARTY_CONTROLS = {
  players: range("Players", 1, PARTY_LIMITS.players, 3),
  hands: choice("Hands", { session: "As they are in mid-game", fresh: "Freshly dealt" }, "session"),
};

function byRating(party: Party, rating: number, onProgress: OnProgress): NotedChart {
  const { players } = party;
  const step = Math.ceil(players / 2);
  const highest = Math.max(HIGHEST_ONE_CARD_RATING * players, rating);
  const ratings = wholeNumbers(0, highest).filter((each) => (each - rating) % step === 0);
  const odds = simulateParty(party, ratings, onProgress);
  const chart: Chart = {
    kind: "lines",
    title: `${counted(players, "player")} against each rating (simulated)`,
    unit: "chance",
    categoryLabel: "Rating",
    categories: ratings.map(String),
    series: [
      { name: "Any success", points: odds.map(({ success }) => estimatePoint(success)) },
      { name: OUTCOME_NAMES.total, points: odds.map(({ total }) => estimatePoint(total)) },
    ],
    marked: ratings.indexOf(rating),
  };
  return { chart, note: "The CSV has each figure’s 95% interval." };
}

function byPartySize(party: Omit<Party, "players">, onProgress: OnProgress): NotedChart {
  const sizes = wholeNumbers(1, PARTY_LIMITS.players);
  const points = wholeNumbers(POINTS_PER_PLAYER.least, POINTS_PER_PLAYER.most);
  const rows = sizes.map((players) =>
    simulateParty(
      { ...party, players },
      points.map((each) => each * players),
      (done, total) => onProgress(players - 1 + done / total, sizes.length),
    ),
  );
  const widest = Math.max(
    ...rows.flat().map(({ success: { estimate, low, high } }) => Math.max(high - estimate, estimate - low)),
  );
  const chart: Chart = {
    kind: "heat",
    title: "Success by party size and rating per player (simulated)",
    unit: "chance",
    categoryLabel: "Rating per player",
    seriesLabel: "Players",
    categories: points.map(String),
    series: rows.map((row, index) => ({
      name: String(index + 1),
      points: row.map(({ success }) => estimatePoint(success)),
    })),
  };
  return {
    chart,
    note: `Every 95% interval is within ±${(Math.ceil(widest * 1000) / 10).toFixed(1)} points.`,
  };
}

const party = colorsStudy({
  id: "party",
  title: "A party",
  lead: "How likely is the party to beat this rating?",
  controls: { ...PARTY_CONTROLS, rating: range("Rating", 0, 90, 27, { typedMax: 200 }) },
  run({ rating, ...values }, { rules, onProgress }) {
    const asked = { ...values, rules };
    const [{ success, total, mixed }] = simulateParty(asked, [rating], onProgress) as [PartyOdds];
    return {
      headlines: [
        simulatedChance("Any success", success),
        simulatedChance(OUTCOME_NAMES.total, total),
        simulatedChance(OUTCOME_NAMES.mixed, mixed),
        simulatedChance("A turned challenge instead", simulateTurned(asked).success),
      ],
      charts: [byRating(asked, rating, onProgress)],
      note: METHOD,
    };
  },
});

const sizes = colorsStudy({
  id: "sizes",
  title: "Every party",
  lead: "How do ratings play for parties of every size?",
  controls: { hands: PARTY_CONTROLS.hands },
  run: ({ hands }, { rules, onProgress }) => ({
    headlines: [],
    charts: [byPartySize({ hands, rules }, onProgress)],
    note: METHOD,
  }),
});

const picker = colorsStudy({
  id: "target",
  title: "Pick a rating",
  lead: "I want this party to succeed about so often",
  controls: { percent: range("Wanted chance", 1, 99, 60, { unit: "%" }), ...PARTY_CONTROLS },
  run({ percent, ...values }, { rules, onProgress }) {
    const asked = { ...values, rules };
    const { rating, success, total } = pickRating(asked, percent / 100, onProgress);
    const rungs = difficultyLadder(asked).map((rung) => [
      rung.name,
      rung.rating,
      `${simulatedFigure(rung.success.estimate)}%`,
      intervalOf(rung.success),
    ]);
    return {
      headlines: [
        { label: "Set it at", value: `Rating ${rating}` },
        simulatedChance("Any success", success),
        simulatedChance(OUTCOME_NAMES.total, total),
      ],
      table: table(["Difficulty", "Rating", "Success", "Precision"], rungs, {
        caption: `A ladder for ${counted(values.players, "player")} (simulated)`,
      }),
      charts: [byRating(asked, rating, onProgress)],
      note: METHOD,
    };
  },
});

const hand = colorsStudy({
  id: "hand",
  title: "One card",
  lead: "Can one card from a fresh hand win it alone?",
  controls: {
    rating: range("Rating", 0, HIGHEST_ONE_CARD_RATING + 2, 9),
    action: choice("Challenge", ACTION_NAMES, "fighting"),
    proficiency: choice("Proficiency", { none: "None", ...ACTION_NAMES }, "none"),
  },
  run({ rating, action, proficiency }, { rules, labels }) {
    const oddsAt = (each: number, own: Action | "none"): ReturnType<typeof handOdds> =>
      handOdds(each, action, own === "none" ? undefined : own, rules);
    const odds = oddsAt(rating, proficiency);
    const ratings = wholeNumbers(0, Math.max(HIGHEST_ONE_CARD_RATING, rating));
    const shared = {
      unit: "chance",
      categoryLabel: "Rating",
      categories: ratings.map(String),
      marked: rating,
    } as const;
    const outcomes = (["total", "mixed"] as const).map((outcome) => ({
      name: OUTCOME_NAMES[outcome],
      points: ratings.map((each) => chancePoint(oddsAt(each, proficiency)[outcome])),
    }));
    const proficiencies = (["none", ...ACTIONS] as const).map((own) => ({
      name: own === "none" ? "None" : actionLabel(own, labels),
      points: ratings.map((each) => chancePoint(oddsAt(each, own).success)),
    }));
    return {
      headlines: [
        exactChance(OUTCOME_NAMES.total, odds.total),
        exactChance(OUTCOME_NAMES.mixed, odds.mixed),
        exactChance("No one card is enough", odds.short),
      ],
      charts: [
        { chart: { ...shared, kind: "stack", title: "The best card against each rating", series: outcomes } },
        {
          chart: {
            ...shared,
            kind: "heat",
            title: `Any success on ${actionLabel(action, labels)}, by proficiency`,
            seriesLabel: "Proficiency",
            series: proficiencies,
          },
        },
      ],
      note: "The best single number card among the seven that you hold as your turn opens, dealt from a full deck.",
    };
  },
});

export const COLORS_STUDIES = [party, picker, sizes, hand];
