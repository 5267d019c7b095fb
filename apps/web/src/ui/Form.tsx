import type { ComponentProps } from 'react';

export function Form({ onSubmit, ...rest }: { onSubmit(): void } & Omit<ComponentProps<'form'>, 'onSubmit'>) {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}
