import { Engine } from '../sim/api/engine';
import { pondOf } from '../sim/api/pond';
import type { Pond, PondOptions, RuleChanges } from '../sim/api/types';
import { forgiveRules } from '../sim/config/resolve-rules';

type Loose = Record<string, unknown>;

/** Presets may be inline objects, so values are compared by content. */
function same(a: unknown, b: unknown): boolean {
  return Object.is(a, b) || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
}

/** What turns one set of rules into another. Null removes a rule. */
function difference(from: Loose, to: Loose): Loose {
  const names = Object.keys({ ...from, ...to }).filter((name) => !same(from[name], to[name]));
  return Object.fromEntries(names.map((name) => [name, to[name] ?? null]));
}

function withoutBlanks(rules: Loose): Loose {
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value != null));
}

const wantsRandomSeed = ({ seed }: Loose): boolean => seed === 'random';

/** Keeps an engine in step with rule props. It applies only what changed, and never throws. */
export class RuleProps {
  readonly pond: Pond;
  private readonly engine: Engine;
  private readonly refusedAtStart: Error[] = [];
  private props: Loose | undefined;
  private applied: Loose;
  private randomSeed: number | undefined;

  /** Pure, so that a server and the browser that hydrates its HTML make the same pond. */
  constructor(props: RuleChanges, customRules: PondOptions['customRules']) {
    const rules = withoutBlanks(props);
    if (wantsRandomSeed(rules)) delete rules.seed;
    this.applied = forgiveRules(rules).given;
    try {
      this.engine = new Engine({ ...this.applied, customRules: customRules ?? undefined });
    } catch (error) {
      this.refusedAtStart.push(error as Error);
      this.engine = new Engine(this.applied);
    }
    this.pond = pondOf(this.engine);
  }

  /** Returns what was refused. Call it after mounting, too. */
  update(props: RuleChanges): Error[] {
    const rules = withoutBlanks(props);
    if (this.props && !Object.keys(difference(this.props, rules)).length) return [];
    this.props = { ...rules };
    if (!wantsRandomSeed(rules)) this.randomSeed = undefined;
    else rules.seed = this.randomSeed ??= 1 + Math.floor(Math.random() * 999_999_999);

    const accepted = forgiveRules(rules);
    const changed = difference(this.applied, accepted.given);
    this.applied = accepted.given;
    // Rules that were set through the handle stay, and may clash with the new props.
    const { engine } = this;
    const merged = forgiveRules(withoutBlanks({ ...engine.given, ...changed }));
    const changes = difference(engine.given, merged.given);
    const { seed } = engine.world.rules;
    if (Object.keys(changes).length) engine.setRules(changes);
    const { rules: inForce, seed: seedInUse } = engine.world;
    const seedAskedFor = 'seed' in changed || inForce.seed !== seed;
    if (seedAskedFor && `${inForce.seed}` !== `${seedInUse}`) engine.reset();
    return [...this.refusedAtStart, ...accepted.errors, ...merged.errors];
  }
}
