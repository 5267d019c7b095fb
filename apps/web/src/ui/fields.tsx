import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './fields.module.css';

interface Labelled {
  label: string;
  help?: ReactNode;
  /** For the whole field. On an ancestor, `--field-gap` parts the label, the control and the help. */
  className?: string;
}

interface Truncating {
  /** Keeps the label and the help to one line each. */
  truncated?: boolean;
}

interface Control {
  id: string;
  'aria-describedby': string | undefined;
}

/** A label and a line of help around any control. */
export function Field({
  label,
  help,
  className,
  truncated,
  children,
}: Labelled & Truncating & { children: (control: Control) => ReactNode }) {
  const id = useId();
  return (
    <div className={clsx(styles.field, truncated && styles.truncated, className)}>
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

/** Several controls under one label. `--legend-size` sets the size of the label's text. */
export function FieldGroup({ label, help, className, children }: Labelled & { children: ReactNode }) {
  const id = useId();
  return (
    <fieldset className={clsx(styles.field, className)} aria-describedby={help ? id : undefined}>
      <legend>{label}</legend>
      {children}
      {help && (
        <p id={id} className="soft small">
          {help}
        </p>
      )}
    </fieldset>
  );
}

/** Fields side by side where there is room. */
export function FieldGrid({ children }: { children: ReactNode }) {
  return <div className={styles.grid}>{children}</div>;
}

/** A box with a button beside it. */
export function FieldLine({ children }: { children: ReactNode }) {
  return <div className={styles.line}>{children}</div>;
}

interface Masking {
  /** Shows dots in place of what is typed. */
  masked?: boolean;
}

export function Input({ masked, className, ...rest }: Masking & ComponentProps<'input'>) {
  return <input className={clsx(styles.input, masked && styles.masked, className)} {...rest} />;
}

export function TextArea({ masked, className, ...rest }: Masking & ComponentProps<'textarea'>) {
  return <textarea className={clsx(styles.input, masked && styles.masked, className)} {...rest} />;
}

export type TextFieldProps = Labelled & {
  value: string;
  onChange(value: string): void;
  /** A button beside the box. */
  after?: ReactNode;
  inputClassName?: string;
} & Omit<ComponentProps<typeof Input>, 'onChange' | 'value'>;

export function TextField({
  label,
  help,
  onChange,
  after,
  className,
  inputClassName,
  ...rest
}: TextFieldProps) {
  return (
    <Field label={label} help={help} className={className}>
      {(control) => (
        <FieldLine>
          <Input
            className={inputClassName}
            dir="auto"
            autoComplete="off"
            onChange={(event) => onChange(event.target.value)}
            {...control}
            {...rest}
          />
          {after}
        </FieldLine>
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

export function Select<T>({ value, options, onChange, ...field }: Choosing<T> & Truncating) {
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
    <Field {...field}>
      {(control) => (
        <div className={styles.select}>
          <select
            className={styles.input}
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

/** A few radio buttons, side by side. `--choice-padding` is the space to either side of each one's text. */
export function Choice<T>({
  value,
  options,
  onChange,
  hideLabel,
  className,
  ...group
}: Choosing<T> & { hideLabel?: boolean }) {
  const id = useId();
  return (
    <FieldGroup className={clsx(hideLabel && styles.unlabelled, className)} {...group}>
      <div className={styles.choice}>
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
    </FieldGroup>
  );
}

export function Switch({
  label,
  help,
  className,
  value,
  onChange,
}: Labelled & { value: boolean; onChange(on: boolean): void }) {
  return (
    <Field label={label} help={help} className={clsx(styles.switch, className)}>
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
  );
}
