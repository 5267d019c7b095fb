import { type ComponentProps, type ReactNode, useId } from 'react';
import './fields.css';

interface Labelled {
  label: string;
  help?: ReactNode;
}

interface Control {
  id: string;
  'aria-describedby': string | undefined;
}

/** A label and a line of help around any control. */
export function Field({ label, help, children }: Labelled & { children: (control: Control) => ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': help ? `${id}-help` : undefined })}
      {help && (
        <p id={`${id}-help`} className="soft small">
          {help}
        </p>
      )}
    </div>
  );
}

export type TextFieldProps = Labelled & {
  value: string;
  onChange(value: string): void;
  /** A button beside the box. */
  after?: ReactNode;
} & Omit<ComponentProps<'input'>, 'onChange' | 'value'>;

export function TextField({ label, help, onChange, after, className = '', ...rest }: TextFieldProps) {
  return (
    <Field label={label} help={help}>
      {(control) => (
        <div className="field-line">
          <input
            className={`input ${className}`}
            dir="auto"
            autoComplete="off"
            onChange={(event) => onChange(event.target.value)}
            {...control}
            {...rest}
          />
          {after}
        </div>
      )}
    </Field>
  );
}

export interface Option<T> {
  value: T;
  label: string;
  /** In a Select, the heading above it. */
  group?: string;
  /** In a Choice, a drawing above its label. */
  picture?: ReactNode;
}

interface Choosing<T> extends Labelled {
  value: T;
  options: Option<T>[];
  onChange(value: T): void;
}

/** Options from a part of the catalogue: `{ easy: 'Easy' }`. */
export function optionsOf<T extends string>(labels: Record<T, string>): Option<T>[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}

export function Select<T>({ label, help, value, options, onChange }: Choosing<T>) {
  const groups = [...new Set(options.map(({ group }) => group))];
  const optionsIn = (group?: string) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ));
  function choose(chosen: string) {
    const option = options.find((each) => String(each.value) === chosen);
    if (option) onChange(option.value);
  }
  return (
    <Field label={label} help={help}>
      {(control) => (
        <div className="select">
          <select
            className="input"
            value={String(value)}
            onChange={(event) => choose(event.target.value)}
            {...control}
          >
            {optionsIn(undefined)}
            {groups.filter(Boolean).map((group) => (
              <optgroup key={group} label={group}>
                {optionsIn(group)}
              </optgroup>
            ))}
          </select>
        </div>
      )}
    </Field>
  );
}

/** A few radio buttons, side by side. */
export function Choice<T>({ label, help, value, options, onChange }: Choosing<T>) {
  const id = useId();
  return (
    <fieldset className="field" aria-describedby={help ? id : undefined}>
      <legend>{label}</legend>
      <div className="choice">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.picture && <span aria-hidden="true">{option.picture}</span>}
            {option.label}
          </label>
        ))}
      </div>
      {help && (
        <p id={id} className="soft small">
          {help}
        </p>
      )}
    </fieldset>
  );
}

export function Switch({
  label,
  help,
  value,
  onChange,
}: Labelled & { value: boolean; onChange(on: boolean): void }) {
  return (
    <div className="switch">
      <Field label={label} help={help}>
        {(control) => (
          <input
            type="checkbox"
            role="switch"
            aria-checked={value}
            checked={value}
            onChange={(event) => onChange(event.target.checked)}
            {...control}
          />
        )}
      </Field>
    </div>
  );
}
