import { Tooltip } from '@mui/material';
import { useEffect, useState, type ReactElement } from 'react';

const DELAY = 400;

/** A tooltip for a control that is already pointed at or focused. */
export function Tip({
  anchor,
  title,
  close,
}: {
  anchor: Element;
  title: string;
  close: () => void;
}): ReactElement {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsDue(true), DELAY);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Tooltip open={isDue} title={title} onClose={close} slotProps={{ popper: { anchorEl: anchor } }}>
      <span hidden />
    </Tooltip>
  );
}
