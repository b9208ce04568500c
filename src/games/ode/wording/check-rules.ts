import type { RuleText } from "../../ruleset.ts";
import { damageFor } from "../damage.ts";
import {
  ACE_VALUE,
  BASIC_TARGET,
  FACE_DRAW,
  JOKER_MARGIN,
  MODIFIER_ADVICE,
  SKILL_BONUS,
  SKILL_COUNT,
} from "../figures.ts";
import type { OdeRules } from "../ruleset.ts";
import { byAuthor, bySwitch, ruling } from "./rule.ts";

export type CheckRuleId =
  | "check"
  | "basicTarget"
  | "targetTies"
  | "modifiers"
  | "modifierSum"
  | "trumps"
  | "trumpChain"
  | "stopping"
  | "numberCards"
  | "aces"
  | "aceCount"
  | "faces"
  | "faceValue"
  | "facePlays"
  | "turnedCards"
  | "turnedFaces"
  | "jokers"
  | "jokerWins"
  | "jokerLimits"
  | "opposed"
  | "opposedOrder"
  | "opposedTies"
  | "opposedHarm"
  | "skills"
  | "skillBonus"
  | "skillsOverlap";

/** Checks, and what each card does in one. */
export function checkRules(rules: OdeRules): Record<CheckRuleId, RuleText> {
  const aJoker = rules.jokers ? "A joker" : "If your table uses jokers, one";
  return {
    check: byAuthor(
      "A check",
      "Play a card from your hand. Add its value to your attribute and any modifiers: that is your **total**. It is measured against a **target** that the GM sets, or against an opponent’s total.",
      "**Card + attribute + modifiers**, against a target or an opponent.",
    ),
    basicTarget: byAuthor(
      "The basic target",
      `With no reason to pick another number, the target is **${BASIC_TARGET}**. It is meant as a toss-up for someone with training and middling talent.`,
      `The basic target is **${BASIC_TARGET}**.`,
    ),
    targetTies: bySwitch(
      "targetTies",
      rules,
      "ruling",
      rules.targetTies === "succeed"
        ? "Meet or beat the target to succeed."
        : "Beat the target to succeed; a tie fails.",
    ),
    modifiers: byAuthor(
      "Modifiers",
      `The right tool, bad light or a head start can add to your total or take from it, seldom by more than ${MODIFIER_ADVICE}.`,
      `Tools and circumstances: up to **±${MODIFIER_ADVICE}**.`,
    ),
    modifierSum: ruling(
      "Adding modifiers up",
      `The ±${MODIFIER_ADVICE} applies to all of a check’s modifiers taken together, not counting a skill. It is a guide, and the GM may go past it.`,
      `±${MODIFIER_ADVICE} is a guide to the net modifier, skill apart.`,
    ),
    trumps: byAuthor(
      "Trumps",
      "A card in the suit of the attribute you are using is a **trump**. Play one, and you may turn over the top card of the deck and add that as well.",
      "**Trump** (the attribute’s suit): turn the top card and add it.",
    ),
    trumpChain: byAuthor(
      "The trump draw",
      "Each trump that you turn earns you one more card. When a card of any other suit comes up, add it and stop.",
      "Keep turning while trumps come; add the first other card and stop.",
    ),
    stopping: ruling(
      "Stopping early",
      "You never have to turn a card. Before each one you may keep the total that you have, and run no risk of an ace.",
      "You may stop before any turned card.",
    ),
    numberCards: byAuthor(
      "Number cards",
      "A card from 2 to 10 adds the number printed on it.",
      "**2 to 10** add their number.",
    ),
    aces: byAuthor(
      "Aces",
      `An ace adds ${ACE_VALUE}. Unless it is a trump, it also causes a **complication**: something goes wrong, whether or not you succeed.`,
      `**Ace:** adds ${ACE_VALUE}; a complication unless it is a trump.`,
    ),
    aceCount: ruling(
      "Counting complications",
      "Every ace that complicates does so once. A complication belongs to the story and leaves your total alone. Pairing the ace with a trump face does not get you out of it.",
      "One complication per ace. It never changes the total.",
    ),
    faces: byAuthor(
      "Face cards",
      `You may play a jack, queen or king alongside any other card, and it lets you draw up to ${FACE_DRAW} cards, as far as your hand limit allows. A trump in either place earns the trump draw.`,
      `**Face:** pairs with any card, and either may be the trump. Draw up to ${FACE_DRAW}.`,
    ),
    faceValue: bySwitch("faceValue", rules, "ruling", `A face adds **${rules.faceValue}**.`),
    facePlays: ruling(
      "Playing faces",
      "A face can also go down by itself, or with another face, and you draw for each. No play has more than two cards, or more than one trump draw. Draw to your hand first, then turn.",
      "Two cards at most, one trump draw at most. Draw before you turn.",
    ),
    turnedCards: byAuthor(
      "Turned cards",
      "A card that you turn from the deck behaves as it would from your hand, so a turned ace can complicate matters too.",
      "Turned cards count like played ones, aces included.",
    ),
    turnedFaces: ruling(
      "Turned faces",
      "When you turn a face, draw to your hand for it as usual. It keeps the trump draw going only if it is a trump itself.",
      "A turned face gives its draw; only a trump keeps you turning.",
    ),
    jokers: bySwitch("jokers", rules, "author"),
    jokerWins: byAuthor(
      "What a joker does",
      `${aJoker} wins the check outright, from your hand or off the deck, with a margin of ${JOKER_MARGIN}. Once played, it is out of the game. Jokers are in for everyone at the table or for no one.`,
      `**Joker${rules.jokers ? "" : " (if used)"}:** wins by ${JOKER_MARGIN} (${damageFor(JOKER_MARGIN)} damage), then leaves the game.`,
    ),
    jokerLimits: ruling(
      "After a joker",
      `${aJoker} that is turned is set aside like one that is played, and both return next session. After your joker you turn no more cards, though a face beside it still draws. It undoes no complication, and your opponent still plays.`,
      "A joker ends your trump draw, and is out until next session.",
    ),
    opposed: byAuthor(
      "Opposed checks",
      "When someone resists you, each of you plays for a total, and the higher one wins. You need not use the same attribute.",
      "**Opposed:** both play; the higher total wins.",
    ),
    opposedOrder: ruling(
      "Who plays first",
      `The **actor**, whose turn it is, goes first and turns any cards. Only then does the **opponent** choose what to play.${rules.jokers ? ` One joker wins by ${JOKER_MARGIN}; one on each side is a tie.` : ""}`,
      "The actor plays and turns first, then the opponent.",
    ),
    opposedTies: bySwitch(
      "opposedTies",
      rules,
      "ruling",
      `On a tie the actor ${rules.opposedTies === "actor" ? "succeeds" : "fails"}.`,
    ),
    opposedHarm: ruling(
      "Hitting back",
      "An opponent who beats the actor hurts them only if that was the idea: a counter-punch does damage, and a dodge does none.",
      "A winning opponent does damage only if they meant to.",
    ),
    skills: byAuthor(
      "Skills",
      `You start with ${SKILL_COUNT} skills, which you name yourself. Each must be specific enough to be useless some of the time. A skill works with whichever attribute the check calls for.`,
      `${SKILL_COUNT} narrow skills, each usable with any attribute.`,
    ),
    skillBonus: byAuthor(
      "Using a skill",
      `When a skill fits the task, add ${SKILL_BONUS}. You are also safe from the ace that shares the trump suit’s colour: only the two aces of the other colour complicate. Trumps stay as they were.`,
      `**Skill:** +${SKILL_BONUS}, and only aces of the other colour complicate.`,
    ),
    skillsOverlap: byAuthor(
      "One skill at a time",
      "If several of your skills fit, you still get the benefit only once.",
      "Skills do not stack.",
    ),
  };
}
