import {
  ActionButton,
  BackLink,
  Form,
  PageLayout,
  useAddressParams,
  useListAddress,
  useNotify,
  useRecordForm,
  useRouteAddress,
} from '@dashloom/core';
import { Button } from '@mui/material';
import bin from 'dashloom:icon/delete';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Product } from '../api/generated';
import { useCalls, useOptions } from '../hooks';
import { useProductActions } from '../products/useProductActions';
import { ProductFields } from './ProductFields';
import { sectionFields, sections } from './sections';

export function ProductEditor({ product }: { product?: Product }): ReactElement {
  const { t } = useTranslation();
  const { call } = useCalls();
  const { remove } = useProductActions();
  const { taxRate } = useOptions();
  const notify = useNotify();
  const navigate = useNavigate();
  const address = useRouteAddress();
  const list = useListAddress(address('products'));
  const { search } = useLocation();
  const [params, changeParams] = useAddressParams();
  const current = sections.find((section) => section === params.get('tab')) ?? 'basics';
  const [defaults] = useState({
    active: true,
    priceTaxExcl: 0,
    priceTaxIncl: 0,
    taxRate,
    images: [],
    optionNames: [],
    variants: [],
  });
  const form = useRecordForm<Product>({
    model: 'product',
    record: product,
    defaults,
    create: (body) => call('saveProduct', { body }),
    update: (body) => call('updateProduct', { body }),
    onSaved({ id, handle }) {
      notify({ message: t('products.saved'), variant: 'success' });
      if (!product)
        void navigate(
          { pathname: address('product', { productId: id, productHandle: handle || undefined }), search },
          { replace: true },
        );
    },
  });

  async function save(): Promise<void> {
    await form.submit();
    const faulty = sections.filter((section) =>
      sectionFields[section].some((name) => form.methods.getFieldState(name).invalid),
    );
    if (faulty.length > 0 && !faulty.includes(current)) changeParams({ tab: faulty[0] }, { replace: true });
  }

  async function removeAndLeave(id: string): Promise<void> {
    if (!(await remove([id]))) return;
    form.discard();
    await navigate(list ?? '/');
  }

  // Every tab holds the same element, so the fields of the others stay mounted with their errors and uploads.
  const content = (
    <Form form={{ ...form, submit: save }}>
      <ProductFields current={current} isNew={!product} />
    </Form>
  );
  return (
    <PageLayout
      variant="carded"
      title={product ? <bdi>{product.name}</bdi> : t('products.new')}
      subtitle={<BackLink to={list} title={t('products.title')} />}
      actions={
        <>
          {product && (
            <ActionButton
              label={t('common.delete')}
              icon={bin}
              onClick={() => void removeAndLeave(product.id)}
            />
          )}
          <Button variant="contained" aria-busy={form.isSaving} onClick={() => void save()}>
            {t('common.save')}
          </Button>
        </>
      }
      tabs={sections.map((key) => ({ key, title: t(`tabs.${key}`), content }))}
    />
  );
}
