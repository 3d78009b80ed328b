import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiDocument, ApiParameter, ApiPayload } from '../../api/ApiDocument';
import { ANY_ROLE } from '../../manifest/permission';
import { codeFont } from '../apiTokens/codeFont';
import { CopyBox } from '../apiTokens/CopyBox';
import { curlLine } from './curlLine';
import { Disclosure, FieldList } from './FieldList';
import { Prose } from './Prose';
import { fieldsOf, purposeOf, resolved, typeOf, type Operation } from './readDocument';

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <Typography variant="overline" component="h4" color="textSecondary" sx={{ mb: 0.5 }}>
        {title}
      </Typography>
      {children}
    </div>
  );
}

function Payload({ document, payload }: { document: ApiDocument; payload: ApiPayload }): ReactElement {
  const schema = payload.content?.['application/json']?.schema;
  const headers = Object.entries(payload.headers ?? {}).map(([name, header]) => ({ ...header, name }));
  const { t } = useTranslation();
  return (
    <>
      <Prose text={payload.description} />
      {schema && (
        <>
          <Box
            component="code"
            dir="ltr"
            sx={{ ...codeFont, color: 'text.secondary', unicodeBidi: 'isolate' }}
          >
            {typeOf(document, schema)}
          </Box>
          <FieldList document={document} fields={fieldsOf(document, schema)} />
        </>
      )}
      {headers.length > 0 && (
        <Disclosure title={t('reference.headers')}>
          <FieldList document={document} fields={headers} />
        </Disclosure>
      )}
    </>
  );
}

function useAccessInWords({ 'x-roles': permission, security }: Operation): string {
  const { t, i18n } = useTranslation();
  const oneOf = new Intl.ListFormat(i18n.language, { type: 'disjunction' });
  const needs = permission
    .filter((roles) => !roles.includes(ANY_ROLE))
    .map((roles) =>
      t('reference.roles', { roles: oneOf.format(roles.map((role) => `\u2068${role}\u2069`)) }),
    );
  const who =
    [...new Set(needs)].join(' ') || t(permission.length > 0 ? 'reference.signedIn' : 'reference.everyone');
  return `${who} ${t(security.some(({ apiToken }) => apiToken) ? 'reference.byToken' : 'reference.notByToken')}`;
}

export function OperationDetails({
  document,
  operation,
}: {
  document: ApiDocument;
  operation: Operation;
}): ReactElement {
  const { t } = useTranslation();
  const access = useAccessInWords(operation);
  const parameters = (operation.parameters ?? []).map((parameter) =>
    resolved<ApiParameter>(document, parameter),
  );
  const headers = parameters.filter((parameter) => parameter.in === 'header');
  const { 200: success = {}, ...failures } = operation.responses;
  const refusals = Object.entries(failures).map(([status, reply]) => (
    <Box key={status} sx={{ display: 'flex', alignItems: 'baseline', gap: 1.5, py: 0.5 }}>
      <Box component="code" sx={{ ...codeFont, flex: 'none', fontWeight: 600 }}>
        {status === 'default' ? '···' : status}
      </Box>
      <Prose quiet text={resolved<ApiPayload>(document, reply).description} />
    </Box>
  ));
  const errorFields = fieldsOf(document, document.components.schemas.Error ?? {});

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2.5, overflowWrap: 'anywhere' }}>
      <Prose text={purposeOf(operation)} />
      <CopyBox text={curlLine(document, operation, location.origin)} label={t('tokens.copyCommand')} />
      <Section title={t('reference.who')}>
        <Typography variant="body2">{access}</Typography>
      </Section>
      {parameters.length > 0 && (
        <Section title={t('reference.parameters')}>
          <FieldList
            document={document}
            fields={parameters.filter((parameter) => parameter.in !== 'header')}
          />
          <Disclosure title={t('reference.headers')}>
            <FieldList document={document} fields={headers} />
          </Disclosure>
        </Section>
      )}
      {operation.requestBody && (
        <Section title={t('reference.body')}>
          <Payload document={document} payload={operation.requestBody} />
        </Section>
      )}
      <Section title={t('reference.reply')}>
        <Payload document={document} payload={resolved<ApiPayload>(document, success)} />
        <Disclosure title={t('reference.refusals')}>
          {refusals}
          <FieldList document={document} fields={errorFields} />
        </Disclosure>
      </Section>
    </Box>
  );
}
