import { useId, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { fill } from '../../core/fill';
import type { Option } from '../../core/options';
import { readNumber } from '../../core/read-value';
import { ruleTable } from '../../pond/sim/config/rule-table';
import { showRuleValue, unitOf } from '../labels';
import type { RuleName, RuleValue } from '../run/record';
import type { Lab } from './lab';

interface ButtonProps {
  /** Its `::part` name, without `-button`. */
  part: string;
  label: string;
  /** A stroked path on a 24 px grid. */
  icon?: string;
  /** `icon` shows no words, and `compact` drops them in a narrow lab. */
  look?: 'primary' | 'quiet' | 'icon' | 'compact';
  onClick(): void;
}

export function Button({ part, label, icon, look, onClick }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={look && `dpl-${look}`}
      part={`button ${part}-button`}
      aria-label={label}
      title={look === 'icon' || look === 'compact' ? label : undefined}
      onClick={onClick}
    >
      {icon && (
        <svg className="dpl-glyph" viewBox="0 0 24 24" aria-hidden>
          <path d={icon} />
        </svg>
      )}
      {look !== 'icon' && <span>{label}</span>}
    </button>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  part: string;
  value: Value | undefined;
  choices: readonly (readonly [value: Value, label: ReactNode])[];
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string>(
  props: ChoiceProps<Value> & { stacked?: boolean },
): ReactElement {
  const id = useId();
  return (
    <div className={props.stacked ? 'dpl-stacked' : 'dpl-inline'}>
      <label htmlFor={id}>{props.label}</label>
      <select
        id={id}
        part={`select ${props.part}`}
        value={props.value}
        onChange={({ target }) => props.onChange(target.value as Value)}
      >
        {props.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons that look like pills. */
export function Pills<Value extends string>({
  label,
  part,
  value,
  choices,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <div className={`dpl-pills dpl-${part}`} part={part} role="radiogroup" aria-label={label}>
      {choices.map(([choice, text]) => (
        <label key={choice} part="pill">
          {/* An empty `form` keeps it out of a form of the host's. */}
          <input
            type="radio"
            form=""
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          <span>{text}</span>
        </label>
      ))}
    </div>
  );
}

/** A row of tabs. Their one panel has the id `panel`, and is labelled by `${panel}-${value}`. */
export function Tabs<Value extends string>(props: ChoiceProps<Value> & { panel: string }): ReactElement {
  const { label, part, value, choices, onChange, panel } = props;
  const move = (event: KeyboardEvent<HTMLElement>, from: number): void => {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = (to + choices.length) % choices.length;
    onChange(choices[index][0]);
    (event.currentTarget.parentElement!.children[index] as HTMLElement).focus();
  };
  return (
    <div className="dpl-tabs" part={part} role="tablist" aria-label={label}>
      {choices.map(([choice, text], index) => (
        <button
          key={choice}
          type="button"
          role="tab"
          part="tab"
          id={`${panel}-${choice}`}
          aria-controls={panel}
          aria-selected={choice === value}
          tabIndex={choice === value ? 0 : -1}
          onClick={() => onChange(choice)}
          onKeyDown={(event) => move(event, index)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

interface TextFieldProps {
  id: string;
  value: string;
  numeric?: boolean;
  describedBy?: string;
  onCommit(text: string): void;
}

/** What is typed counts only on Enter or on leaving, so that "0" on the way to "0.5" changes nothing. */
export function TextField({ id, value, numeric, describedBy, onCommit }: TextFieldProps): ReactElement {
  const [draft, setDraft] = useState<string | null>(null);
  const commit = (): void => {
    if (draft?.trim() && draft !== value) onCommit(draft.trim());
    setDraft(null);
  };
  return (
    <input
      id={id}
      type="text"
      part="field"
      inputMode={numeric ? 'decimal' : undefined}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck="false"
      aria-describedby={describedBy}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setDraft(null);
        if (event.key !== 'Enter') return;
        event.preventDefault();
        commit();
      }}
    />
  );
}

interface NumberFieldProps {
  lab: Lab;
  id: string;
  name: string;
  value: number;
  unit?: string;
  describedBy?: string;
  onChange(value: number): void;
}

export function NumberField({ lab, name, value, unit, onChange, ...field }: NumberFieldProps): ReactElement {
  const commit = (text: string): void => {
    const number = readNumber(text, { unit });
    if (typeof number !== 'number')
      lab.showNotice({ text: fill(lab.labels.notANumber, { name }), warns: true });
    else onChange(number);
  };
  return <TextField {...field} numeric value={showRuleValue(value, lab.labels)} onCommit={commit} />;
}

interface RuleControlProps {
  lab: Lab;
  rule: RuleName;
  value: RuleValue;
  /** Goes before the rule's name. */
  prefix?: string;
  hint: string;
  onChange(value: RuleValue): void;
}

export function rangeOf(lab: Lab, rule: RuleName): readonly [min: number, max: number, step: number] {
  const option: Option = ruleTable[rule];
  return lab.lesson.ranges?.[rule] ?? (option.kind === 'number' ? option.slider : [0, 1, 1]);
}

/** A slider with a field for an exact value, a switch or a menu, as the rule needs. */
export function RuleControl({
  lab,
  rule,
  value,
  prefix = '',
  hint,
  onChange,
}: RuleControlProps): ReactElement {
  const id = useId();
  const option: Option = ruleTable[rule];
  const name = prefix + lab.labels[rule];
  const [min, max, step] = rangeOf(lab, rule);
  const described = { 'aria-describedby': `${id}-hint` };
  return (
    <div className="dpl-rule" part="rule">
      <label htmlFor={id}>{name}</label>
      {option.kind === 'choice' ? (
        <select
          id={id}
          part="select"
          {...described}
          value={`${value}`}
          onChange={({ target }) => onChange(target.value)}
        >
          {option.choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : typeof value !== 'number' ? (
        <input
          id={id}
          type="checkbox"
          role="switch"
          part="switch"
          {...described}
          checked={!!value}
          onChange={({ target }) => onChange(target.checked)}
        />
      ) : (
        <>
          <span className="dpl-amount">
            <NumberField
              lab={lab}
              id={id}
              name={name}
              value={value}
              unit={unitOf(rule)}
              describedBy={`${id}-hint`}
              onChange={onChange}
            />
            <small>{unitOf(rule)}</small>
          </span>
          <input
            type="range"
            part="slider"
            aria-label={name}
            aria-valuetext={`${showRuleValue(value, lab.labels)} ${unitOf(rule)}`.trim()}
            {...{ min, max, step, value, ...described }}
            onChange={({ target }) => onChange(target.valueAsNumber)}
          />
        </>
      )}
      <small id={`${id}-hint`}>{hint}</small>
    </div>
  );
}
