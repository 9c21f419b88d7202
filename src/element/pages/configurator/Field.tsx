import { useId, useState, type CSSProperties, type ReactElement } from 'react';
import { findProblem, type NumberOption, type Option } from '../../../core/options';
import { readValue, tidy, titleOf } from '../../../core/read-value';
import type { Value } from './snippets';

interface FieldProps<Row = Option> {
  name: string;
  row: Row;
  value: Value;
  /** The value is in the snippet. */
  given: boolean;
  onChange(value: Value | undefined): void;
}

interface ChoicesProps<Choice> {
  label: string;
  choices: readonly Choice[];
  value: Choice;
  titleOf?(choice: NoInfer<Choice>): string;
  onChange(choice: NoInfer<Choice>): void;
}

export function Choices<Choice extends string>(props: ChoicesProps<Choice>): ReactElement {
  const { label, choices, value, titleOf = String, onChange } = props;
  const name = useId();
  return (
    <div className="choices" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {titleOf(choice)}
        </label>
      ))}
    </div>
  );
}

function NumberInput({
  id,
  name,
  row,
  value,
  onChange,
}: FieldProps<NumberOption> & { id: string }): ReactElement {
  /** What is being typed, which may not be a number yet. */
  const [draft, setDraft] = useState<string>();
  const [min, max, step] = row.slider;
  const filled = { '--filled': `${((Number(value) - min) / (max - min)) * 100}%` } as CSSProperties;
  const read = (text: string): unknown => readValue(name, row, text);
  const isBad = (text: string): boolean => !!findProblem({ [name]: row }, name, read(text));
  return (
    <>
      <span className="figure">
        <input
          inputMode="decimal"
          aria-label={`${titleOf(name)}, as a number`}
          aria-invalid={draft !== undefined && isBad(draft)}
          value={draft ?? String(value)}
          onBlur={() => setDraft(undefined)}
          onChange={({ target }) => {
            setDraft(target.value);
            if (!isBad(target.value)) onChange(read(target.value) as number);
          }}
        />
        {row.unit}
      </span>
      <input
        id={id}
        type="range"
        {...{ min, max, step }}
        style={filled}
        value={Number(value)}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </>
  );
}

function TextInput({ id, value, onChange }: FieldProps & { id: string }): ReactElement {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      id={id}
      type="text"
      spellCheck={false}
      value={draft ?? String(value)}
      onBlur={() => setDraft(undefined)}
      onChange={({ target }) => {
        setDraft(target.value);
        onChange(tidy(target.value));
      }}
    />
  );
}

/** The control for one row of an option table. */
export function Field(props: FieldProps): ReactElement {
  const { name, row, value, given, onChange } = props;
  const id = useId();
  const title = titleOf(name);
  return (
    <div className={`field ${row.kind}`}>
      <span className="name">
        {row.kind === 'choice' ? title : <label htmlFor={id}>{title}</label>}
        {given && (
          <button type="button" aria-label={`Reset ${title}`} onClick={() => onChange(undefined)}>
            Reset
          </button>
        )}
      </span>
      {row.kind === 'number' && <NumberInput {...props} row={row} id={id} />}
      {row.kind === 'boolean' && (
        <input id={id} type="checkbox" role="switch" checked={!!value} onChange={() => onChange(!value)} />
      )}
      {row.kind === 'choice' && (
        <Choices
          label={title}
          choices={[...new Set([row.default, ...row.choices])]}
          value={String(value)}
          titleOf={(choice) => choice.replaceAll('-', ' ') || 'none'}
          onChange={onChange}
        />
      )}
      {(row.kind === 'text' || row.kind === 'seed') && <TextInput {...props} id={id} />}
      <p>{row.description}</p>
    </div>
  );
}
