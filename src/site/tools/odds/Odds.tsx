import type { JSX } from "preact";
import type { Rules } from "../../../games/ruleset.ts";
import { findRuleset } from "../../../games/rulesets.ts";
import type { Game } from "../../../project/game.ts";
import { Notice } from "../../ui/Notice.tsx";
import { ShareLink } from "../../ui/ShareLink.tsx";
import { useRules } from "../../store/use-rules.ts";
import { Segments } from "../parts/fields.tsx";
import { ControlField } from "./ControlField.tsx";
import type { Values } from "./controls.ts";
import { initialValues, writeLink, type OddsState } from "./link.ts";
import { Details, Headlines } from "./ReportView.tsx";
import { RulesFields, rulesInWords, switchInWords } from "./RulesFields.tsx";
import { studiesOf } from "./studies/studies.ts";
import type { Study } from "./study.ts";
import { useLinkedState } from "./use-linked-state.ts";
import { useOutcomes } from "./use-outcomes.ts";
import "./odds.css";

const SIDES = ["Before", "After"];

export interface OddsProps {
  readonly game: Pick<Game, "id" | "title" | "engine" | "rules" | "labels" | "theme">;
  /** Starting values that replace a study's own, by the name of their control. */
  readonly presets?: Values;
}

export function Odds({ game, presets = {} }: OddsProps): JSX.Element {
  const { engine, labels, theme } = game;
  const ruleset = findRuleset(engine);
  const studies = studiesOf(engine);
  const ownRules = useRules(game);

  /** Controls that two studies share keep their value from one to the other. */
  function opening(study: Study, before?: OddsState): OddsState {
    const carried = Object.entries(initialValues(study)).map(([name, initial]) => {
      const isShared = before?.study.controls[name] === study.controls[name];
      return [name, (isShared ? before?.values[name] : presets[name]) ?? initial];
    });
    return { ...before, study, values: Object.fromEntries(carried) as Values };
  }

  const { state, change, ready, fault } = useLinkedState(
    opening(studies[0] as Study),
    studies,
    ruleset,
    ownRules,
  );
  const { study, values } = state;
  const rules = state.rules ?? ownRules;
  const comparison =
    state.comparison && rules[state.comparison.name] !== state.comparison.value
      ? state.comparison
      : undefined;
  const ruleSets: Rules[] = comparison ? [rules, { ...rules, [comparison.name]: comparison.value }] : [rules];
  const {
    outcomes: latest,
    busy,
    progress,
  } = useOutcomes(ready ? { engine, study: study.id, values, ruleSets, labels } : undefined);
  const outcomes = latest?.slice(0, ruleSets.length) ?? [];
  const credits = ruleSets.map((set, place) => ({
    theme,
    side: comparison && SIDES[place],
    smallPrint: ruleset ? `${game.title}. ${rulesInWords(ruleset, set)}.` : "",
  }));

  return (
    <div class="tool odds">
      {fault && (
        <Notice tone="warning">
          <p>{fault}</p>
        </Notice>
      )}
      <Segments
        label="What to find out"
        hideLabel
        options={studies.map((value) => ({ value, label: value.title }))}
        value={study}
        onChange={(chosen) => change(opening(chosen, state))}
      />
      <section class="dp-panel dp-stack" aria-labelledby="odds-question">
        <h2 id="odds-question">{study.lead}</h2>
        <div class="odds-controls">
          {Object.entries(study.controls).map(([name, control]) => (
            <ControlField
              key={`${study.id} ${name}`}
              control={control}
              value={values[name] ?? control.initial}
              labels={labels}
              onChange={(value) => change({ ...state, values: { ...values, [name]: value } })}
            />
          ))}
        </div>
        {ruleset && (
          <RulesFields
            ruleset={ruleset}
            rules={rules}
            ownRules={ownRules}
            comparison={comparison}
            onRules={(chosen) => change({ ...state, rules: chosen })}
            onCompare={(chosen) => change({ ...state, comparison: chosen })}
          />
        )}
      </section>
      <section class="odds-results dp-stack" aria-label="The answer" aria-busy={busy}>
        {busy && (
          <progress aria-label="Working it out" {...(progress !== undefined && { value: progress })} />
        )}
        <div class="odds-sides" role="status">
          {outcomes.map((outcome, place) => (
            <Headlines
              outcome={outcome}
              heading={
                comparison &&
                ruleset &&
                `${SIDES[place]}. ${switchInWords(ruleset, comparison.name, ruleSets[place] ?? rules)}`
              }
            />
          ))}
        </div>
        <Details outcomes={outcomes} credits={credits} />
      </section>
      {ready && (
        <details class="odds-share">
          <summary>Share these odds</summary>
          <ShareLink
            label="A link to this question, with its rules"
            url={location.origin + location.pathname + writeLink({ ...state, comparison }, rules)}
          />
        </details>
      )}
    </div>
  );
}
