import { EmptyState, Icon, PageLayout, QueryView, SearchBox, useListState } from '@dashloom/core';
import { Accordion, AccordionDetails, AccordionSummary, Card, Stack, Typography } from '@mui/material';
import expand from 'dashloom:icon/keyboard_arrow_down';
import help from 'dashloom:icon/help';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuery } from '../hooks';

export default function FaqPage(): ReactElement {
  const { t } = useTranslation();
  const state = useListState();
  const result = useQuery('faq', { query: { q: state.query.q } });
  return (
    <PageLayout title={t('help.faqTitle')}>
      <Stack sx={{ gap: 2, maxWidth: 800 }}>
        <Stack direction="row">
          <SearchBox label={t('help.searchQuestions')} value={state.search} onChange={state.setSearch} />
        </Stack>
        <QueryView result={result}>
          {(entries) =>
            entries.length === 0 ? (
              <EmptyState
                role="status"
                icon={help}
                title={t(state.isNarrowed ? 'common.noResults' : 'help.noQuestions')}
                text={t(state.isNarrowed ? 'list.noMatch' : 'help.adminAdds')}
              />
            ) : (
              <Card>
                {entries.map(({ id, question, answer }) => (
                  <Accordion
                    key={id}
                    disableGutters
                    square
                    elevation={0}
                    sx={{ border: 0 }}
                    slotProps={{ heading: { component: 'h2' } }}
                  >
                    <AccordionSummary
                      id={`question-${id}`}
                      aria-controls={`answer-${id}`}
                      expandIcon={<Icon icon={expand} />}
                      sx={{ minHeight: 56, '&.Mui-focusVisible': { outlineOffset: -2, borderRadius: 1.5 } }}
                    >
                      <Typography component="bdi" sx={{ mr: 1, fontWeight: 560, textAlign: 'left' }}>
                        {question}
                      </Typography>
                    </AccordionSummary>
                    <AccordionDetails>
                      <Typography color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
                        <bdi>{answer}</bdi>
                      </Typography>
                    </AccordionDetails>
                  </Accordion>
                ))}
              </Card>
            )
          }
        </QueryView>
      </Stack>
    </PageLayout>
  );
}
