import {
  Form,
  PageLayout,
  QueryView,
  ResourceInput,
  ResourceValue,
  useResource,
  useResourceForm,
} from '@dashloom/core';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import type { Supplier } from './api/generated';
import { useQuery } from './hooks';

function Rename({ resource, record }: { resource: string; record: Supplier }): ReactElement {
  return (
    <Form form={useResourceForm(resource, { record })}>
      <ResourceValue resource={resource} field="name" record={record} />
      <ResourceInput resource={resource} field="name" />
    </Form>
  );
}

export default function SupplierPage({ resource }: { resource: string }): ReactElement {
  const { id = '' } = useParams();
  return (
    <PageLayout title={useResource(resource).recordTitle}>
      <QueryView result={useQuery('suppliersGet', { query: { id } })}>
        {(record) => <Rename resource={resource} record={record} />}
      </QueryView>
    </PageLayout>
  );
}
