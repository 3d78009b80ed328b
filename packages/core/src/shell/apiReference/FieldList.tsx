import { Box, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiDocument } from '../../api/ApiDocument';
import { codeFont } from '../apiTokens/codeFont';
import { Prose } from './Prose';
import { fieldsOf, resolved, typeOf, type Field } from './readDocument';

const bounds = ['default', 'minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];

/** Its content is made only once it is open, since a schema may hold itself. */
export function Disclosure({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <Typography
        component="summary"
        variant="body2"
        color="primary"
        sx={{ py: 0.5, width: 'fit-content', cursor: 'pointer' }}
      >
        {title}
      </Typography>
      {isOpen && <Box sx={{ pl: 2, borderLeft: 2, borderColor: 'divider' }}>{children}</Box>}
    </details>
  );
}

export function FieldList({ document, fields }: { document: ApiDocument; fields: Field[] }): ReactNode {
  const { t } = useTranslation();

  function row({ name, schema: given, required, description }: Field): ReactElement {
    const schema = resolved(document, given);
    const inner = fieldsOf(document, schema);
    const limits = bounds
      .filter((key) => key in schema)
      .map((key) => `${key} ${JSON.stringify(schema[key])}`);
    return (
      <Box component="li" key={name} sx={{ py: 0.75, '& + &': { borderTop: 1, borderColor: 'divider' } }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1.5 }}>
          <Box component="code" dir="ltr" sx={{ ...codeFont, fontWeight: 600 }}>
            {name}
          </Box>
          <Box component="code" dir="ltr" sx={{ ...codeFont, color: 'text.secondary' }}>
            {[typeOf(document, schema), ...limits].join(' · ')}
          </Box>
          {required && <Typography variant="caption">{t('reference.required')}</Typography>}
        </Box>
        <Prose quiet text={description ?? (schema.description as string | undefined)} />
        {inner.length > 0 && (
          <Disclosure title={t('reference.fields')}>
            <FieldList document={document} fields={inner} />
          </Disclosure>
        )}
      </Box>
    );
  }

  return (
    fields.length > 0 && (
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {fields.map(row)}
      </Box>
    )
  );
}
