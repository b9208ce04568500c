import { holds } from "../../../document/components/conditions.ts";
import type { Setting } from "../../../document/context.ts";
import type { Rules } from "../../../games/ruleset.ts";
import { visitorRules, watchRules } from "../../store/visitor-rules.ts";
import type { LivePart, Placed } from "../part.ts";

const placed = [...document.querySelectorAll<HTMLElement>("[data-part]")].map((element): Placed => ({
  element,
  ...(JSON.parse(element.dataset["part"] ?? "") as LivePart),
}));

function isSame(one: Rules, other: Rules): boolean {
  return Object.entries(one).every(([name, value]) => other[name] === value);
}

async function play(part: Placed, rules: Rules): Promise<void> {
  await (await import("./playable.tsx")).showPlayable(part, rules);
}

/** Keeps one game's parts in step with the visitor's rules. Under the published rules, only examples load more. */
function follow(game: Setting, parts: readonly Placed[]): void {
  let shown: Rules | undefined;
  let isRedrawn = false;
  function show(rules: Rules): void {
    if (shown && isSame(shown, rules)) return;
    shown = rules;
    const isPublished = isSame(game.rules, rules);
    const drawn = parts.filter((part) => {
      const { element, use } = part;
      if (use.name === "When" || use.name === "Unless") element.hidden = !holds(use.props, rules);
      else if (element.hasAttribute("data-playable")) void play(part, rules);
      else return true;
      return false;
    });
    if (drawn.length === 0 || (isPublished && !isRedrawn)) return;
    isRedrawn = true;
    for (const { element } of drawn) element.ariaBusy = "true";
    void import("./redraw.tsx").then(({ redraw }) => redraw(game.id, drawn, isPublished ? undefined : rules));
  }
  show(visitorRules(game));
  watchRules(game, show);
}

const following = placed.filter(({ follows }) => follows);
for (const [id, game] of new Map(following.map((part) => [part.game.id, part.game])))
  follow(
    game,
    following.filter((part) => part.game.id === id),
  );
for (const part of placed) if (!part.follows) void play(part, part.game.rules);
