import { t } from '@lingui/core/macro';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Icon, type IconName } from './Icon.tsx';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'plain' | 'primary' | 'quiet';
  icon?: IconName;
}

export function Button({
  look = 'plain',
  icon,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button button-${look} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function FileButton({
  onFile,
  accept,
  children,
}: {
  onFile(file: File): void;
  /** `image/*` opens a phone's photo picker. */
  accept?: string;
  children: string;
}): ReactElement {
  return (
    <label className="button button-plain has-focus-visible:outline-3">
      {children}
      <input
        type="file"
        accept={accept}
        className="sr-only"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Cleared, so that choosing the same file again counts.
          target.value = '';
        }}
      />
    </label>
  );
}

interface ToggleProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Toggle({ checked, onChange, children }: ToggleProps): ReactElement {
  return (
    <label className="col-span-full flex min-h-touch cursor-pointer items-center gap-2.5 text-sm">
      <input
        type="checkbox"
        className="size-6 shrink-0 accent-accent"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {children}
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange(value: Value): void;
}

/** One of a few options, as a row of toggle buttons. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): ReactElement {
  const labelId = useId();
  return (
    <div role="group" aria-labelledby={labelId} className="col-span-full">
      <div id={labelId} className="caption mb-1">
        {label}
      </div>
      <div className="choice">
        {options.map((option) => (
          <button
            key={option.label}
            type="button"
            aria-pressed={option.value === value}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
    </div>
  );
}

interface AlertProps {
  children: ReactNode;
  /** A button that helps. */
  action?: ReactNode;
  onDismiss?(): void;
}

/** Something that went wrong, said at once. */
export function Alert({ children, action, onDismiss }: AlertProps): ReactElement {
  return (
    <div className="alert">
      <div className="min-w-0 flex-1">
        <p role="alert" className="py-2 wrap-anywhere">
          {children}
        </p>
        {action}
      </div>
      {onDismiss && <Button look="quiet" icon="close" aria-label={t`Dismiss`} onClick={onDismiss} />}
    </div>
  );
}

interface SelectProps {
  label: string;
  value: string | number;
  options: (readonly [value: string | number, text: string | number])[];
  onChange(value: string): void;
}

export function Select({ label, value, options, onChange }: SelectProps): ReactElement {
  return (
    <label className="caption grid min-w-touch grow gap-1">
      {label}
      <select className="field" value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
