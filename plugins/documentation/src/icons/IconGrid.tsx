import { Box, ButtonBase } from '@mui/material';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCopy } from '../parts/useCopy';
import { NamedIcon } from './NamedIcon';

const ROW_HEIGHT = 104;
const LEAST_WIDTH = 108;

const tile = {
  flexDirection: 'column',
  justifyContent: 'flex-start',
  gap: 1,
  px: 0.5,
  pt: 2,
  borderRadius: 1,
  typography: 'caption',
  lineHeight: 1.2,
  color: 'text.secondary',
  overflowWrap: 'anywhere',
  '&:hover': { bgcolor: 'action.hover' },
  '&.Mui-focusVisible': { outlineOffset: -2 },
} as const;

/** Only the rows in view, and a few around them for the Tab key, are in the page. */
export function IconGrid({ names }: { names: string[] }): ReactElement {
  const { t } = useTranslation();
  const copy = useCopy();
  const [scroller, setScroller] = useState<HTMLDivElement | null>(null);
  const [columns, setColumns] = useState(0);
  useLayoutEffect(() => {
    if (!scroller) return undefined;
    const observer = new ResizeObserver(() =>
      setColumns(Math.max(1, Math.floor(scroller.clientWidth / LEAST_WIDTH))),
    );
    observer.observe(scroller);
    return () => observer.disconnect();
  }, [scroller]);
  // oxlint-disable-next-line react/incompatible-library -- nothing that it returns is memoised
  const rows = useVirtualizer({
    count: columns && Math.ceil(names.length / columns),
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    overscan: 2,
  });

  return (
    <Box
      ref={setScroller}
      role="group"
      aria-label={t('icons.title')}
      sx={{ flex: 1, minHeight: 0, overflowY: 'auto', p: 1 }}
    >
      <Box sx={{ position: 'relative' }} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <Box
            key={index}
            sx={{ position: 'absolute', insetInline: 0, height: ROW_HEIGHT, display: 'grid' }}
            style={{ top: start, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
          >
            {names.slice(index * columns, (index + 1) * columns).map((name) => (
              <ButtonBase
                key={name}
                aria-label={name}
                sx={tile}
                onClick={() => void copy(name, t('copy.nameDone', { name }))}
              >
                <NamedIcon name={name} />
                <span dir="ltr" lang="en">
                  {name.split(/(?<=_)/).flatMap((part, place) => [part, <wbr key={place} />])}
                </span>
              </ButtonBase>
            ))}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
