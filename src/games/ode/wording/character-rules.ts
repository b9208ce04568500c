import { listOf } from "../../../input/choices.ts";
import type { Labels, RuleText } from "../../ruleset.ts";
import { HEALING_PERIODS, type HealingPeriod } from "../attributes.ts";
import {
  AVERAGE_SCORE,
  BASE_DAMAGE,
  BASE_SCORE,
  CREATION_POINTS,
  DEALT_SCORES,
  GIFTED_SCORE,
  LOWEST_SCORE,
  MARGIN_PER_DAMAGE,
  SKILL_COUNT,
  USUAL_CAP,
} from "../figures.ts";
import { ATTRIBUTES } from "../ruleset.ts";
import { byAuthor, ruling } from "./rule.ts";
import { nameOf } from "./words.ts";

export type CharacterRuleId =
  | "health"
  | "extraHealth"
  | "damage"
  | "placingDamage"
  | "damagePoints"
  | "dropping"
  | "unconscious"
  | "anyConflict"
  | "healing"
  | "healingShared"
  | "character"
  | "pointBuy"
  | "scoreScale"
  | "otherMethods"
  | "dealtCharacter"
  | "improvement"
  | "improvementDraw"
  | "improvementSetback"
  | "improvementLimits";

/** Health, making a character, and improvement. */
export function characterRules(labels: Labels): Record<CharacterRuleId, RuleText> {
  const healedBy = (period: HealingPeriod, conjunction: "and" | "or"): string =>
    listOf(
      ATTRIBUTES.filter((one) => HEALING_PERIODS[one] === period).map((one) => nameOf(one, labels)),
      conjunction,
    );
  const points = `${CREATION_POINTS.least} to ${CREATION_POINTS.most}`;
  const dealt = `${DEALT_SCORES.least} to ${DEALT_SCORES.most}`;
  return {
    health: byAuthor(
      "Health",
      "Add up your four attributes: that is your **health**. The GM can raise it for something huge or central to the story, and lower it for a weakling or a bit part.",
      "**Health** is the four attributes added up.",
    ),
    extraHealth: ruling(
      "More or less health",
      "Health above the sum is a buffer, which soaks up damage before any attribute does. A character with less than the sum is out as soon as their damage reaches their health, which is never less than 1, and is back once it falls below.",
      "Extra health goes first. With less, you are out when it is gone.",
    ),
    damage: byAuthor(
      "Damage",
      `Your **margin** is the amount by which you won. An action meant to hurt does ${BASE_DAMAGE} damage when it succeeds, and 1 more for each whole ${MARGIN_PER_DAMAGE} points of margin.`,
      `**Damage:** ${BASE_DAMAGE}, plus 1 per full ${MARGIN_PER_DAMAGE} of margin.`,
    ),
    placingDamage: byAuthor(
      "Taking damage",
      "A point of damage takes 1 from an attribute, and whoever is hurt decides which.",
      "Each point lowers an attribute of the victim’s choice.",
    ),
    damagePoints: ruling(
      "Point by point",
      "Place the points one at a time, so a single blow can be spread around. No attribute goes below 0. Until it heals, you make checks with what is left of it.",
      "Spread points as you like. Checks use the lowered score.",
    ),
    dropping: byAuthor(
      "Going down",
      "You are **unconscious** as soon as any attribute reaches 0, and **dead** when all four have.",
      "One attribute at 0: **unconscious**. All four: **dead**.",
    ),
    unconscious: ruling(
      "While unconscious",
      "You miss your turns, and your total is 0 against anyone who attacks you. You still choose where the damage goes.",
      "The unconscious miss turns and defend with 0.",
    ),
    anyConflict: byAuthor(
      "Any conflict can hurt",
      "A quarrel can do damage as surely as a knife, and either kind can be taken on any attribute. Usually one side gives way long before anyone falls.",
      "Words can do damage too, and any attribute can take it.",
    ),
    healing: byAuthor(
      "Healing",
      `${healedBy("hour", "and")} come back at a point an hour; ${healedBy("day", "and")} at a point a day.`,
      `**Heal** 1 an hour (${healedBy("hour", "or")}) and 1 a day (${healedBy("day", "or")}).`,
    ),
    healingShared: ruling(
      "Placing healing",
      `Each hour gives one point, for ${healedBy("hour", "or")} as you choose, and each day one for ${healedBy("day", "or")}. Nothing heals past its undamaged score, and a buffer refills only when all else is whole, taking the points of both kinds. Short rests add up to a day, but only while you have a wound that needs one: rest cannot be saved for later. You wake once no attribute is at 0. The dead stay dead.`,
      "You place each point. Wake when no attribute is 0.",
    ),
    character: byAuthor(
      "A character",
      `On paper you are four attributes and ${SKILL_COUNT} skills, along with any other detail that matters to your group.`,
      `Four attributes and ${SKILL_COUNT} skills.`,
    ),
    pointBuy: byAuthor(
      "Buying attributes",
      `Every attribute starts at ${BASE_SCORE}. You have ${points} points to share out among them.`,
      `Start each attribute at **${BASE_SCORE}** and share out **${points}** points.`,
    ),
    scoreScale: byAuthor(
      "What the scores mean",
      `At ${BASE_SCORE} you are noticeably weak, at ${AVERAGE_SCORE} ordinary, and at ${GIFTED_SCORE} talented. People stop at ${USUAL_CAP}, though the GM can allow more for someone exceptional or not human at all.`,
      `${BASE_SCORE} weak, ${AVERAGE_SCORE} average, ${GIFTED_SCORE} gifted, ${USUAL_CAP} the usual maximum.`,
    ),
    otherMethods: byAuthor(
      "Other ways",
      "Your group may come by its scores in some other way, such as dealing them from the deck.",
      "Or deal your scores from the deck.",
    ),
    dealtCharacter: ruling(
      "A dealt character",
      `Turn cards one by one, keeping each that shows ${dealt}, until you have four. Give one to each attribute, in any order.`,
      `Keep the first four cards from ${dealt}; assign them freely.`,
    ),
    improvement: byAuthor(
      "Improvement",
      "From time to time the GM rewards you with a new skill, or else with a try at raising an attribute. Either of you may be the one to choose which.",
      "The GM grants a new skill, or a try at raising an attribute.",
    ),
    improvementDraw: byAuthor(
      "Trying to improve",
      "Shuffle the deck and turn a card. Beat the attribute’s score and it goes up by 1. A trump, even a face, earns a trump draw as it would in a check.",
      "**Improve:** turn a card (trumps draw on). Beat the score: +1.",
    ),
    improvementSetback: byAuthor(
      "A setback",
      "Turn an ace that is no trump, and the attribute that goes with it drops by 1.",
      "An ace that is no trump: −1 to the attribute of its suit.",
    ),
    improvementLimits: ruling(
      "The fine print of improving",
      `Use the full deck less its jokers. Skills, modifiers and draws to the hand play no part. Add up all that you turn and compare it with the undamaged score, which cannot pass ${USUAL_CAP} without the GM’s leave. An ace lowers the attribute of its own suit, though not below ${LOWEST_SCORE}, even if it comes at the end of a trump draw. It never knocks you out: if damage has left only 1 point there, you keep that point.`,
      `Full deck, no jokers, skills or modifiers. Scores stay from ${LOWEST_SCORE} to ${USUAL_CAP}.`,
    ),
  };
}
