import type { ReactElement } from 'react';
import { leftToRightRuns } from './leftToRightRuns';

interface MixedTextProps {
  /** It also lines up by its own direction, as a paragraph should. */
  block?: boolean;
  children: string;
}

/** An author's text, in its own direction, with numbers and addresses in theirs. */
export function MixedText({ block, children }: MixedTextProps): ReactElement {
  return (
    <bdi style={block ? { display: 'block' } : undefined}>
      {leftToRightRuns(children).map((part, index) =>
        index % 2 ? (
          <bdi key={index} dir="ltr">
            {part}
          </bdi>
        ) : (
          part
        ),
      )}
    </bdi>
  );
}
