import { changesBetween, withoutBlanks } from '../../core/given';
import { Engine } from '../sim/api/engine';
import { pondOf } from '../sim/api/pond';
import type { Pond, PondOptions, RuleChanges } from '../sim/api/types';
import { forgiveRules } from '../sim/config/resolve-rules';
import type { Flock } from '../sim/ducks/list';
import { drawnShores, isDrawn } from '../sim/habitat/drawn-shores';
import { runtimeOf } from './runtime';

type Loose = Record<string, unknown>;

const wantsRandomSeed = ({ seed }: Loose): boolean => seed === 'random';

const wantsDrawnShore = (rules: Loose): boolean => isDrawn({ ...(rules.preset as object), ...rules });
const withShoreOf = ({ shore = 'natural' }: Loose, rules: Loose): Loose => ({
  ...rules,
  shore,
  shorePath: '',
});

/** Keeps an engine in step with rule props. It applies only what changed, and never throws. */
export class RuleProps {
  readonly pond: Pond;
  private readonly engine: Engine;
  private readonly refusedAtStart: Error[] = [];
  private props: Loose | undefined;
  private applied: Loose;
  private randomSeed: number | undefined;
  private hasShores = false;
  /** The counts of a pond that began with a stand-in for its shore. */
  private standIn: string | undefined;

  /** Pure, so that a server and the browser that hydrates its HTML make the same pond. */
  constructor(props: RuleChanges, customRules: PondOptions['customRules'], flock: Flock) {
    const rules: Loose = withoutBlanks(props);
    if (wantsRandomSeed(rules)) delete rules.seed;
    // Even where the code is at hand, for the other side may not have it.
    this.applied = forgiveRules(wantsDrawnShore(rules) ? withShoreOf({}, rules) : rules).given;
    try {
      this.engine = new Engine({ ...this.applied, customRules: customRules ?? undefined }, flock);
    } catch (error) {
      this.refusedAtStart.push(error as Error);
      this.engine = new Engine(this.applied, flock);
    }
    this.pond = pondOf(this.engine);
    if (!wantsDrawnShore(rules)) return;
    this.standIn = JSON.stringify(this.pond.stats());
    runtimeOf(this.pond).setAwaitsShore(true);
  }

  /** Returns what was refused. Call it after mounting, too. */
  update(props: RuleChanges): Error[] {
    const rules: Loose = withoutBlanks(props);
    if (this.props && !Object.keys(changesBetween(this.props, rules)).length) return [];
    this.props = { ...rules };
    if (!wantsRandomSeed(rules)) this.randomSeed = undefined;
    else rules.seed = this.randomSeed ??= 1 + Math.floor(Math.random() * 999_999_999);

    if (this.hasShores || !wantsDrawnShore(rules)) return this.apply(rules);

    const errors = this.apply(withShoreOf(this.applied, rules));
    const runtime = runtimeOf(this.pond);
    const asked = this.props;
    runtime.changes.makeOnceLoaded(() => {
      this.hasShores = !!drawnShores();
      if (asked !== this.props) return;
      const isUntouched = this.standIn === JSON.stringify(this.pond.stats());
      this.standIn = undefined;
      for (const error of this.apply(rules)) runtime.report(error);
      // So that a seed gives the run that it gives in Node.
      if (isUntouched) this.engine.reset();
    });
    return errors;
  }

  private apply(rules: Loose): Error[] {
    const accepted = forgiveRules(rules);
    const changed = changesBetween(this.applied, accepted.given);
    this.applied = accepted.given;
    // Rules that were set through the handle stay, and may clash with the new props.
    const { engine } = this;
    const merged = forgiveRules({ ...engine.given, ...changed });
    const changes = changesBetween(engine.given, merged.given);
    const { seed } = engine.world.rules;
    if (Object.keys(changes).length) engine.setRules(changes);
    const { rules: inForce, seed: seedInUse } = engine.world;
    const seedAskedFor = 'seed' in changed || inForce.seed !== seed;
    if (seedAskedFor && `${inForce.seed}` !== `${seedInUse}`) engine.reset();
    return [...this.refusedAtStart, ...accepted.errors, ...merged.errors];
  }
}
