import { Box, Typography } from '@mui/material';
import { createElement, type ComponentType, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CodeBlock } from '../parts/CodeBlock';
import { English } from '../parts/English';

export interface ExampleFiles {
  components: Record<string, ComponentType | undefined>;
  sources: Record<string, string | undefined>;
}

/** An example, above its own file and those beside it that it imports. */
export function LiveExample({
  file,
  files: { components, sources },
}: {
  file: string;
  files: ExampleFiles;
}): ReactElement {
  const { t } = useTranslation();
  const example = components[file];
  const imported = [...(sources[file] ?? '').matchAll(/from '(\.\/\w+)'/g)].map(([, path]) => `${path}.tsx`);
  return (
    <>
      <Box component="section" aria-label={t('example')} sx={{ py: 1 }}>
        <div lang="en">{example && createElement(example)}</div>
      </Box>
      {[file, ...imported].map((path) => (
        <Box key={path} sx={{ mt: 3 }}>
          <Typography variant="subtitle2" component="h2" color="textSecondary" sx={{ mb: 1 }}>
            <English>{path.slice(2)}</English>
          </Typography>
          <CodeBlock code={sources[path] ?? ''} />
        </Box>
      ))}
    </>
  );
}
