import type { ReactElement, ReactNode } from 'react';

/** Text that is not translated keeps its order, and its voice in a screen reader. */
export function English({ children }: { children: ReactNode }): ReactElement {
  return (
    <bdi lang="en" dir="ltr">
      {children}
    </bdi>
  );
}
