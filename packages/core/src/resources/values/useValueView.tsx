import { Box, Chip, useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClientField } from '../../client/ClientApp';
import type { JsonObject } from '../../manifest/json';
import { LabelChip } from '../../ui/LabelChip';
import { StoredImage } from '../../ui/StoredImage';
import { visuallyHidden } from '../../ui/visuallyHidden';
import { OwnComponent } from '../OwnComponent';
import { useImageDownload } from '../useImageDownload';
import { isEmpty, useValueText } from '../useValueText';
import { ValueLink } from './cellLinks';
import { LinkedValue } from './LinkedValue';
import { webAddress } from './webAddress';

function NoValue(): ReactElement {
  const { t } = useTranslation();
  return (
    <Box component="span" sx={{ color: 'text.secondary' }}>
      <span aria-hidden>–</span>
      <Box component="span" sx={visuallyHidden}>
        {t('common.none')}
      </Box>
    </Box>
  );
}

function OutsideLink({ href, text }: { href: string | undefined; text: string }): ReactElement {
  if (!href) return <bdi>{text}</bdi>;
  const opening = href.startsWith('mailto:') ? {} : { target: '_blank', rel: 'noopener noreferrer' };
  return (
    <ValueLink href={href} {...opening}>
      <bdi dir="ltr">{text.replace(/^https:\/\/|\/$/g, '')}</bdi>
    </ValueLink>
  );
}

interface ImageValueProps {
  resource: string;
  recordId: string;
  field: ClientField;
  blobId: string;
  size: number;
}

function ImageValue({ resource, recordId, field, ...image }: ImageValueProps): ReactElement {
  return (
    <StoredImage {...image} download={useImageDownload(resource, recordId, field.name)} alt={field.title} />
  );
}

type ValueView = (field: ClientField, record: { id: string }, compact: boolean) => ReactElement;

/** Draws a resource's values. A list calls it once, since these hooks are too slow to run for every cell. */
export function useValueView(resource: string): ValueView {
  const { textOf } = useValueText();
  const { chart } = useTheme().palette;
  return (field, record, compact) => {
    const value = (record as JsonObject)[field.name];
    if (field.display) return <OwnComponent load={field.display} props={{ value, record, compact }} />;
    if (isEmpty(value)) return <NoValue />;

    const text = textOf(field, value);
    switch (field.type) {
      case 'reference':
      case 'account':
        return <LinkedValue field={field} id={text} />;
      case 'image':
        return (
          <ImageValue
            resource={resource}
            recordId={record.id}
            field={field}
            blobId={text}
            size={compact ? 32 : 160}
          />
        );
      case 'url':
        return <OutsideLink href={webAddress(text)} text={text} />;
      case 'email':
        return (
          <OutsideLink
            href={/^[^\s@?&%]+@[^\s@?&%]+$/.test(text) ? `mailto:${text}` : undefined}
            text={text}
          />
        );
      case 'choice': {
        const position = field.options?.findIndex((option) => option.value === value) ?? 0;
        return <LabelChip label={{ id: text, title: text, color: chart[position % chart.length] }} />;
      }
      case 'tags':
        return (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
            {[value].flat().map((tag, index) => (
              <Chip key={index} size="small" label={<bdi>{textOf(field, tag)}</bdi>} />
            ))}
          </Box>
        );
      case 'longText':
        return compact ? (
          <bdi>{text.slice(0, 300)}</bdi>
        ) : (
          <Box dir="auto" sx={{ whiteSpace: 'pre-wrap', width: 'fit-content', maxWidth: '75ch' }}>
            {text}
          </Box>
        );
      default:
        // A phone number has no letter to take its direction from, and so keeps its order in Arabic.
        return <bdi>{text}</bdi>;
    }
  };
}
